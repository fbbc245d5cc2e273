//! The fastest way to the answer.

mod construction;
pub(crate) mod frame;
mod grid;
mod ida;

use std::task::Poll;

use self::{
    frame::Frame,
    grid::{Grid, Position},
    ida::Ida,
};
use crate::{Board, Path, Puzzle, Unsolvable, distances::Table};

/// A path to the goal, and what is proven about the shortest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Path,
    lower_bound: usize,
}

impl Solution {
    /// The moves from the start to the goal.
    pub fn moves(&self) -> &Path {
        &self.moves
    }

    /// No path has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the path is proven to be a shortest one.
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}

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
    search: Option<(Grid, Ida)>,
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
        let real = |moves: Vec<_>| moves.into_iter().map(|step| self.frame.real(step)).collect();
        match (&mut self.best, &mut self.search) {
            (Some(best), _) if best.is_optimal() => {}
            (Some(best), Some((grid, ida))) => {
                if let Some(moves) = ida.advance(grid) {
                    best.moves = real(moves);
                }
                best.lower_bound = ida.bound;
            }
            _ => match Table::poll(&self.frame) {
                Poll::Pending => {}
                Poll::Ready(Some(table)) => {
                    let moves = table.path(&self.start);
                    self.best = Some(Solution { lower_bound: moves.len(), moves });
                }
                Poll::Ready(None) => {
                    let grid = Grid::new(self.frame.shape);
                    let start = Position::new(&self.frame, &self.start);
                    let ida = Ida::new(&grid, &start);
                    let moves = real(construction::construct(&grid, &start));
                    self.best = Some(Solution { moves, lower_bound: ida.bound });
                    self.search = Some((grid, ida));
                }
            },
        }
    }

    /// The shortest path so far, with the highest lower bound so far.
    ///
    /// It is `None` only for the first few slices. For up to 10 cells the first is optimal.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// From 0 to 1, while this solve is building a table.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only pages show it"))]
    pub(crate) fn table_progress(&self) -> Option<f32> {
        Table::progress(self.frame.shape)
    }
}
