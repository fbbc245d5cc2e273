//! Boards for a new game, from easy to hard, on any size and with no table of distances.

use strum::EnumString;
use tsify::Tsify;

use super::Random;
use crate::Board;

/// How far a new game starts from its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, serde::Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Difficulty {
    /// About as many moves as the board has rows and columns.
    Easy,
    /// About two moves a cell.
    Medium,
    /// The most scattered of several random boards.
    Hard,
    /// A board drawn uniformly from all the solvable ones.
    Random,
}

/// A board for a new game: solvable, and never the goal itself.
pub(crate) fn deal(goal: &Board, difficulty: Difficulty, seed: u32) -> Board {
    let (size, mut random) = (goal.size(), Random::new(seed));
    let easy_moves = (size.rows() + size.cols()).min(size.cells() * 2 / 3);
    loop {
        let board = match difficulty {
            Difficulty::Easy => walk_away(goal, easy_moves, &mut random),
            Difficulty::Medium => walk_away(goal, 2 * size.cells() - 4, &mut random),
            Difficulty::Hard => most_scattered(goal, &mut random),
            Difficulty::Random => random.solvable_board(goal),
        };
        if board != *goal {
            return board;
        }
    }
}

/// Makes `moves` moves, or up to a quarter more. Each takes a tile farther from home if any can,
/// and none undoes the move before it.
fn walk_away(goal: &Board, moves: usize, random: &mut Random) -> Board {
    let (mut board, mut undo) = (goal.clone(), None);
    for _ in 0..moves + random.below(moves / 4 + 1) {
        let mut best = None;
        for (step, next) in board.successors().filter(|&(step, _)| Some(step) != undo) {
            // The random number breaks ties between equally scattered boards.
            let score = (manhattan_distance(&next, goal), random.below(256));
            if best.is_none_or(|(highest, _)| score > highest) {
                best = Some((score, step));
            }
        }
        let (_, step) = best.expect("every cell has two neighbours");
        board.slide(step);
        undo = Some(step.opposite());
    }
    board
}

fn most_scattered(goal: &Board, random: &mut Random) -> Board {
    let boards = (0..16).map(|_| random.solvable_board(goal));
    boards.max_by_key(|board| manhattan_distance(board, goal)).expect("there are 16 boards")
}

fn manhattan_distance(board: &Board, goal: &Board) -> usize {
    let cells = board.cells_by_tile().into_iter().zip(goal.cells_by_tile()).skip(1);
    cells.map(|(cell, home)| goal.size().distance(cell.into(), home.into())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, Puzzle, Size, distances::Distances, job::finish};

    const LEVELS: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Random];

    #[test]
    fn a_seed_deals_the_same_game_for_good() {
        let goal = NamedGoal::Standard.board("4x4".parse().unwrap());
        let games = LEVELS.map(|level| deal(&goal, level, 7).to_string());
        assert_eq!(
            games,
            [
                "5 1 3 4/9 2 6 8/10 7 0 12/13 14 11 15",
                "9 5 8 12/2 7 3 4/14 0 1 6/10 13 11 15",
                "0 10 14 9/4 6 15 11/13 5 7 3/12 8 1 2",
                "2 15 0 7/13 12 5 3/1 6 9 8/11 10 4 14"
            ]
        );
    }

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
            let distances = finish(Distances::build(&goal)).unwrap();
            let [easy, medium, hard, _] = LEVELS.map(|level| {
                let games = (0..50).map(|seed| deal(&goal, level, seed));
                games.map(|start| usize::from(distances.of(&start).unwrap())).sum::<usize>()
            });
            assert!(easy * 3 < medium * 2 && medium * 5 < hard * 4, "{easy} {medium} {hard}");
        }
    }
}
