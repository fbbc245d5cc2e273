//! The distance to the goal from every board of up to 10 cells.
//!
//! One breadth-first search from the goal fills a [`Table`]. The solver reads shortest paths from
//! it, and [`Distances`] answers questions about the whole state space.

mod state;
mod table;

use std::task::Poll;

use self::state::State;
pub(crate) use self::table::Table;
use crate::{
    Board, Error,
    job::{finish, pause},
    puzzle::frame::Frame,
};

/// The distance from every board to one goal.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    goal: Board,
    table: Table,
}

impl Distances {
    pub(crate) const MAX_CELLS: usize = 10;

    /// Builds the table unless it exists. It fails for a goal of over 10 cells.
    pub(crate) async fn build(goal: &Board) -> Result<Self, Error> {
        let frame = Frame::new(goal);
        loop {
            match Table::poll(&frame) {
                Poll::Pending => pause().await,
                Poll::Ready(Some(table)) => return Ok(Self { goal: goal.clone(), table }),
                Poll::Ready(None) => {
                    let expected = format!("up to {} cells", Self::MAX_CELLS);
                    return Err(Error::bad_option("size", &goal.size().to_string(), &expected));
                }
            }
        }
    }

    /// As [`Distances::build`], with no pause.
    pub(crate) fn to(goal: &Board) -> Option<Self> {
        finish(Self::build(goal)).ok()
    }

    /// The fewest moves from `board` to the goal, or `None` if it cannot reach the goal.
    pub(crate) fn of(&self, board: &Board) -> Option<u8> {
        if board.size() != self.goal.size() {
            return None;
        }
        self.table.distance(board)
    }

    /// Every solvable board and its distance, in no promised order.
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

    fn board(&self, rank: usize) -> Board {
        let frame = self.table.frame();
        frame.board(&self.goal, &State::with_rank(rank, frame.shape).tiles(frame.shape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, Puzzle};

    #[test]
    fn the_table_lists_each_solvable_board_once_with_its_distance() {
        let goal = NamedGoal::Spiral.board("4x2".parse().unwrap());
        let distances = Distances::to(&goal).unwrap();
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
