//! Bidirectional search: breadth-first from the start and from the goal, until the two trees meet.
//!
//! Each tree need only reach half the depth, so together they are far smaller than one. Both share
//! one queue, which begins with the two roots, and so gives out a layer of each side in turn.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    GoalTest,
    end::{End, Flow},
    open::{Open, Queue},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::{Index, Side},
};

#[derive(Default)]
pub(super) struct Bidirectional {
    open: Queue,
}

impl Strategy for Bidirectional {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.open.push_back(search.opened(start));
        if !search.is_goal(start) {
            let goal = search.add_root(Side::Goal);
            self.open.push_back(search.opened(goal));
        }
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.open.pop_front().expect(OPEN_HAS_A_NODE);
        search.close(node);
        test_meeting(node, GoalTest::Expand, search)?;

        for successor in search.successors(node) {
            if search.earlier_node(&successor).is_some() {
                search.discard(successor);
            } else {
                let child = search.keep(successor);
                test_meeting(child, GoalTest::Generate, search)?;
                search.check_node_limit()?;
            }
        }
        for child in search.children() {
            self.open.push_back(search.opened(child));
        }
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}

/// This search's goal test: has the other side reached the node's board?
fn test_meeting(node: Index, moment: GoalTest, search: &SearchState) -> Flow {
    let other_side = match search.tree[node].side {
        Side::Start => Side::Goal,
        Side::Goal => Side::Start,
    };
    if search.tests_at(moment)
        && let Some(other) = search.find(&search.tree[node], other_side)
    {
        return Break(End::Meeting { node, other });
    }
    Continue(())
}
