//! Beam search: breadth-first search that keeps only the few best nodes of each layer, by h.
//!
//! Its memory for a layer is fixed, however large the puzzle. It may drop every node that leads to
//! a shortest path, or to any path.

use std::{
    cmp::Reverse,
    mem,
    ops::ControlFlow::{Break, Continue},
};

use super::{
    GoalTest, Status,
    end::{End, Flow},
    open::{Entry, Heap, Open},
    state::SearchState,
    strategy::{OPEN_HAS_A_NODE, Strategy},
    tree::{Index, Side},
};

pub(super) struct Beam {
    /// By depth and then h: the rest of this layer, and behind it the candidates for the next.
    open: Heap,
    width: usize,
}

impl Strategy for Beam {
    fn begin_round(&mut self, search: &mut SearchState) {
        let start = search.add_root(Side::Start);
        self.put_on_open(start, search);
    }

    fn take_turn(&mut self, search: &mut SearchState) -> Flow {
        let Reverse(Entry { node, .. }) = self.open.pop().expect(OPEN_HAS_A_NODE);
        search.close(node);
        search.test_goal(node, GoalTest::Expand)?;
        for child in search.expand(node)? {
            self.put_on_open(child, search);
        }
        // A layer is done when the next node to take is a deeper one.
        let is_next_deeper = |Reverse(next): &Reverse<Entry>| search.g(next.node) > search.g(node);
        if self.open.peek().is_some_and(is_next_deeper) {
            self.keep_only_the_best(search);
        }
        Continue(())
    }

    fn end_round(&mut self) -> Flow {
        Break(End::Unsolved(Status::Stuck))
    }

    fn open(&mut self) -> &mut dyn Open {
        &mut self.open
    }
}

impl Beam {
    pub(super) fn new(width: usize) -> Self {
        Self { open: Heap::new(), width }
    }

    fn put_on_open(&mut self, node: Index, search: &mut SearchState) {
        let (g, h) = (f64::from(search.g(node)), search.h(node));
        let node = search.opened(node);
        let entry = Entry { priority: g.into(), tie_break: h.into(), node };
        self.open.push(Reverse(entry));
    }

    /// Cuts the candidates for the next layer down to the beam's width.
    fn keep_only_the_best(&mut self, search: &mut SearchState) {
        let mut worst_first = mem::take(&mut self.open).into_sorted_vec();
        let surplus = worst_first.len().saturating_sub(self.width);
        for Reverse(entry) in worst_first.drain(..surplus) {
            search.dropped(entry.node);
        }
        self.open = worst_first.into();
    }
}
