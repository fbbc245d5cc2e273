//! The three forms of OPEN, the nodes that wait to be expanded: a queue, a stack and a heap.

use std::{
    cmp::Reverse,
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
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub(super) priority: Cost,
    pub(super) tie_break: Cost,
    /// The tiles, if they are to settle a tie that remains.
    pub(super) board: Option<Box<[u8]>>,
    /// Older nodes have lower indices, so the oldest wins the last tie.
    pub(super) node: Index,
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
        // A second heap sorts only as many entries as are read.
        let mut entries: BinaryHeap<&Reverse<Entry>> = self.iter().collect();
        Box::new(iter::from_fn(move || entries.pop().map(|Reverse(entry)| entry.node)))
    }
}
