//! What a solve finds.

use crate::Path;

/// A path to the goal, and what is proven about the shortest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) moves: Path,
    pub(super) lower_bound: usize,
}

impl Solution {
    /// The moves from the start to the goal.
    pub fn moves(&self) -> &Path {
        &self.moves
    }

    /// No path has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the path is proven to be a shortest one.
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}
