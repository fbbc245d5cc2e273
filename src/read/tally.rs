//! How much like a board some cells look.

use super::{
    row::{Packing, Row},
    word::Kind,
};

/// The tiles seen so far. A board is a permutation, so repeats show where the next one starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// A bit for each number below 128.
    seen: u128,
    /// The written cells.
    pub cells: usize,
    pub blanks: usize,
    pub repeats: usize,
}

impl Tally {
    pub fn of(row: &Row, packing: Packing) -> Self {
        Self::default().plus(row, packing)
    }

    /// Of a row that is taken for a whole board.
    pub fn of_list(row: &Row) -> Self {
        Self::of(row, Packing::of(row, None))
    }

    pub fn plus(mut self, row: &Row, packing: Packing) -> Self {
        for cell in row.cells(packing) {
            self.cells += usize::from(!cell.is_empty());
            if let Kind::Tile(tile @ ..128) = cell.kind {
                self.blanks += usize::from(tile == 0);
                self.repeats += usize::from(self.seen & 1 << tile != 0);
                self.seen |= 1 << tile;
            }
        }
        self
    }

    /// How many cells are repeated, unreadable or too high for a board of this many.
    pub fn faults(self) -> usize {
        let in_range = self.seen << (127 - self.cells.min(127));
        self.cells - in_range.count_ones() as usize
    }

    /// True of a board with a slip or two, and seldom of a date, a count or one row of a grid.
    pub fn looks_like_board(self) -> bool {
        self.cells >= 4 && self.faults() * 4 <= self.cells
    }
}
