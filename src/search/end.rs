//! How a step of an algorithm says that the search is over.

use std::ops::ControlFlow;

use super::{Status, tree::Index};

/// Whether the search goes on. So `search.test_goal(…)?` reads as "if it is the goal, stop".
pub(super) type Flow<T = ()> = ControlFlow<End, T>;

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// This node is the goal.
    Goal(Index),
    /// A node has the same board as one that grew from the other root.
    Meeting {
        node: Index,
        other: Index,
    },
    Unsolved(Status),
}
