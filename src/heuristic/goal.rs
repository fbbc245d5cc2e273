//! A goal, arranged for the question that heuristics ask: where does this tile belong?

use crate::Board;

/// The goal that an [`Estimate`](super::Estimate) measures against.
#[derive(Clone, Debug)]
pub struct Goal {
    board: Board,
    /// The row and column of each cell, which spares a search two divisions for each tile.
    coordinates: Vec<[u8; 2]>,
    /// The row and column in which the goal has each tile.
    homes: Vec<[u8; 2]>,
}

impl Goal {
    pub(super) fn new(board: &Board) -> Self {
        let size = board.size();
        let coordinates: Vec<[u8; 2]> = (0..size.cells())
            .map(|cell| size.row_col(cell))
            .map(|(row, col)| [row as u8, col as u8])
            .collect();
        let homes =
            board.cells_by_tile().iter().map(|&cell| coordinates[usize::from(cell)]).collect();
        Self { board: board.clone(), coordinates, homes }
    }

    /// The goal as a board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The row and the column in which the goal has this tile, counted from 0.
    pub fn home(&self, tile: u8) -> [u8; 2] {
        self.homes[usize::from(tile)]
    }

    /// For each tile of `board`, its cell and how many rows and columns it is from home. The blank
    /// is not a tile.
    pub fn displacements(&self, board: &Board) -> impl Iterator<Item = (usize, [u8; 2])> {
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(cell, &tile)| (cell, self.displacement(tile, cell)))
    }

    /// How many rows and columns a tile would be from home, in this cell.
    pub(super) fn displacement(&self, tile: u8, cell: usize) -> [u8; 2] {
        let ([row, col], [home_row, home_col]) = (self.coordinates[cell], self.home(tile));
        [row.abs_diff(home_row), col.abs_diff(home_col)]
    }
}
