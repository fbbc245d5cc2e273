//! How an estimate was worked out, tile by tile.

use super::{Decimal, Estimator, NAMES, Weights, estimator::Line};
use crate::Size;

/// One term of a sum: the estimate is the sum over its terms of the weight times all the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) name: &'static str,
    pub(crate) weight: Decimal,
    /// What the tile in each cell adds, before the weight.
    pub(crate) cells: Vec<u8>,
}

impl Estimator {
    /// The terms that have a weight, with `nilsson` written out as `manhattan` and `sequence`.
    pub(crate) fn explain(&self, tiles: &[u8]) -> Vec<Term> {
        let Weights { misplaced, manhattan, linear_conflict, sequence } = self.weights;
        let mut terms = Vec::new();
        let mut add = |index: usize, weight, cells: &[u8]| {
            if weight > 0 {
                terms.push(Term {
                    name: NAMES[index],
                    weight: Decimal(weight),
                    cells: cells.to_vec(),
                });
            }
        };
        let (mut strays, mut moves) = ([0; Size::MAX_CELLS], [0; Size::MAX_CELLS]);
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile != 0 {
                let ((row, col), home) = (self.size.row_col(cell), self.homes[usize::from(tile)]);
                moves[cell] = home[0].abs_diff(row as u8) + home[1].abs_diff(col as u8);
                strays[cell] = moves[cell].min(1);
            }
        }
        add(0, misplaced, &strays[..tiles.len()]);
        add(1, manhattan, &moves[..tiles.len()]);
        for line in 0..self.lines() {
            charge_leavers(&self.line(tiles, line), &mut moves);
        }
        add(2, linear_conflict, &moves[..tiles.len()]);
        if sequence > 0 {
            add(3, sequence, &self.sequence_scores(tiles));
        }
        terms
    }
}

/// Adds 2 to the cell of each tile that leaves the line, for one choice of the fewest such tiles.
fn charge_leavers(line: &Line, moves: &mut [u8]) {
    // For each tile, the most tiles in order that end with it.
    let mut runs = [1; Size::MAX_SIDE];
    let mut staying = 0;
    for last in 0..line.length {
        for earlier in 0..last {
            if line.places[earlier] < line.places[last] {
                runs[last] = runs[last].max(runs[earlier] + 1);
            }
        }
        staying = staying.max(runs[last]);
    }
    // Going backwards, the first tile met with each length is lower than the last one kept.
    for index in (0..line.length).rev() {
        if runs[index] == staying {
            staying -= 1;
        } else {
            moves[usize::from(line.cells[index])] += 2;
        }
    }
}
