//! Nilsson's sequence score, for a 3×3 goal whose tiles form a ring around the blank.
//!
//! Going clockwise, a tile scores 2 unless its follower in the goal comes next, and a tile in the
//! centre scores 1. The score can exceed the moves needed, so it is not admissible.

use super::{Estimate, Goal, Terms};
use crate::{Board, Size};

const CENTRE: usize = 4;

/// For each cell of the ring, the next one clockwise. The centre's entry is not used.
const CLOCKWISE: [usize; 9] = [1, 2, 5, 0, CENTRE, 8, 3, 6, 7];

pub(super) struct Sequence;

impl Sequence {
    pub(super) fn suits(goal: &Board) -> bool {
        goal.size() == Size::default() && goal.blank() == CENTRE
    }
}

impl Estimate for Sequence {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let [row, col] = goal.home(tile);
            let follower = goal.board().tiles()[CLOCKWISE[usize::from(3 * row + col)]];
            if cell == CENTRE {
                terms.add(cell, 1.0);
            } else if board.tiles()[CLOCKWISE[cell]] != follower {
                terms.add(cell, 2.0);
            }
        }
    }
}
