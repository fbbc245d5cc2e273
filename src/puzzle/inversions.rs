//! The textbook proof that a start cannot reach a goal.
//!
//! Read the tiles row by row, without the blank. A sideways move changes nothing. An upward or
//! downward move takes one tile past `cols - 1` others, and each of those makes or removes an
//! inversion. So on an odd width the parity of the inversions never changes, and on an even width
//! the parity of the inversions plus the blank's row never does.

use serde::Serialize;
use tsify::Tsify;

use crate::Board;

/// What the argument counts on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Parity {
    /// For each cell, how many smaller tiles come after its tile.
    smaller_after: Vec<usize>,
    inversions: usize,
    /// The blank's row, from 1 at the top. It counts only on an even width.
    blank_row: Option<usize>,
    /// The number that stays odd, or stays even, whatever the moves.
    total: usize,
}

impl Parity {
    pub(crate) fn of(board: &Board) -> Self {
        let (tiles, cols) = (board.tiles(), board.size().cols());
        let count_at = |cell: usize| {
            tiles[cell..].iter().filter(|&&later| later != 0 && later < tiles[cell]).count()
        };
        let smaller_after: Vec<usize> = (0..tiles.len()).map(count_at).collect();
        let inversions = smaller_after.iter().sum();
        let blank_row = cols.is_multiple_of(2).then(|| board.blank() / cols + 1);
        Self { smaller_after, inversions, blank_row, total: inversions + blank_row.unwrap_or(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, Puzzle, Size, scramble};

    #[test]
    fn inversions_are_counted_without_the_blank() {
        let parity = Parity::of(&NamedGoal::Spiral.board(Size::default()));
        assert_eq!(parity.smaller_after, [0, 0, 0, 4, 0, 0, 2, 1, 0]);
        assert_eq!((parity.inversions, parity.blank_row, parity.total), (7, None, 7));
    }

    #[test]
    fn the_blank_row_counts_on_an_even_width() {
        let loyd = NamedGoal::Standard.board(Size::new(4, 4).unwrap()).with_cells_swapped(13, 14);
        let parity = Parity::of(&loyd);
        assert_eq!((parity.inversions, parity.blank_row, parity.total), (1, Some(4), 5));
    }

    #[test]
    fn the_totals_differ_in_parity_exactly_when_the_puzzle_is_unsolvable() {
        for (rows, cols) in (2..=10).flat_map(|rows| (2..=10).map(move |cols| (rows, cols))) {
            let ordered = NamedGoal::Standard.board(Size::new(rows, cols).unwrap());
            for seed in 0..8 {
                let start = scramble(&ordered, seed).with_cells_swapped(0, seed as usize % 2);
                let goal = scramble(&ordered, seed + 8);
                let agree = (Parity::of(&start).total + Parity::of(&goal).total).is_multiple_of(2);
                assert_eq!(agree, Puzzle::new(start, goal).unwrap().check().is_ok());
            }
        }
    }
}
