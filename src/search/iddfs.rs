//! Iterative deepening: depth-first search with the depth limits 1, 2, 3, …
//!
//! It finds a shortest path, as breadth-first search does, in the memory of depth-first search.
//! Each round repeats the one before, but most of a tree's nodes are in its last layer, so the
//! repeats cost little.

use std::ops::ControlFlow::Continue;

use super::{dfs::DepthFirst, end::Flow, open::Open, state::SearchState, strategy::Strategy};

pub(super) struct IterativeDeepening {
    round: DepthFirst,
}

impl Default for IterativeDeepening {
    fn default() -> Self {
        Self { round: DepthFirst::new(Some(1)) }
    }
}

impl Strategy for IterativeDeepening {
    fn begin_round(&mut self, search: &mut SearchState) {
        self.round.begin_round(search);
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        self.round.take_turn(search)
    }

    fn end_round(&mut self) -> Flow {
        self.round.depth_limit += 1.0;
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        self.round.open()
    }
}
