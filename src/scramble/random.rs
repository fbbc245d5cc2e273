//! The seeded generator behind every random board.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::{Board, Puzzle};

/// Random numbers and boards that depend on the seed alone, on every platform.
pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u32) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        // SplitMix64's mixer (Steele, Lea and Flood) makes near seeds give unrelated boards.
        let mut state = u64::from(seed).wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(Pcg32::new(state ^ state >> 31, STREAM))
    }

    /// A number drawn uniformly from 0 to `limit - 1`.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        // 2³² is seldom a multiple of the limit. The outputs left over would favour low numbers.
        let left_over = limit.wrapping_neg() % limit;
        loop {
            let output = self.0.next_u32();
            if output >= left_over {
                return (output % limit) as usize;
            }
        }
    }

    /// Shuffles the tiles (Fisher–Yates) until they can reach the goal, as half of all boards can.
    pub(crate) fn solvable_board(&mut self, goal: &Board) -> Board {
        loop {
            let mut tiles = goal.tiles().to_vec();
            for cell in (1..tiles.len()).rev() {
                tiles.swap(cell, self.below(cell + 1));
            }
            let board = Board::from_permutation(goal.size(), tiles);
            if Puzzle::new(board.clone(), goal.clone()).is_ok_and(|puzzle| puzzle.check().is_ok()) {
                return board;
            }
        }
    }
}
