//! The table in which a search looks for duplicates.
//!
//! It is a hash table with linear probing: a node stands in the first free slot from the one that
//! its hash chooses. A library's table needs two trips to memory where this needs one, and those
//! trips are most of a search's time.

use std::mem;

use super::{
    key::Keys,
    tree::{Index, NO_PARENT, Node, Side, Tree},
};
use crate::{
    Move,
    memory::{Refused, filled},
};

const FIRST_SLOTS: usize = 2048;

/// A node with its hash, which spares a look at the tree unless the boards are probably the same.
#[derive(Clone, Copy)]
struct Slot {
    node: Index,
    hash: u32,
}

const FREE: Slot = Slot { node: Index::MAX, hash: 0 };

/// Nodes by their boards. The rule for duplicates decides which nodes these are: all that have been
/// kept, those on CLOSED, or those on the path to the node being expanded.
#[derive(Default)]
pub(super) struct Reached {
    /// Their number is a power of two, and at least half of them are free.
    slots: Box<[Slot]>,
    len: usize,
    /// When the table holds a path, its nodes from the root down.
    path: Vec<Slot>,
}

impl Reached {
    pub(super) fn clear(&mut self) {
        self.slots.fill(FREE);
        self.len = 0;
        self.path.clear();
    }

    /// Reserves the memory for one expansion, which may follow a path of this length.
    #[inline(always)]
    pub(super) fn make_room(&mut self, path_length: usize) -> Result<(), Refused> {
        let longer_by = path_length.saturating_sub(self.path.len());
        if longer_by > 0 {
            self.path.try_reserve(longer_by)?;
        }
        let needed = 2 * (self.len + longer_by + Move::ALL.len());
        if needed > self.slots.len() { self.grow(needed) } else { Ok(()) }
    }

    fn grow(&mut self, needed: usize) -> Result<(), Refused> {
        // Each growth moves every node, so a table grows fourfold while it is small.
        let wanted = if needed < 1 << 20 { 2 * needed } else { needed };
        let larger = filled(FREE, wanted.next_power_of_two().max(FIRST_SLOTS))?;
        let old = mem::replace(&mut self.slots, larger);
        self.len = 0;
        for place in 0..old.len() {
            if old[place].node != FREE.node {
                self.add(old[place]);
            }
        }
        Ok(())
    }

    /// The node of this side that has the same board.
    #[inline(always)]
    pub(super) fn find(&self, tree: &Tree, node: &Node, side: Side) -> Option<Index> {
        let hash = Keys::hash(node.key) as u32;
        let mut place = self.wrapped(hash as usize);
        while let Some(&slot) = self.slots.get(place)
            && slot.node != FREE.node
        {
            if slot.hash == hash
                && tree[slot.node].side == side
                && tree.have_same_board(&tree[slot.node], node)
            {
                return Some(slot.node);
            }
            place = self.wrapped(place + 1);
        }
        None
    }

    /// Adds a node whose board is not yet in the table.
    #[inline(always)]
    pub(super) fn insert(&mut self, tree: &Tree, node: Index) {
        self.add(Slot::of(tree, node));
    }

    pub(super) fn remove(&mut self, tree: &Tree, node: Index) {
        self.take_out(Slot::of(tree, node));
    }

    /// Makes the table hold the path to `node`, in place of another path.
    ///
    /// The two share every node above their fork, so depth-first search pays a constant for each
    /// node, however deep it goes.
    pub(super) fn follow_path(&mut self, tree: &Tree, node: Index) {
        let is_shared = |ancestor: Index| {
            self.path.get(tree[ancestor].g as usize).is_some_and(|held| held.node == ancestor)
        };
        let (mut fork, mut shared) = (node, tree[node].g as usize + 1);
        while fork != NO_PARENT && !is_shared(fork) {
            (fork, shared) = (tree[fork].parent, shared - 1);
        }
        self.truncate_path(shared);

        let mut ancestor = node;
        while ancestor != fork {
            self.insert(tree, ancestor);
            self.path.push(Slot::of(tree, ancestor));
            ancestor = tree[ancestor].parent;
        }
        self.path[shared..].reverse();
    }

    /// Removes the nodes of the path from this depth down. They need no longer be in the tree.
    pub(super) fn truncate_path(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(slot) = self.path.pop()
        {
            self.take_out(slot);
        }
    }

    #[inline(always)]
    fn add(&mut self, slot: Slot) {
        let mut place = self.wrapped(slot.hash as usize);
        while self.slots[place].node != FREE.node {
            place = self.wrapped(place + 1);
        }
        self.slots[place] = slot;
        self.len += 1;
    }

    /// Removes a node if it is there. A gap would hide the nodes after it, so from its own place to
    /// the next free one, every node is taken out and the others are added again.
    fn take_out(&mut self, unwanted: Slot) {
        let mut place = self.wrapped(unwanted.hash as usize);
        while self.slots[place].node != FREE.node {
            let slot = mem::replace(&mut self.slots[place], FREE);
            self.len -= 1;
            if slot.node != unwanted.node {
                self.add(slot);
            }
            place = self.wrapped(place + 1);
        }
    }

    #[inline(always)]
    fn wrapped(&self, place: usize) -> usize {
        place & self.slots.len().wrapping_sub(1)
    }
}

impl Slot {
    #[inline(always)]
    fn of(tree: &Tree, node: Index) -> Self {
        Self { node, hash: Keys::hash(tree[node].key) as u32 }
    }
}
