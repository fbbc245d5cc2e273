//! The tree of a beam search in half a byte a node, which is enough to trace any path back.
//!
//! A node has a bit for each of the four moves, which is set if that child was kept. Children are kept in the order of
//! their parents and moves, so the nth node of a level belongs to the nth set bit of the level
//! above.

use crate::{Move, memory::Refused};

pub(super) struct History {
    /// The bits of every level that has been expanded, one level after another.
    kept: Vec<u8>,
    /// Where each level starts in `kept`.
    starts: Vec<usize>,
}

impl History {
    pub fn new(width: usize, levels: usize) -> Result<Self, Refused> {
        let mut kept = Vec::new();
        kept.try_reserve_exact(width.div_ceil(2) * levels)?;
        Ok(Self { kept, starts: Vec::new() })
    }

    /// How many levels have been expanded.
    pub fn depth(&self) -> usize {
        self.starts.len()
    }

    /// Adds a level whose children are about to be recorded.
    pub fn add_level(&mut self, nodes: usize) {
        self.starts.push(self.kept.len());
        self.kept.resize(self.kept.len() + nodes.div_ceil(2), 0);
    }

    /// Records that a node of the latest level has kept a child.
    #[inline(always)]
    pub fn keep(&mut self, parent: usize, step: u8) {
        let level = self.starts[self.starts.len() - 1];
        self.kept[level + parent / 2] |= 1 << (parent % 2 * 4) << step;
    }

    /// The moves from the root to the node at `place` in the level at `depth`.
    pub fn path_to(&self, depth: usize, mut place: usize) -> Vec<Move> {
        let mut path = vec![Move::Up; depth];
        for (step, &start) in path.iter_mut().zip(&self.starts).rev() {
            let (level, mut byte) = (&self.kept[start..], 0);
            while place >= level[byte].count_ones() as usize {
                place -= level[byte].count_ones() as usize;
                byte += 1;
            }
            // `place` now counts the bits of this byte that come before the node's.
            let bits = (0..place).fold(level[byte], |bits, _| bits & (bits - 1));
            let bit = bits.trailing_zeros() as usize;
            (*step, place) = (Move::ALL[bit % 4], 2 * byte + bit / 4);
        }
        path
    }
}
