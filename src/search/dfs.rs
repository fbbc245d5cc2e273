//! Depth-first search: always expand the newest node, down to a depth limit.
//!
//! OPEN holds only the siblings along one path, so it stays small. The first path found may be
//! far from the shortest, and none is found if the goal lies below the limit.

use std::ops::ControlFlow::Continue;

use super::{
    GoalTest,
    end::Flow,
    open::{Open, Stack},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::Side,
};

pub(super) struct DepthFirst {
    open: Stack,
    /// Nodes at this depth are tested, and not expanded. It may be infinite.
    pub(super) depth_limit: f64,
}

impl DepthFirst {
    pub(super) fn new(depth_limit: Option<usize>) -> Self {
        let depth_limit = depth_limit.map_or(f64::INFINITY, |limit| limit as f64);
        Self { open: Stack::new(), depth_limit }
    }
}

impl Strategy for DepthFirst {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        search.bound = self.depth_limit;
        self.open.push(search.opened(start));
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.open.pop().expect(OPEN_HAS_A_NODE);
        if search.discard_if_already_closed(node) {
            return Continue(());
        }
        search.close(node);
        search.test_goal(node, GoalTest::Expand)?;
        if f64::from(search.g(node)) >= self.depth_limit {
            search.cut_off(node);
            return Continue(());
        }
        // The children are pushed in reverse, so that the first move of the order is tried first.
        for child in search.expand(node)?.rev() {
            self.open.push(search.opened(child));
        }
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}
