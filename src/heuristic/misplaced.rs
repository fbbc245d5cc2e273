//! Misplaced tiles: each tile that is not at home needs at least one move.

use super::{Estimate, Goal, Terms};
use crate::Board;

pub(super) struct Misplaced;

impl Estimate for Misplaced {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, displacement) in goal.displacements(board) {
            terms.add(cell, f64::from(displacement != [0, 0]));
        }
    }
}
