//! The Manhattan distance: a move takes one tile across one row or one column, so each tile needs
//! a move for every row and column between it and its home.

use super::{Estimate, Goal, Terms};
use crate::Board;

pub(super) struct Manhattan;

impl Estimate for Manhattan {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, [rows, cols]) in goal.displacements(board) {
            terms.add(cell, f64::from(rows + cols));
        }
    }
}
