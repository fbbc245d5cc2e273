//! A formula prepared for one goal: what a search asks for h.

use std::{ops::Range, sync::Arc};

use super::{
    Estimate, Goal, Heuristic, Terms,
    expression::Expression,
    fault::Fault,
    pattern,
    pattern_database::PatternDatabase,
    round_to_six_decimals,
    term::{Form, Term},
};
use crate::{Board, Error, Size};

/// The most boards that the tables of one formula may hold.
const MAX_BOARDS: usize = 20_000_000;
/// Weights and terms below this cannot overflow, however they are multiplied and summed.
const MAX_VALUE: f64 = 1e150;
/// A term that is 0 on paper, such as `0.3 - 3*0.1`, may be this far below 0 in binary.
const ROUNDING_ERROR: f64 = 1e-9;

/// Estimates boards of its goal's size.
pub(crate) struct Estimator {
    heuristic: Heuristic,
    pub(super) goal: Goal,
    pub(super) sum: Sum,
    /// Each pattern database in the formula, once, and the boards that they hold in all.
    pub(super) databases: Vec<Arc<PatternDatabase>>,
    pub(super) boards: usize,
}

/// Terms that are added up.
#[derive(Default)]
pub(super) struct Sum {
    /// By cell and then tile, the total of all the terms that look at each tile alone.
    by_tile: Vec<[f64; Size::MAX_CELLS]>,
    /// The other terms, with their weights.
    by_board: Vec<(f64, Arc<dyn Estimate>)>,
}

struct Max(Vec<Sum>);

impl Heuristic {
    /// Prepares the formula for one goal, which it may not suit.
    pub(crate) fn for_goal(&self, goal: &Board) -> Result<Estimator, Error> {
        Estimator::new(self, &self.root, self.root.weight, goal)
    }
}

/// This lets a heuristic of your own build on a formula. It prepares the formula at every call, so
/// it is slower than [`Options::heuristic`](crate::search::Options::heuristic). A formula that does
/// not suit the goal gives NaN.
impl Estimate for Heuristic {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        match self.for_goal(goal.board()) {
            Ok(estimator) => estimator.sum.add_terms(board, goal, terms),
            Err(_) => terms.add(board.blank(), f64::NAN),
        }
    }
}

impl Estimator {
    /// Prepares `weight` × the form of `term`, which is `heuristic` or a part of it.
    pub(super) fn new(
        heuristic: &Heuristic,
        term: &Term,
        weight: f64,
        goal: &Board,
    ) -> Result<Self, Error> {
        let (heuristic, goal, mut sum) = (heuristic.clone(), Goal::new(goal), Sum::default());
        let mut estimator =
            Self { heuristic, goal, sum: Sum::default(), databases: Vec::new(), boards: 0 };
        estimator.add(term, weight, &mut sum)?;
        Ok(Self { sum, ..estimator })
    }

    /// Adds `weight` × the form of `term` to `sum`.
    fn add(&mut self, term: &Term, weight: f64, sum: &mut Sum) -> Result<(), Error> {
        let heuristic = self.heuristic.clone();
        let refuse = |fault: Fault| fault.at(&heuristic.root.text, term.column);
        if !(0.0..MAX_VALUE).contains(&weight) {
            return Err(refuse(Fault::Range));
        }
        match &term.form {
            Form::Name(name) if !name.suits(self.goal.board()) => Err(refuse(Fault::RingGoal))?,
            Form::Name(name) => self.add(name.term(), weight, sum)?,
            Form::Sum(terms) => {
                terms.iter().try_for_each(|term| self.add(term, weight * term.weight, sum))?
            }
            Form::Max(terms) => {
                let mut sums: Vec<Sum> = terms.iter().map(|_| Sum::default()).collect();
                for (term, sum) in terms.iter().zip(&mut sums) {
                    self.add(term, weight * term.weight, sum)?;
                }
                sum.by_board.push((1.0, Arc::new(Max(sums))));
            }
            Form::Tiles(expression) => {
                let tiles = 1..self.goal.board().size().cells() as u8;
                self.tabulate(expression, tiles, weight, sum).map_err(refuse)?
            }
            Form::Blank(expression) => {
                self.tabulate(expression, 0..1, weight, sum).map_err(refuse)?
            }
            Form::Pattern { tiles, is_additive } => {
                sum.by_board.push((weight, self.database(tiles, *is_additive).map_err(refuse)?))
            }
            Form::Code(estimate) => sum.by_board.push((weight, estimate.clone())),
        }
        Ok(())
    }

    /// Works out an expression for each of these tiles in every cell, so that a search looks it up.
    fn tabulate(
        &self,
        expression: &Expression,
        tiles: Range<u8>,
        weight: f64,
        sum: &mut Sum,
    ) -> Result<(), Fault> {
        sum.by_tile.resize(self.goal.board().size().cells(), [0.0; Size::MAX_CELLS]);
        for (cell, terms) in sum.by_tile.iter_mut().enumerate() {
            for tile in tiles.clone() {
                let value = expression.value(tile, self.goal.displacement(tile, cell));
                if !(-ROUNDING_ERROR..MAX_VALUE).contains(&value) {
                    return Err(Fault::Range);
                }
                terms[usize::from(tile)] += weight * value.max(0.0);
            }
        }
        Ok(())
    }

    fn database(&mut self, tiles: &[u8], is_additive: bool) -> Result<Arc<PatternDatabase>, Fault> {
        let size = self.goal.board().size();
        if tiles.iter().any(|&tile| usize::from(tile) >= size.cells()) {
            return Err(Fault::Tile);
        }
        let boards = pattern::boards(size, tiles.len());
        if boards > MAX_BOARDS {
            return Err(Fault::Tables);
        }
        let database = Arc::new(PatternDatabase::new(tiles, is_additive, self.goal.board()));
        if let Some(same) = self.databases.iter().find(|known| known.pattern == database.pattern) {
            return Ok(same.clone());
        }
        self.boards += boards;
        self.databases.push(database.clone());
        if self.boards > MAX_BOARDS { Err(Fault::Tables) } else { Ok(database) }
    }

    /// Builds the formula's tables with pauses, and reports the share that is done. Without this,
    /// the first estimate builds them.
    #[cfg(any(test, feature = "cli", feature = "js-lab"))]
    pub(crate) async fn build_tables(&self, mut report: impl FnMut(f64)) -> Result<(), Error> {
        let mut before = 0;
        for database in &self.databases {
            let mut report = |done| report((before + done) as f64 / self.boards as f64);
            before +=
                database.build(&mut report).await.ok_or_else(|| self.failure(f64::NAN))?.len();
        }
        Ok(())
    }

    /// The value of h, to six decimals. A heuristic of the caller's own can fail, and so can a
    /// table for which there is no memory.
    pub(crate) fn estimate(&self, board: &Board) -> Result<f64, Error> {
        let h = Terms::of(&self.sum, board, &self.goal, 0).total;
        if (0.0..f64::INFINITY).contains(&h) {
            Ok(round_to_six_decimals(h))
        } else {
            Err(self.failure(h))
        }
    }

    /// The value of h from the tile in each cell, unless a term needs the board as a whole. This
    /// spares a search the writing out of a board.
    pub(crate) fn estimate_by_tile(&self, tile_in: impl Fn(usize) -> u8) -> Option<f64> {
        if !self.sum.by_board.is_empty() {
            return None;
        }
        let mut h = 0.0;
        for (cell, terms) in self.sum.by_tile.iter().enumerate() {
            h += terms[usize::from(tile_in(cell))];
        }
        Some(round_to_six_decimals(h))
    }

    /// Whether the heuristic is the caller's own, and not a formula.
    pub(crate) fn is_own(&self) -> bool {
        matches!(self.heuristic.root.form, Form::Code(_))
    }

    fn failure(&self, h: f64) -> Error {
        if self.is_own() {
            Self::bad_value(&h.to_string())
        } else {
            Fault::Memory.at(&self.heuristic.root.text, 1)
        }
    }

    /// The error for a heuristic of the caller's own that has returned `value`.
    pub(crate) fn bad_value(value: &str) -> Error {
        Error::bad_option("heuristic", value, "a function that returns a finite number, 0 or more")
    }
}

impl Estimate for Sum {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, by_tile) in self.by_tile.iter().enumerate() {
            terms.add(cell, by_tile[usize::from(board.tiles()[cell])]);
        }
        for (weight, estimate) in &self.by_board {
            terms.add_all(*weight, &Terms::of(estimate.as_ref(), board, goal, terms.by_cell.len()));
        }
    }
}

/// The tiles' shares are those of the greatest sum.
impl Estimate for Max {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        let mut greatest = Terms::default();
        for sum in &self.0 {
            let own = Terms::of(sum, board, goal, terms.by_cell.len());
            // NaN is a failure, which must not be passed over.
            if own.total > greatest.total || own.total.is_nan() {
                greatest = own;
            }
        }
        terms.add_all(1.0, &greatest);
    }
}
