//! The distance to the goal from every board of up to 10 cells.
//!
//! One breadth-first search from the goal fills a [`Table`]. The solver reads shortest paths from
//! it, and [`Distances`] answers questions about the whole state space.

mod state;
mod table;

use std::task::Poll;

use self::state::State;
pub(crate) use self::table::Table;
use crate::{Board, Error, job::pause, puzzle::frame::Frame};

/// The distance from every board to one goal.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    goal: Board,
    table: Table,
}

impl Distances {
    pub(crate) const MAX_CELLS: usize = table::MAX_CELLS;

    /// Builds the table unless it exists. It fails for a goal of over 10 cells, or if there is not
    /// enough memory.
    pub(crate) async fn build(goal: &Board) -> Result<Self, Error> {
        let refusal =
            |expected: &str| Error::bad_option("size", &goal.size().to_string(), expected);
        if goal.size().cells() > Self::MAX_CELLS {
            return Err(refusal(&format!("up to {} cells", Self::MAX_CELLS)));
        }
        let frame = Frame::new(goal);
        loop {
            match Table::poll(&frame) {
                Poll::Pending => pause().await,
                Poll::Ready(Some(table)) => return Ok(Self { goal: goal.clone(), table }),
                Poll::Ready(None) => return Err(refusal("one whose table fits the memory left")),
            }
        }
    }

    /// The fewest moves from `board` to the goal, or `None` if it cannot reach the goal.
    pub(crate) fn of(&self, board: &Board) -> Option<u8> {
        if board.size() != self.goal.size() {
            return None;
        }
        self.table.distance(board)
    }

    /// Every solvable board and its distance, in no promised order.
    #[cfg(any(test, feature = "js-lab"))]
    pub(crate) fn boards(&self) -> impl ExactSizeIterator<Item = (Board, u8)> + use<> {
        let this = self.clone();
        self.table.distances().enumerate().map(move |(rank, moves)| (this.board(rank), moves))
    }

    /// The boards at one distance, in no promised order.
    pub(crate) fn boards_at(&self, distance: u8) -> impl Iterator<Item = Board> {
        let ranked = self.table.distances().enumerate();
        ranked.filter(move |&(_, moves)| moves == distance).map(|(rank, _)| self.board(rank))
    }

    /// The greatest distance of any board.
    pub(crate) fn farthest(&self) -> u8 {
        self.table.distances().max().unwrap_or(0)
    }

    /// CSV with the header `board,moves`, for testing a heuristic that is written in another
    /// language. There may be 1.8 million rows, so it comes in pieces, a distance at a time.
    #[cfg(any(feature = "cli", feature = "js-tools"))]
    pub(crate) fn csv(&self) -> impl Iterator<Item = String> {
        let pieces = (0..=self.farthest())
            .map(|moves| self.boards_at(moves).map(|board| format!("{board},{moves}\n")).collect());
        std::iter::once("board,moves\n".into()).chain(pieces)
    }

    fn board(&self, rank: usize) -> Board {
        let frame = self.table.frame();
        frame.board(&self.goal, &State::with_rank(rank, frame.shape).tiles(frame.shape))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Puzzle, job::finish};

    #[test]
    fn the_csv_has_the_distances_that_another_library_finds() {
        let goal = NamedGoal::Spiral.board("2x3".parse().unwrap());
        let one_move =
            |board: &Board| board.successors().map(|(_, next)| (next, 1)).collect::<Vec<_>>();
        let others = pathfinding::prelude::dijkstra_all(&goal, one_move);
        let mut expected: Vec<String> =
            others.iter().map(|(board, (_, moves))| format!("{board},{moves}")).collect();
        expected.sort();

        let csv: String = finish(Distances::build(&goal)).unwrap().csv().collect();
        let mut lines: Vec<&str> = csv.lines().collect();
        assert_eq!(lines[..2], ["board,moves", &format!("{goal},0")]);
        lines[2..].sort();
        assert_eq!(lines[2..], expected);
    }

    #[test]
    fn a_goal_of_over_ten_cells_is_refused() {
        let goal = NamedGoal::Standard.board("3x4".parse().unwrap());
        assert_eq!(finish(Distances::build(&goal)).unwrap_err().code(), ErrorCode::BadOption);
    }

    #[test]
    fn the_table_lists_each_solvable_board_once_with_its_distance() {
        let goal = NamedGoal::Spiral.board("4x2".parse().unwrap());
        let distances = finish(Distances::build(&goal)).unwrap();
        let boards: std::collections::HashSet<_> = distances.boards().collect();
        assert_eq!(boards.len(), 20_160);
        for (board, distance) in boards {
            assert_eq!(distances.of(&board), Some(distance));
            let cells = board.cells_by_tile();
            assert_eq!(
                distances.of(&board.with_cells_swapped(cells[1].into(), cells[2].into())),
                None
            );
            assert!(Puzzle::new(board, goal.clone()).unwrap().check().is_ok());
        }
    }
}
