//! The true distance of every board, for testing a heuristic that is written in another language.

use std::iter;

use crate::{Board, Error, distances::Distances};

/// CSV with the header `board,moves`, and a row for each board that can reach `goal`.
///
/// A goal of 10 cells has 1.8 million rows, so the text comes in pieces: the header, and then the
/// boards at each distance, nearest first. It is a `bad-option` error if the goal has more cells.
pub(crate) fn distances_csv(goal: &Board) -> Result<impl Iterator<Item = String> + use<>, Error> {
    let expected = format!("up to {} cells", Distances::MAX_CELLS);
    let too_large = || Error::bad_option("size", &goal.size().to_string(), &expected);
    let distances = Distances::to(goal).ok_or_else(too_large)?;
    let pieces = (0..=distances.farthest()).map(move |moves| {
        distances.boards_at(moves).map(|board| format!("{board},{moves}\n")).collect()
    });
    Ok(iter::once("board,moves\n".into()).chain(pieces))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Puzzle, solve};

    #[test]
    fn every_solvable_board_is_listed_once_with_its_fewest_moves() {
        let goal = NamedGoal::Spiral.board("2x3".parse().unwrap());
        let csv: String = distances_csv(&goal).unwrap().collect();
        assert!(csv.starts_with(&format!("board,moves\n{goal},0\n")), "{csv}");
        let mut boards = std::collections::HashSet::new();
        for (board, moves) in csv.lines().skip(1).filter_map(|line| line.split_once(',')) {
            let puzzle = Puzzle::new(board.parse().unwrap(), goal.clone()).unwrap();
            assert_eq!(solve(&puzzle).unwrap().moves().len().to_string(), moves);
            assert!(boards.insert(board));
        }
        assert_eq!(boards.len(), 360);
    }

    #[test]
    fn a_goal_of_over_ten_cells_is_refused() {
        let goal = NamedGoal::Standard.board("3x4".parse().unwrap());
        assert_eq!(distances_csv(&goal).err().unwrap().code(), ErrorCode::BadOption);
    }
}
