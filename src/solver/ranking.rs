//! The score that steers a beam search. It need not be a lower bound, only a good ranking.
//!
//! On the Manhattan distance alone, a beam takes the easy gains first and strands a few tiles far
//! from home, behind finished ones. So a tile's cost grows with the square of its distance, and its
//! last step counts for little. The weights were tuned on boards from 5×5 to 10×10.

use super::linear_conflicts::LinearConflicts;
use crate::puzzle::frame::Shape;

const PER_STEP: usize = 32;
const PER_SQUARED_STEP: usize = 12;
const PER_DIAGONAL_STEP: usize = 6;
const OFF_THE_LAST_STEP: usize = 16;
/// For each tile that must leave its line to let others pass.
const PER_CONFLICT: i32 = 170;

pub(super) struct Ranking {
    pub conflicts: LinearConflicts,
    cells: usize,
    /// By tile, then cell.
    costs: Box<[u16]>,
}

impl Ranking {
    pub fn new(shape: Shape) -> Self {
        let (size, cells) = (shape.size, shape.size.cells());
        let mut costs = vec![0; cells * cells].into_boxed_slice();
        for (index, cost) in costs.iter_mut().enumerate() {
            let (tile, cell) = (index / cells, index % cells);
            let (home, at) = (size.row_col(tile), size.row_col(cell));
            let (down, across) = (home.0.abs_diff(at.0), home.1.abs_diff(at.1));
            let full = PER_STEP * (down + across)
                + PER_SQUARED_STEP * (down * down + across * across)
                + PER_DIAGONAL_STEP * down * across;
            // Tiles that belong far from the blank's home weigh a little more, to be placed first.
            let weight = 64 + size.distance(tile, shape.home);
            *cost = (full.saturating_sub(OFF_THE_LAST_STEP) * weight / 64) as u16;
        }
        Self { conflicts: LinearConflicts::new(shape), cells, costs }
    }

    /// How the lower bound and the score change when the tile in `from` slides to `to`.
    pub fn change(&self, tiles: &[u8], from: usize, to: usize) -> (i32, i32) {
        let change = self.conflicts.change(tiles, from, to);
        let row = usize::from(tiles[from]) * self.cells;
        let cost = i32::from(self.costs[row + to]) - i32::from(self.costs[row + from]);
        (change.total(), cost + PER_CONFLICT * change.conflicts)
    }
}
