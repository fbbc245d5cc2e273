//! The tree of a beam search in one byte a node, which is enough to trace any path back.
//!
//! A node's byte has a bit for each move whose child was kept. Children are kept in the order of
//! their parents and moves, so the nth node of a level belongs to the nth set bit of the level
//! above.

use crate::{Move, memory::Refused};

pub(super) struct History {
    /// The bytes of every level that has been expanded, one level after another.
    kept: Vec<u8>,
    /// Where each level starts in `kept`.
    starts: Vec<usize>,
}

impl History {
    pub fn new(width: usize, levels: usize) -> Result<Self, Refused> {
        let mut kept = Vec::new();
        kept.try_reserve_exact(width * levels)?;
        Ok(Self { kept, starts: Vec::new() })
    }

    /// How many levels have been expanded.
    pub fn depth(&self) -> usize {
        self.starts.len()
    }

    /// Adds a level whose children are about to be recorded.
    pub fn add_level(&mut self, nodes: usize) {
        self.starts.push(self.kept.len());
        self.kept.resize(self.kept.len() + nodes, 0);
    }

    /// The bytes of the latest level, in which to record the children that are kept.
    pub fn latest_level(&mut self) -> &mut [u8] {
        &mut self.kept[self.starts[self.starts.len() - 1]..]
    }

    /// The moves from the root to the node at `place` in the level at `depth`.
    pub fn path_to(&self, depth: usize, mut place: usize) -> Vec<Move> {
        let mut path = vec![Move::Up; depth];
        for (step, &start) in path.iter_mut().zip(&self.starts).rev() {
            let (level, mut parent) = (&self.kept[start..], 0);
            while place >= level[parent].count_ones() as usize {
                place -= level[parent].count_ones() as usize;
                parent += 1;
            }
            // `place` now counts the node's elder siblings, whose bits this clears.
            let moves = (0..place).fold(level[parent], |moves, _| moves & (moves - 1));
            (*step, place) = (Move::ALL[moves.trailing_zeros() as usize], parent);
        }
        path
    }
}
