//! Resumable IDA* on the Manhattan distance.

use super::grid::{Grid, Position};
use crate::Move;

pub(super) struct Ida {
    position: Position,
    path: Vec<Move>,
    next: usize,
    estimate: usize,
    pub bound: usize,
}

impl Ida {
    pub fn new(grid: &Grid, start: &Position) -> Self {
        let tiles = start.tiles.iter().enumerate().filter(|&(cell, _)| cell != start.blank);
        let estimate = tiles.map(|(cell, &tile)| grid.shape.size.distance(cell, tile.into())).sum();
        Self { position: start.clone(), path: Vec::new(), next: 0, estimate, bound: estimate }
    }

    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        for _ in 0..30_000 {
            if self.estimate == 0 {
                return Some(self.path.clone());
            }
            let retreat = self.path.len() + self.estimate > self.bound || self.next == 4;
            if !retreat {
                let step = Move::ALL[self.next];
                self.next += 1;
                if self.path.last() != Some(&step.opposite())
                    && grid.shape.size.neighbour(self.position.blank, step).is_some()
                {
                    self.slide(grid, step);
                    self.path.push(step);
                    self.next = 0;
                }
            } else if let Some(step) = self.path.pop() {
                self.slide(grid, step.opposite());
                self.next = step as usize + 1;
            } else {
                (self.bound, self.next) = (self.bound + 2, 0);
            }
        }
        None
    }

    fn slide(&mut self, grid: &Grid, step: Move) {
        let (size, to) = (grid.shape.size, self.position.blank);
        self.position.slide(grid, step);
        let tile = self.position.tiles[to].into();
        self.estimate += size.distance(to, tile);
        self.estimate -= size.distance(self.position.blank, tile);
    }
}
