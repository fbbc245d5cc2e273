//! How an estimate was worked out, tile by tile.

use super::{Decimal, Estimator, Measure};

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
        let mut terms = Vec::new();
        for (measure, weight) in [
            (Measure::Misplaced, self.weights.misplaced),
            (Measure::Manhattan, self.weights.manhattan),
            (Measure::LinearConflict, self.weights.linear_conflict),
            (Measure::Sequence, self.weights.sequence),
        ] {
            if weight == 0 {
                continue;
            }
            let mut cells = self.distances(tiles);
            match measure {
                Measure::Misplaced => cells.iter_mut().for_each(|cell| *cell = (*cell).min(1)),
                Measure::LinearConflict => self.add_conflicts(tiles, &mut cells),
                Measure::Sequence => cells = self.sequence_scores(tiles).to_vec(),
                Measure::Manhattan | Measure::Nilsson => {}
            }
            terms.push(Term { name: measure.name(), weight: Decimal(weight), cells });
        }
        terms
    }

    fn distances(&self, tiles: &[u8]) -> Vec<u8> {
        let distance = |(cell, &tile): (usize, &u8)| {
            let ((row, col), home) = (self.size.row_col(cell), self.homes[usize::from(tile)]);
            if tile == 0 { 0 } else { home[0].abs_diff(row as u8) + home[1].abs_diff(col as u8) }
        };
        tiles.iter().enumerate().map(distance).collect()
    }

    /// Adds 2 to the cell of each tile that leaves its line, for one choice of the fewest such tiles.
    fn add_conflicts(&self, tiles: &[u8], cells: &mut [u8]) {
        for line in self.lines() {
            // Each own tile's cell and place, and the most tiles in order that end with it.
            let mut runs: Vec<(usize, u8, u8)> = Vec::new();
            let mut staying = 0;
            for (cell, place) in self.own_tiles(tiles, line) {
                let before = runs.iter().filter(|run| run.1 < place).map(|run| run.2).max();
                let length = before.unwrap_or(0) + 1;
                runs.push((cell, place, length));
                staying = staying.max(length);
            }
            // Going backwards, the first tile met with each length is lower than the last one kept.
            for &(cell, _, length) in runs.iter().rev() {
                if length == staying {
                    staying -= 1;
                } else {
                    cells[cell] += 2;
                }
            }
        }
    }
}
