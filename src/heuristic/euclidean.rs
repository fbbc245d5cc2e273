//! The Euclidean distance: the straight line from each tile to its home. It is never more than the
//! Manhattan distance, so it is admissible, and weaker.

use super::{Estimate, Goal, Terms};
use crate::Board;

pub(super) struct Euclidean;

impl Estimate for Euclidean {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, [rows, cols]) in goal.displacements(board) {
            terms.add(cell, f64::from(rows * rows + cols * cols).sqrt());
        }
    }
}
