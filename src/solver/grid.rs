//! A shape's geometry as look-up tables, and a board in the standard form.

use super::frame::{Frame, Shape};
use crate::{Board, Move};

const WALL: u8 = u8::MAX;

pub(super) struct Grid {
    pub shape: Shape,
    neighbours: Vec<[u8; 4]>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let neighbour = |cell, step| shape.size.neighbour(cell, step).map_or(WALL, |to| to as u8);
        let cells = 0..shape.size.cells();
        Self {
            shape,
            neighbours: cells.map(|cell| Move::ALL.map(|step| neighbour(cell, step))).collect(),
        }
    }

    /// The legal moves of a blank in `cell`, and where each leads.
    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (Move, usize)> + use<> {
        let exits = Move::ALL.into_iter().zip(self.neighbours[cell]);
        exits.filter(|&(_, to)| to != WALL).map(|(step, to)| (step, to.into()))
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

    /// Makes a legal move.
    pub fn slide(&mut self, grid: &Grid, step: Move) {
        let target = grid.neighbours[self.blank][step as usize].into();
        self.tiles.swap(self.blank, target);
        self.blank = target;
    }
}
