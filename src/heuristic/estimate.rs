//! What a heuristic is: a sum of terms.

use std::panic::RefUnwindSafe;

use super::Goal;
use crate::Board;

/// A heuristic, written as a sum of terms. The sum is its value, and the terms explain that value
/// tile by tile.
///
/// A closure from a board and a goal to a number is an `Estimate` too.
///
/// ```
/// use tilepath::search::{Estimate, Goal, Options, Search, Terms};
/// use tilepath::{Board, NamedGoal, Puzzle};
///
/// /// A tile in the wrong row needs at least one move.
/// struct WrongRow;
///
/// impl Estimate for WrongRow {
///     fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
///         for (cell, [rows, _]) in goal.displacements(board) {
///             terms.add(cell, f64::from(rows > 0));
///         }
///     }
/// }
///
/// let puzzle = Puzzle::named("283164705".parse()?, NamedGoal::Spiral);
/// let mut search = Search::new(&puzzle, &Options::default().own_heuristic(WrongRow))?;
/// assert_eq!(search.step().unwrap().h, Some(3.0));
/// # Ok::<(), tilepath::Error>(())
/// ```
pub trait Estimate: Send + Sync + RefUnwindSafe {
    /// Adds the moves that each tile of `board` accounts for. They must come to a finite number,
    /// 0 or more.
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms);
}

impl<F: Fn(&Board, &Board) -> f64 + Send + Sync + RefUnwindSafe> Estimate for F {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        // The closure's value belongs to no one tile, so it goes in the blank's cell.
        terms.add(board.blank(), self(board, goal.board()));
    }
}

/// Collects the terms of an [`Estimate`].
#[derive(Debug, Default)]
pub struct Terms {
    pub(super) total: f64,
    /// The terms of each cell. A search needs only the total, and leaves this empty.
    pub(super) by_cell: Vec<f64>,
}

impl Terms {
    /// Counts `moves` against the tile in `cell`.
    pub fn add(&mut self, cell: usize, moves: f64) {
        self.total += moves;
        if let Some(sum) = self.by_cell.get_mut(cell) {
            *sum += moves;
        }
    }

    /// The terms of one estimate, with those of the first `cells` cells kept apart.
    pub(super) fn of(estimate: &dyn Estimate, board: &Board, goal: &Goal, cells: usize) -> Self {
        let mut terms = Self { total: 0.0, by_cell: vec![0.0; cells] };
        estimate.add_terms(board, goal, &mut terms);
        terms
    }

    /// Adds each of `others`, times `weight`.
    pub(super) fn add_all(&mut self, weight: f64, others: &Self) {
        self.total += weight * others.total;
        for (sum, moves) in self.by_cell.iter_mut().zip(&others.by_cell) {
            *sum += weight * moves;
        }
    }
}

/// Rounds to six decimals, so that sums which tie on paper, such as 0.1 + 0.2 and 0.3, tie here.
pub(crate) fn round_to_six_decimals(value: f64) -> f64 {
    let millionths = value * 1e6;
    // Most values are whole, and finding that out is quicker than rounding.
    let is_whole = f64::from(value as u32) == value;
    if is_whole || !millionths.is_finite() { value } else { millionths.round_ties_even() / 1e6 }
}
