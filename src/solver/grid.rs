//! A shape's geometry as look-up tables, and a board in the standard form.

use crate::{
    Board, Move, Size,
    puzzle::frame::{Frame, Shape},
};

pub(super) struct Grid {
    pub shape: Shape,
    neighbours: [[u8; 4]; Size::MAX_CELLS],
    legal: [u8; Size::MAX_CELLS],
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let cells = shape.size.cells();
        let mut grid = Self {
            shape,
            neighbours: [[u8::MAX; 4]; Size::MAX_CELLS],
            legal: [0; Size::MAX_CELLS],
        };
        for cell in 0..cells {
            for &step in &Move::ALL {
                if let Some(target) = shape.size.neighbour(cell, step) {
                    grid.neighbours[cell][step as usize] = target as u8;
                    grid.legal[cell] |= 1 << step as u8;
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
    pub fn legal(&self, cell: usize) -> u8 {
        self.legal[cell]
    }
}

/// A board as a [`Frame`] views it: solved when each tile is in the cell of its own number.
#[derive(Clone)]
pub(super) struct Position {
    pub tiles: Vec<u8>,
    pub blank: usize,
}

impl Position {
    pub fn new(frame: &Frame, board: &Board) -> Self {
        let tiles: Vec<u8> = frame.view(board).collect();
        let blank = tiles.iter().take_while(|&&tile| usize::from(tile) != frame.shape.home).count();
        Self { tiles, blank }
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

/// A random-looking number for a tile in a cell. Their exclusive or identifies a board.
#[inline(always)]
pub(super) fn zobrist(tile: usize, cell: usize) -> u64 {
    let mixed = ((tile << 16 | cell) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
