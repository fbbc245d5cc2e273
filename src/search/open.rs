//! The three forms of OPEN, the nodes that wait to be expanded: a queue, a stack and a heap.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BinaryHeap, VecDeque},
    iter,
};

use super::tree::Index;
use crate::{Move, memory::Refused};

/// First in, first out.
pub(super) type Queue = VecDeque<Index>;

/// Last in, first out.
pub(super) type Stack = Vec<Index>;

/// The least entry first. `BinaryHeap` gives the greatest, hence the `Reverse`.
pub(super) type Heap = BinaryHeap<Reverse<Entry>>;

/// A node in a [`Heap`]. Entries are compared field by field, from the top.
#[derive(PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) priority: Cost,
    pub(super) tie_break: Cost,
    /// Older nodes have lower indices, so the oldest wins the last tie.
    pub(super) node: Index,
}

impl Ord for Entry {
    /// Ties are so common that a processor cannot guess which field will decide. So this compares
    /// them all at once, where a derived order would branch after each.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank_beside(other).cmp(&other.rank_beside(self))
    }
}

impl Entry {
    /// The three fields as one number. A cost has no sign bit, which leaves room for a last bit
    /// that says whether this node is the younger of the two.
    #[inline(always)]
    fn rank_beside(&self, other: &Self) -> u128 {
        let low = self.tie_break.0 << 1 | u64::from(self.node > other.node);
        u128::from(self.priority.0) << 64 | u128::from(low)
    }
}

impl PartialOrd for Entry {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A number of 0 or more that, unlike an `f64`, can be sorted. The bits of such numbers are in the
/// same order as their values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(u64);

impl From<f64> for Cost {
    fn from(value: f64) -> Self {
        Self(value.to_bits())
    }
}

/// What the stepper and the lab need of OPEN, whatever its form.
pub(super) trait Open {
    /// Reserves the memory for one node's successors.
    fn make_room(&mut self) -> Result<(), Refused>;

    /// The nodes in the order in which they would be taken.
    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_>;
}

impl Open for Queue {
    fn make_room(&mut self) -> Result<(), Refused> {
        Ok(self.try_reserve(Move::ALL.len())?)
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        Box::new(self.iter().copied())
    }
}

impl Open for Stack {
    fn make_room(&mut self) -> Result<(), Refused> {
        Ok(self.try_reserve(Move::ALL.len())?)
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        Box::new(self.iter().rev().copied())
    }
}

impl Open for Heap {
    fn make_room(&mut self) -> Result<(), Refused> {
        Ok(self.try_reserve(Move::ALL.len())?)
    }

    fn in_order(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        Box::new(least_first(self).map(|entry| entry.node))
    }
}

/// A heap's entries in order. A second heap sorts only as many of them as are read.
pub(super) fn least_first<T: Ord>(heap: &BinaryHeap<Reverse<T>>) -> impl Iterator<Item = &T> {
    let mut entries: BinaryHeap<&Reverse<T>> = heap.iter().collect();
    iter::from_fn(move || entries.pop().map(|Reverse(entry)| entry))
}
