//! IDA*: depth-first search that cuts off each node whose f = g + w·h is over a bound.
//!
//! The first bound is the start's f, and each later one is the least f that the round before cut
//! off. If w·h is admissible no bound passes the length of a shortest path, so IDA* finds one, as
//! A* does, with only one path in memory.

use std::ops::ControlFlow::Continue;

use super::{
    GoalTest,
    end::Flow,
    open::{Open, Stack},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::Side,
};

#[derive(Default)]
pub(super) struct IdaStar {
    open: Stack,
    /// The least f that has been cut off in this round.
    next_bound: Option<f64>,
}

impl Strategy for IdaStar {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        search.bound = self.next_bound.take().unwrap_or_else(|| search.f(start));
        self.open.push(search.opened(start));
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.open.pop().expect(OPEN_HAS_A_NODE);
        if search.discard_if_already_closed(node) {
            return Continue(());
        }
        search.close(node);
        let f = search.f(node);
        if f > search.bound {
            self.next_bound = Some(self.next_bound.map_or(f, |least| least.min(f)));
            search.cut_off(node);
            return Continue(());
        }
        search.test_goal(node, GoalTest::Expand)?;
        // The children are pushed in reverse, so that the first move of the order is tried first.
        for child in search.expand(node)?.rev() {
            self.open.push(search.opened(child));
        }
        Continue(())
    }

    /// There is always another round, since only a puzzle that has a solution is searched.
    fn end_round(&mut self) -> Flow {
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}
