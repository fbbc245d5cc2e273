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

/// A node just after something has happened to it. It has no board, so it is cheap to queue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    /// `None` for a side effect of the action before it, such as a successor joining OPEN.
    pub(super) action: Option<Action>,
    pub(super) node: Node,
    /// The node's place in the tree. A discarded successor has none.
    pub(super) index: Option<Index>,
    /// The f that RBFS has just stored in place of the node's own.
    pub(super) stored_f: Option<f64>,
    pub(super) bound: f64,
    pub(super) counts: Counts,
}
