//! Breadth-first search: always expand the node that has waited longest.
//!
//! Every node of one depth is expanded before any of the next, so the first path found is a
//! shortest one. The price is memory: OPEN holds a whole layer of the tree.

use std::ops::ControlFlow::Continue;

use super::{
    GoalTest,
    end::Flow,
    open::{Open, Queue},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::Side,
};

#[derive(Default)]
pub(super) struct BreadthFirst {
    open: Queue,
}

impl Strategy for BreadthFirst {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.open.push_back(search.opened(start));
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.open.pop_front().expect(OPEN_HAS_A_NODE);
        if search.discard_if_already_closed(node) {
            return Continue(());
        }
        search.close(node);
        search.test_goal(node, GoalTest::Expand)?;
        for child in search.expand(node)? {
            self.open.push_back(search.opened(child));
        }
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}
