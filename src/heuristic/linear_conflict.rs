//! Linear conflict: the Manhattan distance, plus 2 for each tile that must step out of its own row
//! or column to let others pass.
//!
//! Tiles cannot pass one another inside a row, so those that stay in it must already be in order.
//! In the row `3 1 2` it is enough that 3 steps out and back, although it conflicts with two tiles.

use super::{Estimate, Goal, Terms};
use crate::{Board, Size};

pub(super) struct LinearConflict;

impl Estimate for LinearConflict {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, [rows, cols]) in goal.displacements(board) {
            terms.add(cell, f64::from(rows + cols));
        }

        let (rows, cols) = (board.size().rows(), board.size().cols());
        let with_home = |cell: usize| {
            let tile = board.tiles()[cell];
            (tile != 0).then(|| (cell, goal.home(tile).map(usize::from)))
        };
        for row in 0..rows {
            let tiles = (0..cols).filter_map(|col| with_home(row * cols + col));
            let own = tiles.filter(|(_, [home_row, _])| *home_row == row);
            add_detours(own.map(|(cell, [_, home_col])| (cell, home_col)), terms);
        }
        for col in 0..cols {
            let tiles = (0..rows).filter_map(|row| with_home(row * cols + col));
            let own = tiles.filter(|(_, [_, home_col])| *home_col == col);
            add_detours(own.map(|(cell, [home_row, _])| (cell, home_row)), terms);
        }
    }
}

/// Takes the tiles that belong in one row or column, as they stand: each one's cell, and where
/// along the line its home is. Those that can stay are a longest increasing subsequence of the
/// homes, and each of the rest needs 2 more moves.
fn add_detours(tiles: impl Iterator<Item = (usize, usize)>, terms: &mut Terms) {
    #[derive(Clone, Copy, Default)]
    struct Tile {
        cell: u8,
        home: u8,
        /// The length of the longest increasing subsequence that ends with this tile.
        in_order: u8,
    }

    let mut line = [Tile::default(); Size::MAX_SIDE];
    let (mut length, mut staying) = (0, 0);
    for (cell, home) in tiles {
        let lower = line[..length].iter().filter(|earlier| usize::from(earlier.home) < home);
        let in_order = 1 + lower.map(|earlier| earlier.in_order).max().unwrap_or(0);
        line[length] = Tile { cell: cell as u8, home: home as u8, in_order };
        length += 1;
        staying = staying.max(in_order);
    }
    // Going backwards, the first tile met with each length is part of one such subsequence.
    for tile in line[..length].iter().rev() {
        if tile.in_order == staying {
            staying -= 1;
        } else {
            terms.add(tile.cell.into(), 2.0);
        }
    }
}
