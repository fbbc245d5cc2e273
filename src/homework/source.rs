//! Where a set's boards come from. Teachers store seeds, so the board that a seed gives, and the
//! limits that choose between the methods, must never change.

use hashbrown::HashSet;

use super::{recipe::Shortfall, walk::walk};
use crate::{
    Board,
    distances::Distances,
    scramble::{Layer, Random, scramble, sorted_by_tiles},
};

/// Above this size, the solver cannot prove distances quickly enough.
pub(super) const MAX_CELLS: usize = 16;

/// The most boards at one distance that are listed without a table.
const MAX_LISTED: usize = 20_000;

/// A walk is not tried for more moves a cell than this. No 4×4 needs more.
const MAX_MOVES_PER_CELL: usize = 5;

/// The boards to choose from.
pub(super) enum Source {
    /// Every solvable board.
    Any,
    /// Those at one distance, read from the table of a small puzzle.
    Table(Box<Layer>),
    /// Those at a short distance on a larger one.
    List(Vec<Board>),
    /// Those at this longer distance, which are too many to list.
    Walks(usize),
}

impl Source {
    pub(super) fn new(goal: &Board, distance: Option<usize>) -> Result<Self, Shortfall> {
        let Some(distance) = distance else { return Ok(Self::Any) };
        let cells = goal.size().cells();
        if cells <= Distances::MAX_CELLS {
            let layer =
                Layer::new(goal, distance).map_err(|_| Shortfall::OutOfReach { distance })?;
            if layer.boards().is_empty() {
                return Err(Shortfall::TooFar { distance, farthest: layer.farthest() });
            }
            Ok(Self::Table(Box::new(layer)))
        } else if cells > MAX_CELLS {
            Err(Shortfall::TooLarge { most_cells: MAX_CELLS })
        } else if distance > MAX_MOVES_PER_CELL * cells {
            Err(Shortfall::OutOfReach { distance })
        } else {
            Ok(list_boards_at(goal, distance).map_or(Self::Walks(distance), Self::List))
        }
    }

    /// How many different boards there are, unless they are too many to count.
    pub(super) fn population(&self, goal: &Board) -> Option<usize> {
        match self {
            // Half of the n! arrangements are solvable: 3 × 4 × … × n.
            Self::Any => (3..=goal.size().cells()).try_fold(1, usize::checked_mul),
            Self::Table(layer) => Some(layer.boards().len()),
            Self::List(boards) => Some(boards.len()),
            Self::Walks(_) => None,
        }
    }

    /// The board of a seed. Only a walk takes long enough to pause.
    pub(super) async fn draw(&self, goal: &Board, seed: u32) -> Board {
        match self {
            Self::Any => scramble(goal, seed),
            Self::Table(layer) => layer.draw(seed).expect("the layer is not empty"),
            Self::List(boards) => boards[Random::new(seed).below(boards.len())].clone(),
            Self::Walks(distance) => walk(goal, *distance, seed).await,
        }
    }
}

/// The boards at a distance, sorted by their tiles, unless there are over [`MAX_LISTED`].
///
/// This is breadth-first search a layer at a time. A move never joins two boards of one layer, so a
/// successor is new unless it is in the layer before.
fn list_boards_at(goal: &Board, distance: usize) -> Option<Vec<Board>> {
    let (mut before, mut layer) = (HashSet::new(), HashSet::from([goal.clone()]));
    for _ in 0..distance {
        let successors = layer.iter().flat_map(Board::successors).map(|(_, board)| board);
        let next: HashSet<Board> = successors.filter(|board| !before.contains(board)).collect();
        if next.len() > MAX_LISTED {
            return None;
        }
        (before, layer) = (layer, next);
    }
    Some(sorted_by_tiles(layer.into_iter().collect()))
}
