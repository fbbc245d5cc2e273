//! OPEN for best-first search: the least priority comes first, and the options settle ties.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Ties,
    open::{Cost, Entry, Heap, Open, least_first},
    state::SearchState,
    tree::Index,
};
use crate::{Move, memory::Refused};

/// A search uses only one of the two heaps. They are apart because a heap is much faster when its
/// entries need no room for a board.
pub(super) struct PriorityQueue {
    ties: Ties,
    plain: Heap,
    with_boards: BinaryHeap<Reverse<EntryWithBoard>>,
}

/// As an [`Entry`], for the rules in which the least board wins a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EntryWithBoard {
    priority: Cost,
    tie_break: Cost,
    tiles: Box<[u8]>,
    node: Index,
}

impl PriorityQueue {
    pub(super) fn new(ties: Ties) -> Self {
        Self { ties, plain: Heap::new(), with_boards: BinaryHeap::new() }
    }

    /// Adds a node. Its estimate `h` may be needed to settle a tie.
    pub(super) fn push(&mut self, node: Index, priority: f64, h: f64, search: &mut SearchState) {
        let tie_break = match self.ties {
            Ties::LowestH => h,
            Ties::LowestG | Ties::LowestGBoard => search.g(node).into(),
            Ties::Newest => (Index::MAX - node).into(),
            Ties::Oldest | Ties::Board => 0.0,
        };
        let (priority, tie_break) = (priority.into(), tie_break.into());
        if self.compares_boards() {
            let tiles = search.tiles(node);
            self.with_boards.push(Reverse(EntryWithBoard { priority, tie_break, tiles, node }));
        } else {
            self.plain.push(Reverse(Entry { priority, tie_break, node }));
        }
    }

    /// Removes the node that comes first.
    pub(super) fn pop(&mut self) -> Option<Index> {
        if self.compares_boards() {
            self.with_boards.pop().map(|Reverse(entry)| entry.node)
        } else {
            self.plain.pop().map(|Reverse(entry)| entry.node)
        }
    }

    fn compares_boards(&self) -> bool {
        matches!(self.ties, Ties::Board | Ties::LowestGBoard)
    }
}

impl Open for PriorityQueue {
    fn make_room(&mut self) -> Result<(), Refused> {
        if self.compares_boards() {
            Ok(self.with_boards.try_reserve(Move::ALL.len())?)
        } else {
            self.plain.make_room()
        }
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        if self.compares_boards() {
            Box::new(least_first(&self.with_boards).map(|entry| entry.node))
        } else {
            self.plain.in_order()
        }
    }
}
