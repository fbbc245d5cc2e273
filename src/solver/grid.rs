//! A shape's geometry as look-up tables, and a board in the standard form.

use crate::{
    Board, Move, Size,
    puzzle::frame::{Frame, Shape},
};

/// The length of a table with an entry for each cell or tile. It is a power of two, so an index
/// taken modulo this costs one instruction and needs no bounds check.
pub(super) const TABLE_SIZE: usize = Size::MAX_CELLS.next_power_of_two();

/// Which cells of a shape are next to which.
pub(super) struct Grid {
    pub shape: Shape,
    neighbours: [[u8; 4]; Size::MAX_CELLS],
    legal_moves: [u8; Size::MAX_CELLS],
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let cells = shape.size.cells();
        let mut grid = Self {
            shape,
            neighbours: [[u8::MAX; 4]; Size::MAX_CELLS],
            legal_moves: [0; Size::MAX_CELLS],
        };
        for cell in 0..cells {
            for step in Move::ALL {
                if let Some(target) = shape.size.neighbour(cell, step) {
                    grid.neighbours[cell][step as usize] = target as u8;
                    grid.legal_moves[cell] |= 1 << step as u8;
                }
            }
        }
        grid
    }

    /// The cell that each move leads to from `cell`. An illegal move leads beyond the board.
    #[inline(always)]
    pub fn neighbours(&self, cell: usize) -> &[u8; 4] {
        &self.neighbours[cell]
    }

    /// A bit for each legal move from `cell`.
    #[inline(always)]
    pub fn legal_moves(&self, cell: usize) -> u8 {
        self.legal_moves[cell]
    }
}

/// A board in the standard form of a [`Frame`]. Each tile is named after its home cell, and so is
/// the blank. The goal therefore reads 0, 1, 2, ….
#[derive(Clone)]
pub(super) struct Position {
    pub tiles: Vec<u8>,
    pub blank: usize,
}

impl Position {
    pub fn new(frame: &Frame, board: &Board) -> Self {
        let mut position = Self { tiles: frame.view(board).collect(), blank: 0 };
        position.blank = position.cell_of(frame.shape.home);
        position
    }

    pub fn cell_of(&self, tile: usize) -> usize {
        let cell = self.tiles.iter().position(|&other| usize::from(other) == tile);
        cell.expect("a position holds every tile")
    }

    /// This position with each tile renamed after its cell in `goal`, so that solving the result
    /// leads from here to there. The blank's home becomes `goal.blank`.
    pub fn relative_to(&self, goal: &Self) -> Self {
        let tiles = self.tiles.iter().map(|&tile| goal.cell_of(tile.into()) as u8).collect();
        Self { tiles, blank: self.blank }
    }

    /// The Manhattan distance to the goal.
    pub fn manhattan(&self, size: Size) -> usize {
        let tiles = self.tiles.iter().enumerate().filter(|&(cell, _)| cell != self.blank);
        tiles.map(|(cell, &tile)| size.distance(cell, tile.into())).sum()
    }

    /// Whether transposing both this position and its goal changes neither.
    pub fn is_symmetric(&self, size: Size) -> bool {
        let (side, tile_in) = (size.cols(), |cell: usize| usize::from(self.tiles[cell]));
        let transposed = |cell: usize| cell % side * side + cell / side;
        size.rows() == side
            && transposed(self.blank) == self.blank
            && (0..size.cells()).all(|cell| tile_in(transposed(cell)) == transposed(tile_in(cell)))
    }

    /// The position after some legal moves.
    pub fn after(&self, grid: &Grid, moves: &[Move]) -> Self {
        let mut position = self.clone();
        moves.iter().for_each(|&step| position.slide(grid, step));
        position
    }

    /// Makes a legal move.
    pub fn slide(&mut self, grid: &Grid, step: Move) {
        let target = grid.neighbours[self.blank][step as usize].into();
        self.tiles.swap(self.blank, target);
        self.blank = target;
    }
}

/// The Zobrist key of a tile in a cell: a number that looks random. A board's hash is the exclusive
/// or of its tiles' keys, so a move updates it with two of them.
#[inline(always)]
pub(super) fn zobrist(tile: usize, cell: usize) -> u64 {
    let mixed = ((tile << 16 | cell) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
