//! A*: always expand the node with the least f = g + w·h.
//!
//! g is the number of moves from the start, and h is the heuristic's estimate of the moves left, so
//! f estimates the whole path through a node. The weight w is usually 1. OPEN holds the nodes that
//! wait to be expanded, and CLOSED those that have been taken from it.
//!
//! ```text
//! put the start on OPEN
//! while OPEN is not empty:
//!     move the node with the least f from OPEN to CLOSED
//!     if it is the goal, stop
//!     for each of its successors:
//!         if its board is new, keep it
//!         else if it is a shorter path to that board, keep it in place of the earlier node
//!         else discard it
//!     put the kept successors on OPEN
//! ```
//!
//! If w·h never overestimates, every node of a shortest path has an f within that path's length, so
//! all of them are expanded before a longer path can reach the goal.
//!
//! Uniform-cost search and greedy search are the same loop, with g alone or h alone as the priority.

use std::ops::ControlFlow::Continue;

use super::{
    GoalTest, OptionName, Rules, ShorterPath,
    algorithm::Priority,
    end::Flow,
    open::Open,
    priority_queue::PriorityQueue,
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::{Index, Side},
};

/// The algorithm owns only OPEN. The tree, CLOSED and the counts are in the [`SearchState`].
pub(super) struct BestFirst {
    open: PriorityQueue,
    priority: Priority,
    /// Whether a shorter path to a known board replaces the longer one, as A* needs.
    takes_shorter_paths: bool,
}

impl Strategy for BestFirst {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.put_on_open(start, search);
    }

    /// One pass of the `while` loop. A `?` ends the search, at the goal or at the node limit.
    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let node = self.pop_best(search);
        if search.discard_if_already_closed(node) {
            return Continue(());
        }
        search.close(node);
        // Books test for the goal here. The options may choose the test below instead.
        search.test_goal(node, GoalTest::Expand)?;

        for successor in search.successors(node) {
            let child = match search.earlier_node(&successor) {
                None => search.keep(successor),
                Some(earlier) if self.takes_shorter_paths && successor.g < search.g(earlier) => {
                    search.replace(earlier, successor)
                }
                Some(_) => {
                    search.discard(successor);
                    continue;
                }
            };
            search.test_goal(child, GoalTest::Generate)?;
            search.check_node_limit()?;
        }
        for child in search.children() {
            self.put_on_open(child, search);
        }
        Continue(())
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}

impl BestFirst {
    pub(super) fn new(priority: Priority, rules: &Rules) -> Self {
        let takes_shorter_paths =
            rules.applies(OptionName::ShorterPath) && rules.shorter_path == ShorterPath::Replace;
        Self { open: PriorityQueue::new(rules.ties), priority, takes_shorter_paths }
    }

    fn put_on_open(&mut self, node: Index, search: &mut SearchState) {
        let (g, h) = (search.g(node), search.h(node));
        let priority = match self.priority {
            Priority::F => search.f_of(g, h),
            Priority::G => g.into(),
            Priority::H => h,
        };
        self.open.push(search.opened(node), priority, h, search);
    }

    /// A heap cannot remove a node from its middle, so one that has been replaced stays there
    /// until it comes to the top, and is skipped then.
    fn pop_best(&mut self, search: &SearchState) -> Index {
        loop {
            let node = self.open.pop().expect(OPEN_HAS_A_NODE);
            if search.is_open(node) {
                return node;
            }
        }
    }
}
