//! Random solvable boards.
//!
//! People store seeds, so what [`scramble`] and [`scramble_at_distance`] draw from the generator,
//! and in what order, must never change.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::{Board, Error, Puzzle, distances::Distances};

/// How many boards [`scramble_at_distance`] tries before it lists those at the distance.
const TRIES: usize = 1000;

/// A board that can reach `goal`, each with the same chance. A seed gives the same board for good.
///
/// ```
/// use tilepath::{NamedGoal, Puzzle, scramble};
///
/// let goal = NamedGoal::Standard.board("4x4".parse()?);
/// assert!(Puzzle::new(scramble(&goal, 7), goal)?.check().is_ok());
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn scramble(goal: &Board, seed: u32) -> Board {
    Dice::new(seed).board(goal)
}

/// A board exactly `distance` moves from `goal`, each with the same chance.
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
    let refuse = |expected: &str| Error::bad_option("distance", &distance.to_string(), expected);
    let Some(distances) = Distances::to(goal) else {
        let most = Distances::MAX_CELLS;
        return Err(refuse(&format!("no distance on a board of over {most} cells")));
    };
    let wanted = u8::try_from(distance).unwrap_or(u8::MAX);
    let mut dice = Dice::new(seed);
    for _ in 0..TRIES {
        let board = dice.board(goal);
        if distances.of(&board) == Some(wanted) {
            return Ok(board);
        }
    }
    let boards: Vec<Board> = distances.boards_at(wanted).collect();
    if boards.is_empty() {
        return Err(refuse(&format!("0 to {} for this goal", distances.farthest())));
    }
    Ok(nth_in_order(&boards, dice.below(boards.len())).clone())
}

/// The board that would be at `rank` if these small boards were sorted by their tiles.
fn nth_in_order(boards: &[Board], rank: usize) -> &Board {
    let key = |board: &Board| board.tiles().iter().fold(0, |key, &tile| key << 4 | u64::from(tile));
    let keys: Vec<u64> = boards.iter().map(key).collect();
    let wanted = (0..4 * Distances::MAX_CELLS).rev().fold(0, |known, bit| {
        let guess = known | 1 << bit;
        if keys.iter().filter(|&&key| key < guess).count() <= rank { guess } else { known }
    });
    &boards[keys.iter().take_while(|&&key| key != wanted).count()]
}

struct Dice(Pcg32);

impl Dice {
    fn new(seed: u32) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        // SplitMix64's mixer (Steele, Lea and Flood), so that near seeds give unrelated boards.
        let mut state = u64::from(seed).wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(Pcg32::new(state ^ state >> 31, STREAM))
    }

    /// Rejects the few outputs that would favour low numbers.
    fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        loop {
            let output = self.0.next_u32();
            if output >= limit.wrapping_neg() % limit {
                return (output % limit) as usize;
            }
        }
    }

    /// Shuffles until the board is solvable, which half are.
    fn board(&mut self, goal: &Board) -> Board {
        loop {
            let mut tiles = goal.tiles().to_vec();
            for cell in (1..tiles.len()).rev() {
                tiles.swap(cell, self.below(cell + 1));
            }
            let board = Board::from_permutation(goal.size(), tiles);
            if Puzzle::new(board.clone(), goal.clone()).is_ok_and(|puzzle| puzzle.check().is_ok()) {
                return board;
            }
        }
    }
}

pub(crate) use game::{Difficulty, deal};

mod game {
    use super::Dice;
    use crate::{Board, Move};

    /// How far a new game starts from its goal.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Difficulty {
        /// About as many moves as the board has rows and columns.
        Easy,
        /// About two moves a cell.
        Medium,
        /// The most scattered of several random boards.
        Hard,
        /// Any board, each with the same chance.
        Random,
    }

    /// A board for a new game: solvable, and never the goal itself. It needs no table.
    pub(crate) fn deal(goal: &Board, difficulty: Difficulty, seed: u32) -> Board {
        let (size, mut dice) = (goal.size(), Dice::new(seed));
        let few = (size.rows() + size.cols()).min(size.cells() * 2 / 3);
        loop {
            let board = match difficulty {
                Difficulty::Easy => walk_away(goal, few, &mut dice),
                Difficulty::Medium => walk_away(goal, 2 * size.cells() - 4, &mut dice),
                Difficulty::Hard => most_scattered(goal, &mut dice),
                Difficulty::Random => dice.board(goal),
            };
            if board != *goal {
                return board;
            }
        }
    }

    /// Makes a few more than `moves` moves, each taking a tile farther from home if any can.
    fn walk_away(goal: &Board, moves: usize, dice: &mut Dice) -> Board {
        let (mut board, mut back) = (goal.clone(), None);
        for _ in 0..moves + dice.below(moves / 4 + 1) {
            let mut best = (0, Move::Up);
            for step in Move::ALL.into_iter().filter(|&step| Some(step) != back) {
                if board.slide(step) {
                    let score = (scatter(&board, goal) + 1) * 256 + dice.below(256);
                    best = if score > best.0 { (score, step) } else { best };
                    board.slide(step.opposite());
                }
            }
            board.slide(best.1);
            back = Some(best.1.opposite());
        }
        board
    }

    fn most_scattered(goal: &Board, dice: &mut Dice) -> Board {
        let boards = (0..16).map(|_| dice.board(goal));
        boards.max_by_key(|board| scatter(board, goal)).unwrap_or_else(|| goal.clone())
    }

    /// The Manhattan distance.
    fn scatter(board: &Board, goal: &Board) -> usize {
        let cells = board.cells_by_tile().into_iter().zip(goal.cells_by_tile()).skip(1);
        cells.map(|(cell, home)| goal.size().distance(cell.into(), home.into())).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, Size};

    const LEVELS: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Random];

    #[test]
    fn a_new_game_is_solvable_and_not_yet_solved() {
        for (rows, cols) in [(2, 2), (2, 3), (3, 3), (5, 4), (2, 10), (10, 10)] {
            let goal = NamedGoal::Spiral.board(Size::new(rows, cols).unwrap());
            for (level, seed) in LEVELS.into_iter().cycle().zip(0..200) {
                let start = deal(&goal, level, seed);
                assert_ne!(start, goal);
                assert!(Puzzle::new(start, goal.clone()).unwrap().check().is_ok());
            }
        }
    }

    #[test]
    fn harder_games_are_farther_from_the_goal() {
        for size in ["2x2", "2x3", "2x4", "3x3"] {
            let goal = NamedGoal::Standard.board(size.parse().unwrap());
            let distances = Distances::to(&goal).unwrap();
            let [easy, medium, hard, _] = LEVELS.map(|level| {
                let games = (0..50).map(|seed| deal(&goal, level, seed));
                games.map(|start| usize::from(distances.of(&start).unwrap())).sum::<usize>()
            });
            assert!(easy * 3 < medium * 2 && medium * 5 < hard * 4, "{easy} {medium} {hard}");
        }
    }
}
