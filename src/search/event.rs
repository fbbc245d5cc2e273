//! What a search reports as it goes.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::{
    Counts,
    tree::{Index, Node},
};
use crate::{Board, Move};

/// What happens to a node. More kinds may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// A round begins with this root on OPEN. A bidirectional search reports both of its roots.
    Round,
    /// The node moves from OPEN to CLOSED.
    Take,
    /// The node is a successor, and is kept.
    Generate,
    /// The node is dropped as a duplicate: as it is made, or as it leaves OPEN.
    Discard,
    /// The node just taken is at the depth limit or over the bound on f.
    Cutoff,
    /// The node is the goal, or is where the two sides of a bidirectional search meet.
    Goal,
    /// RBFS forgets the node's successors, and the node waits again with the least f among them.
    Backup,
}

impl Action {
    /// The action as JavaScript spells it, such as `generate`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One action, and the node that it concerns.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub action: Action,
    /// Counts from 0 through all rounds. A discarded successor has an id of its own.
    pub id: usize,
    /// The parent's id, unless the node is a root.
    pub parent: Option<usize>,
    /// The move from the parent.
    pub step: Option<Move>,
    /// The node's board.
    pub board: Board,
    /// The moves from the root.
    pub g: usize,
    /// The heuristic's value, if the algorithm has one.
    pub h: Option<f64>,
    /// g + w·h, for A*, IDA* and RBFS. In a backup it is the value backed up, which may be infinite.
    pub f: Option<f64>,
}

/// An event as a search queues it: with no board, so that it is cheap to make.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) change: Change,
    pub(super) node: Node,
    /// A discarded successor is not in the tree, and has none.
    pub(super) index: Option<Index>,
    /// The counts once this has happened.
    pub(super) counts: Counts,
}

/// All that can happen to a node. Callers see only the actions. The lab also needs the side
/// effects, each of which belongs to the action before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Action(Action),
    /// The node is put on OPEN.
    Opened,
    /// The node leaves OPEN or CLOSED, because A* has found a shorter path to its board.
    Replaced,
    /// The node leaves OPEN without being taken.
    Dropped,
    /// RBFS stores this f for the node, in place of its own.
    StoredF(f64),
    /// The search goes on below the node within this depth limit, or bound on f.
    Bound(f64),
}
