//! Recursive best-first search: A*'s order of expansion, with only one path in memory.
//!
//! ```text
//! visit(node, limit):
//!     if node is the goal, stop
//!     expand node, and store for each successor the greater of its own f and node's stored f
//!     loop:
//!         sort the successors by stored f
//!         if the first one's f is over the limit, return that f
//!         first.f = visit(first, the lesser of the limit and the second one's f)
//! ```
//!
//! A call that returns forgets its subtree, and backs up the least f in it, which says when the
//! subtree is worth growing again. The calls are kept on a stack of our own, so that the search can
//! stop between turns. A turn is one call or one return.

use std::ops::ControlFlow::Continue;

use super::{
    Action, GoalTest,
    end::Flow,
    open::Open,
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::{Index, Side},
};
use crate::{Move, memory::Refused};

#[derive(Default)]
pub(super) struct RecursiveBestFirst {
    /// The calls under way. The outermost has no limit, and the start as its one successor.
    calls: Vec<Call>,
    /// The successors of each call, end to end. Each call keeps its own sorted, and visits the first.
    successors: Vec<Successor>,
}

#[derive(Clone, Copy)]
struct Call {
    limit: f64,
    /// The index at which this call's successors begin, in the list of every call's successors.
    first: usize,
}

#[derive(Clone, Copy)]
struct Successor {
    node: Index,
    stored_f: f64,
}

impl Strategy for RecursiveBestFirst {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.calls.push(Call { limit: f64::INFINITY, first: 0 });
        self.add_successor(start, 0.0, search);
    }

    /// One pass of the innermost call's loop.
    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let (limit, successors) = self.innermost_call();
        let f_at = |place: usize| successors.get(place).map_or(f64::INFINITY, |next| next.stored_f);
        if self.takes_a_node() {
            return self.visit(successors[0], limit.min(f_at(1)), search);
        }
        self.back_up(f_at(0), search);
        Continue(())
    }

    fn takes_a_node(&self) -> bool {
        let (limit, successors) = self.innermost_call();
        successors.first().is_some_and(|best| best.stored_f <= limit)
    }

    fn open(&mut self) -> &mut dyn Open {
        self
    }
}

impl RecursiveBestFirst {
    /// The innermost call's limit, and its successors with the best first.
    fn innermost_call(&self) -> (f64, &[Successor]) {
        let Call { limit, first } = *self.calls.last().expect(OPEN_HAS_A_NODE);
        (limit, &self.successors[first..])
    }

    /// Begins a call.
    fn visit(&mut self, best: Successor, limit: f64, search: &mut SearchState) -> Flow {
        self.calls.push(Call { limit, first: self.successors.len() });
        search.bound = limit;
        search.close(best.node);
        search.test_goal(best.node, GoalTest::Expand)?;
        for child in search.expand(best.node)? {
            self.add_successor(child, best.stored_f, search);
        }
        Continue(())
    }

    /// Returns `f` from the innermost call. The node that it was visiting waits again with that f.
    fn back_up(&mut self, f: f64, search: &mut SearchState) {
        let [.., caller, call] = self.calls[..] else {
            unreachable!("the outermost call has no limit")
        };
        let node = self.successors[caller.first].node;
        search.report(Action::Backup, node);
        search.note_stored_f(node, f);
        for forgotten in self.successors.drain(call.first..) {
            search.dropped(forgotten.node);
        }
        self.calls.pop();

        // The node was first, so a stable sort leaves it ahead of those that it ties with.
        self.successors.remove(caller.first);
        self.insert(Successor { node: search.opened(node), stored_f: f }, |other| other < f);
    }

    /// A successor inherits a greater stored f, which an earlier visit to its parent has backed up.
    fn add_successor(&mut self, node: Index, parent_f: f64, search: &mut SearchState) {
        let own_f = search.f(node);
        if parent_f > own_f {
            search.note_stored_f(node, parent_f);
        }
        let stored_f = own_f.max(parent_f);
        self.insert(Successor { node: search.opened(node), stored_f }, |other| other <= stored_f);
    }

    /// Adds a successor to the innermost call, behind those whose stored f `goes_first`.
    fn insert(&mut self, successor: Successor, goes_first: impl Fn(f64) -> bool) {
        let first = self.calls.last().map_or(0, |call| call.first);
        let place = self.successors[first..].partition_point(|other| goes_first(other.stored_f));
        self.successors.insert(first + place, successor);
    }
}

/// OPEN is the successors that wait in every call, those of the innermost first.
impl Open for RecursiveBestFirst {
    fn make_room(&mut self) -> Result<(), Refused> {
        self.calls.try_reserve(1)?;
        Ok(self.successors.try_reserve(Move::ALL.len())?)
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        let mut rest = &self.successors[..];
        Box::new(self.calls.iter().rev().flat_map(move |call| {
            let own;
            (rest, own) = rest.split_at(call.first);
            own.iter().map(|successor| successor.node)
        }))
    }
}
