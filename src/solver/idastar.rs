//! IDA* on linear conflicts, for boards that have no pattern database.
//!
//! The depth-first search keeps its own stack, so that it can stop at the end of a slice.

use super::{
    grid::{Grid, Position},
    linear_conflicts::LinearConflicts,
    pruning::MovePruner,
};
use crate::Move;

const NODES_PER_SLICE: usize = 30_000;

/// A node on the current path.
#[derive(Clone, Copy)]
struct Node {
    blank: u8,
    /// A bit for each move that is still to be tried.
    untried: u8,
    /// The move that is being tried.
    step: Move,
    pruner_state: u16,
    estimate: i32,
}

pub(super) struct IdaStar {
    heuristic: LinearConflicts,
    /// The board of `current`.
    tiles: Vec<u8>,
    ancestors: Vec<Node>,
    current: Node,
    /// The length that this iteration looks for. Every shorter one has been ruled out.
    bound: usize,
}

impl IdaStar {
    pub fn new(grid: &Grid, start: &Position) -> Self {
        let heuristic = LinearConflicts::new(grid.shape);
        let bound = heuristic.estimate(start);
        let (pruner, blank) = (MovePruner::shared(), start.blank as u8);
        let current =
            Node::new(grid, pruner, blank, pruner.start(grid.shape.size, start), bound as i32);
        Self { heuristic, tiles: start.tiles.clone(), ancestors: Vec::new(), current, bound }
    }

    pub fn lower_bound(&self) -> usize {
        self.bound
    }

    /// Does one slice, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        let (pruner, tiles) = (MovePruner::shared(), &mut self.tiles[..]);
        let mut node = self.current;
        for _ in 0..NODES_PER_SLICE {
            if node.estimate == 0 {
                return Some(self.ancestors.iter().map(|ancestor| ancestor.step).collect());
            }
            let blank = usize::from(node.blank);
            if node.untried != 0 {
                // Try the next move, and go down it if its f is within the bound.
                let step = node.untried.trailing_zeros() as usize % 4;
                node.untried &= node.untried - 1;
                let target = grid.neighbours(blank)[step];
                let estimate = node.estimate + self.heuristic.change(tiles, target.into(), blank);
                if self.ancestors.len() + (estimate as usize) < self.bound {
                    tiles.swap(blank, target.into());
                    self.ancestors.push(Node { step: Move::ALL[step], ..node });
                    let state = pruner.after(node.pruner_state, step);
                    node = Node::new(grid, pruner, target, state, estimate);
                }
            } else if let Some(parent) = self.ancestors.pop() {
                tiles.swap(blank, parent.blank.into());
                node = parent;
            } else {
                // The iteration has failed. All solutions have one parity, so skip a length.
                self.bound += 2;
                node = Node::new(grid, pruner, node.blank, node.pruner_state, node.estimate);
            }
        }
        self.current = node;
        None
    }
}

impl Node {
    #[inline(always)]
    fn new(grid: &Grid, pruner: &MovePruner, blank: u8, pruner_state: u16, estimate: i32) -> Self {
        let untried = grid.legal_moves(blank.into()) & pruner.allowed(pruner_state);
        Self { blank, untried, step: Move::Up, pruner_state, estimate }
    }
}
