//! Hill climbing: move to the successor with the least h, for as long as that lowers h.
//!
//! It never looks back, so it is stuck at the first board from which every move seems no better:
//! a local minimum of h, or a plateau. Most boards lead to one within a few moves.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    GoalTest, Status,
    end::{End, Flow},
    open::{Open, Stack},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::Side,
};

#[derive(Default)]
pub(super) struct HillClimbing {
    /// Between turns this holds only the node to move to.
    open: Stack,
}

impl Strategy for HillClimbing {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.open.push(search.opened(start));
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.open.pop().expect(OPEN_HAS_A_NODE);
        search.close(node);
        search.test_goal(node, GoalTest::Expand)?;

        let (mut best, mut least_h) = (None, search.h(node));
        for child in search.expand(node)? {
            search.opened(child);
            let h = search.h(child);
            if h < least_h {
                (best, least_h) = (Some(child), h);
            }
        }
        for child in search.children().filter(|&child| Some(child) != best) {
            search.dropped(child);
        }
        self.open.extend(best);
        Continue(())
    }

    fn end_round(&mut self) -> Flow {
        Break(End::Unsolved(Status::Stuck))
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}
