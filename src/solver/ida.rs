//! Resumable IDA* on linear conflicts, for boards that have no pattern databases.

use super::{
    conflicts::Conflicts,
    grid::{Grid, Position},
    pruning::Pruner,
};
use crate::Move;

const NODES_PER_SLICE: usize = 30_000;

/// A node on the current path.
#[derive(Clone, Copy)]
struct Visit {
    blank: u8,
    /// A bit for each move that is still to be tried.
    untried: u8,
    /// The move being tried.
    step: u8,
    history: u16,
    estimate: i32,
}

pub(super) struct Ida {
    conflicts: Conflicts,
    tiles: Vec<u8>,
    ancestors: Vec<Visit>,
    current: Visit,
    /// Every shorter length has been ruled out.
    bound: usize,
}

impl Ida {
    pub fn new(grid: &Grid, start: &Position) -> Self {
        let conflicts = Conflicts::new(grid.shape);
        let bound = conflicts.estimate(start);
        let current = Visit::new(grid, Pruner::shared(), start.blank as u8, 0, bound as i32);
        Self { conflicts, tiles: start.tiles.clone(), ancestors: Vec::new(), current, bound }
    }

    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Does one slice, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        let pruner = Pruner::shared();
        let (tiles, home) = (&mut self.tiles[..], grid.shape.home as u8);
        let mut visit = self.current;
        for _ in 0..NODES_PER_SLICE {
            if visit.estimate == 0 {
                return Some(
                    self.ancestors.iter().map(|it| Move::ALL[usize::from(it.step)]).collect(),
                );
            }
            let blank = usize::from(visit.blank);
            if visit.untried != 0 {
                let step = visit.untried.trailing_zeros() as usize % 4;
                visit.untried &= visit.untried - 1;
                let target = grid.neighbours(blank)[step];
                let (farther, leavers) = self.conflicts.change(tiles, target.into(), blank);
                let estimate = visit.estimate + farther + 2 * leavers;
                if self.ancestors.len() + (estimate as usize) < self.bound {
                    (tiles[blank], tiles[usize::from(target)]) = (tiles[usize::from(target)], home);
                    self.ancestors.push(Visit { step: step as u8, ..visit });
                    visit = Visit::new(
                        grid,
                        pruner,
                        target,
                        pruner.after(visit.history)[step],
                        estimate,
                    );
                }
            } else if let Some(parent) = self.ancestors.pop() {
                let back = usize::from(parent.blank);
                (tiles[blank], tiles[back]) = (tiles[back], home);
                visit = parent;
            } else {
                self.bound += 2;
                visit = Visit::new(grid, pruner, visit.blank, 0, visit.estimate);
            }
        }
        self.current = visit;
        None
    }
}

impl Visit {
    #[inline(always)]
    fn new(grid: &Grid, pruner: &Pruner, blank: u8, history: u16, estimate: i32) -> Self {
        let untried = grid.legal(blank.into()) & pruner.allowed(history);
        Self { blank, untried, step: 0, history, estimate }
    }
}
