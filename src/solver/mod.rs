//! The fastest way to the answer.
//!
//! A board of up to 10 cells is looked up in a table of every board. A larger one gets an anytime
//! search, which has an answer from its first slice and improves it until it is proven shortest.
//!
//! | File | Job |
//! | --- | --- |
//! | `anytime` | Shares the time between shortening the answer and raising the lower bound. |
//! | `construction` | Finds the first answer, one row or column at a time. |
//! | `beam/` | Finds shorter answers by beam search. |
//! | `optimal`, `idastar`, `patterns/` | Raise the lower bound by IDA*. |
//! | `grid`, `linear_conflicts`, `pruning` | Serve those searches: the board, a heuristic, and the moves to skip. |

mod anytime;
mod beam;
mod construction;
mod grid;
mod idastar;
mod linear_conflicts;
mod optimal;
mod patterns;
mod pruning;
#[cfg(any(feature = "cli", feature = "js-game"))]
pub(crate) mod result;
mod solution;

use std::{fmt, task::Poll};

pub use self::solution::Solution;
use self::{
    anytime::Anytime,
    grid::{Grid, Position},
};
use crate::{Board, Puzzle, Unsolvable, distances::Table, puzzle::frame::Frame};

/// Finds a shortest path, however long the proof takes.
///
/// A well-shuffled board of over 16 cells may take longer than anyone can wait. A [`Solver`] can
/// be stopped at any time.
///
/// ```
/// use tilepath::{Board, NamedGoal, Puzzle, Size, solve};
///
/// let start = Board::new(Size::default(), &[1, 3, 0, 4, 2, 5, 7, 8, 6])?;
/// let solution = solve(&Puzzle::named(start, NamedGoal::Standard))?;
/// assert_eq!(solution.moves().to_string(), "LDRD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Solution, Unsolvable> {
    let mut solver = Solver::new(puzzle)?;
    loop {
        solver.advance();
        if let Some(solution) = solver.best.take_if(|best| best.is_optimal()) {
            return Ok(solution);
        }
    }
}

/// A solve that runs in short slices, so that its caller owns the clock.
///
/// ```
/// use std::time::{Duration, Instant};
/// use tilepath::{NamedGoal, Puzzle, Solver, scramble};
///
/// let goal = NamedGoal::Standard.board("7x7".parse()?);
/// let puzzle = Puzzle::new(scramble(&goal, 1), goal)?;
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let mut solver = Solver::new(&puzzle)?;
/// let best = loop {
///     solver.advance();
///     match solver.best() {
///         Some(best) if best.is_optimal() || Instant::now() > deadline => break best,
///         _ => {}
///     }
/// };
/// assert_eq!(&puzzle.start().step(best.moves())?, puzzle.goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    frame: Frame,
    start: Board,
    /// The search, from the first slice until the proof, on a board that has no table of distances.
    search: Option<Box<Anytime>>,
    best: Option<Solution>,
}

impl Solver {
    /// Checks that the puzzle is solvable, and does no other work yet.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Unsolvable> {
        puzzle.check()?;
        let (frame, start) = (Frame::new(puzzle.goal()), puzzle.start().clone());
        Ok(Self { frame, start, search: None, best: None })
    }

    /// Does about a millisecond of work, or none once the best solution is proven.
    pub fn advance(&mut self) {
        if self.best.as_ref().is_some_and(Solution::is_optimal) {
            return;
        }
        let search = match &mut self.search {
            Some(search) => {
                search.advance();
                search
            }
            None => match Table::poll(&self.frame) {
                Poll::Pending => return,
                Poll::Ready(Some(table)) => {
                    let moves = table.path(&self.start);
                    self.best = Some(Solution { lower_bound: moves.len(), moves });
                    return;
                }
                Poll::Ready(None) => {
                    let start = Position::new(&self.frame, &self.start);
                    self.search.insert(Box::new(Anytime::new(Grid::new(self.frame.shape), start)))
                }
            },
        };
        let moves = search.best().iter().map(|&step| self.frame.real(step)).collect();
        let best = self.best.insert(Solution { moves, lower_bound: search.lower_bound() });
        if best.is_optimal() {
            // Dropping the search frees its memory, and lets the cache evict its pattern database.
            self.search = None;
        }
    }

    /// The shortest path so far, with the highest lower bound so far.
    ///
    /// It is `None` only for the first few slices. For up to 10 cells the first is optimal.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// The share of a table that is filled, from 0 to 1, while this solve is building one.
    #[cfg_attr(not(feature = "js-game"), allow(dead_code))]
    pub(crate) fn table_progress(&self) -> Option<f32> {
        match &self.search {
            Some(search) => search.table_progress(),
            None => Table::progress(self.frame.shape),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, best, .. } = self;
        f.debug_struct("Solver").field("start", start).field("best", best).finish_non_exhaustive()
    }
}
