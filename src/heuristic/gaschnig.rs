//! Gaschnig's heuristic: the moves needed if any tile could jump into the blank.
//!
//! The misplaced tiles form cycles, in which each stands on the next one's home. Each tile needs
//! one jump. A cycle without the blank needs one more, to let the blank in: two tiles that have
//! changed places cost 3.

use super::{Estimate, Goal, Terms};
use crate::{Board, Size};

pub(super) struct Gaschnig;

impl Estimate for Gaschnig {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        let home_of_tile_in = |cell: usize| {
            let [row, col] = goal.home(board.tiles()[cell]).map(usize::from);
            row * board.size().cols() + col
        };
        let mut is_counted = [false; Size::MAX_CELLS];
        for first in 0..board.size().cells() {
            if is_counted[first] || home_of_tile_in(first) == first {
                continue;
            }
            let (mut cell, mut has_blank) = (first, false);
            while !is_counted[cell] {
                is_counted[cell] = true;
                if cell == board.blank() {
                    has_blank = true;
                } else {
                    terms.add(cell, 1.0);
                }
                cell = home_of_tile_in(cell);
            }
            if !has_blank {
                terms.add(first, 1.0);
            }
        }
    }
}
