//! Random solvable boards.
//!
//! People store seeds, so what this folder draws from the generator, and in what order, must never
//! change.

#[cfg(any(test, feature = "js-game"))]
mod deal;
mod random;

use std::cell::OnceCell;

#[cfg(feature = "js-game")]
pub(crate) use deal::{Difficulty, deal};
pub(crate) use random::Random;

use crate::{Board, Error, distances::Distances, job::finish};

/// A random board, drawn uniformly from those that can reach `goal`. A seed always gives the same
/// board, in every version.
///
/// ```
/// use tilepath::{NamedGoal, Puzzle, scramble};
///
/// let goal = NamedGoal::Standard.board("4x4".parse()?);
/// assert!(Puzzle::new(scramble(&goal, 7), goal)?.check().is_ok());
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn scramble(goal: &Board, seed: u32) -> Board {
    Random::new(seed).solvable_board(goal)
}

/// A random board, drawn uniformly from those exactly `distance` moves from `goal`.
///
/// It is a `bad-option` error if the goal has over 10 cells, or no board is that far from it.
///
/// ```
/// use tilepath::{NamedGoal, Puzzle, Size, scramble_at_distance, solve};
///
/// let goal = NamedGoal::Standard.board(Size::default());
/// let puzzle = Puzzle::new(scramble_at_distance(&goal, 20, 7)?, goal)?;
/// assert_eq!(solve(&puzzle)?.moves().len(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn scramble_at_distance(goal: &Board, distance: usize, seed: u32) -> Result<Board, Error> {
    Layer::new(goal, distance)?.draw(seed)
}

/// The boards at one distance from a goal of up to 10 cells.
pub(crate) struct Layer {
    goal: Board,
    distance: usize,
    distances: Distances,
    /// Listing the boards reads the whole table, so it waits until a draw needs it.
    sorted: OnceCell<Vec<Board>>,
}

impl Layer {
    /// How many random boards a draw tries before it picks from the list instead.
    const TRIES: usize = 1000;

    pub(crate) fn new(goal: &Board, distance: usize) -> Result<Self, Error> {
        let most = Distances::MAX_CELLS;
        if goal.size().cells() > most {
            let expected = format!("no distance on a board of over {most} cells");
            return Err(bad_distance(distance, &expected));
        }
        let distances = finish(Distances::build(goal))?;
        Ok(Self { goal: goal.clone(), distance, distances, sorted: OnceCell::new() })
    }

    /// A board drawn uniformly from the layer, or an error if the layer is empty.
    pub(crate) fn draw(&self, seed: u32) -> Result<Board, Error> {
        let mut random = Random::new(seed);
        for _ in 0..Self::TRIES {
            let board = random.solvable_board(&self.goal);
            if self.distances.of(&board).map(usize::from) == Some(self.distance) {
                return Ok(board);
            }
        }
        let boards = self.boards();
        if boards.is_empty() {
            let expected = format!("0 to {} for this goal", self.farthest());
            return Err(bad_distance(self.distance, &expected));
        }
        Ok(boards[random.below(boards.len())].clone())
    }

    /// All the boards, in the order that a seed picks from.
    pub(crate) fn boards(&self) -> &[Board] {
        self.sorted.get_or_init(|| {
            let distance = u8::try_from(self.distance).unwrap_or(u8::MAX);
            sorted_by_tiles(self.distances.boards_at(distance).collect())
        })
    }

    /// The greatest distance that any board has.
    pub(crate) fn farthest(&self) -> usize {
        self.distances.farthest().into()
    }
}

/// Puts boards in an order that does not depend on how they were found, for a seed to pick from.
pub(crate) fn sorted_by_tiles(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_unstable_by(|a, b| a.tiles().cmp(b.tiles()));
    boards
}

fn bad_distance(distance: usize, expected: &str) -> Error {
    Error::bad_option("distance", &distance.to_string(), expected)
}
