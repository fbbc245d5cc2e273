//! What a search reports: each action as it happens, and the outcome.

use crate::{Board, Move, Path};

/// The kind of an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A round begins with this root on OPEN. A bidirectional search reports both of its roots.
    Round,
    /// The node moves from OPEN to CLOSED.
    Take,
    /// The node is a successor, and is kept.
    Generate,
    /// The node is a successor, and is dropped as a duplicate.
    Discard,
    /// The node just taken is at the depth limit or over the bound on f.
    Cutoff,
    /// The node is the goal, or is where the two sides of a bidirectional search meet.
    Goal,
}

impl Action {
    /// The action as JavaScript spells it, such as `generate`.
    pub fn name(self) -> &'static str {
        ["round", "take", "generate", "discard", "cutoff", "goal"][self as usize]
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
    /// g + w·h, for A* and IDA*.
    pub f: Option<f64>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It found a path.
    Solved,
    /// It found nothing within the depth limit.
    Cutoff,
    /// It reached the node limit, or was refused more memory.
    Limit,
    /// Parity shows that there is no path, so no node was made.
    Unsolvable,
}

impl Status {
    /// The status as JavaScript spells it, such as `cutoff`.
    pub fn name(self) -> &'static str {
        ["solved", "cutoff", "limit", "unsolvable"][self as usize]
    }
}

/// The end of a search, with the counts that assignments ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// The path, if it is solved.
    pub moves: Option<Path>,
    /// What it cost.
    pub counts: Counts,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Successors kept, in all rounds. A root is not one.
    pub generated: usize,
    /// Nodes whose successors were made, in all rounds.
    pub expanded: usize,
    /// The size of OPEN.
    pub open: usize,
    /// The size of CLOSED, which each round empties.
    pub closed: usize,
    /// The greatest size that OPEN has had.
    pub peak_open: usize,
    /// The depth of the deepest node generated.
    pub max_depth: usize,
}
