//! IDA* on pattern databases.
//!
//! The last iteration would cost as much as all the others, only to find a path. So each iteration
//! lets nodes past about half way, which are few, exceed the bound by two. That usually finds a
//! path of the next length on the way, and the end of the iteration then proves it shortest.

use std::sync::Arc;

use super::{
    batch::{BATCH, Batch, CHILDREN, Node},
    tables::Tables,
};
use crate::{
    Move,
    solver::grid::{Grid, Position},
};

const BATCHES_PER_SLICE: usize = 200;

pub(in crate::solver) struct PatternSearch {
    tables: Arc<Tables>,
    /// The moves that are known to begin a shortest path, and the position after them.
    path: Vec<Move>,
    root: Position,
    /// Every shorter length has been ruled out.
    bound: usize,
    /// The opening of a path that is two moves over the bound.
    runner_up: Option<u64>,
    /// The nodes still to be expanded, up to `height`.
    stack: Vec<Node>,
    height: usize,
}

impl PatternSearch {
    /// `bound` must be a lower bound of the right parity.
    pub fn new(tables: Arc<Tables>, start: &Position, bound: usize) -> Self {
        let (root, stack) = (start.clone(), vec![Node::default(); CHILDREN]);
        let mut search =
            Self { tables, path: Vec::new(), root, bound, runner_up: None, stack, height: 0 };
        search.restart();
        search
    }

    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Does one slice, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        let goal = 0xfedc_ba98_7654_3210 & u64::MAX >> (64 - 4 * self.root.tiles.len());
        let mut batch = Batch::new();
        for _ in 0..BATCHES_PER_SLICE {
            let moves_left = self.bound - self.path.len();
            if moves_left == 0 {
                return Some(self.path.clone());
            }
            let is_lenient = self.runner_up.is_none() && self.path.is_empty();
            let lenient_depth = if is_lenient { moves_left * 15 / 32 } else { 0 };
            let rest = self.height.saturating_sub(BATCH);
            self.stack.resize(self.stack.len().max(rest + CHILDREN), Node::default());
            let top = &mut self.stack[rest..];
            let count =
                batch.expand(grid, &self.tables, top, self.height - rest, lenient_depth as u8);
            self.height = rest + count;

            let mut shortest = None;
            for node in &top[..count] {
                if node.tiles == goal {
                    let is_within_bound = usize::from(node.depth) == moves_left;
                    *(if is_within_bound { &mut shortest } else { &mut self.runner_up }) =
                        Some(node.opening);
                }
            }
            if shortest.is_some() || self.height == 0 {
                self.bound += if shortest.is_some() { 0 } else { 2 };
                if let Some(opening) = shortest.or(self.runner_up) {
                    self.follow(grid, opening);
                }
                self.restart();
            }
        }
        None
    }

    /// Commits to the opening of a shortest path. Finding the rest again costs next to nothing.
    fn follow(&mut self, grid: &Grid, opening: u64) {
        for place in (0..opening.ilog2() / 2).rev() {
            let step = Move::ALL[(opening >> (2 * place)) as usize % 4];
            self.root.slide(grid, step);
            self.path.push(step);
        }
    }

    fn restart(&mut self) {
        let mut node = Node { opening: 1, blank: self.root.blank as u8, ..Node::default() };
        for (cell, &tile) in self.root.tiles.iter().enumerate() {
            node.tiles |= u64::from(tile) << (4 * cell);
        }
        let mut estimates = [self.path.len(); 2];
        for (side, view) in self.tables.views.iter().enumerate() {
            for (index, pattern) in view.patterns.iter().enumerate() {
                let (placement, distance) = self.tables.locate(view, pattern, &self.root);
                node.placements[side][index] = placement;
                estimates[side] += distance;
            }
            self.bound = self.bound.max(estimates[side]);
        }
        node.slack = [(self.bound - estimates[0]) as u8 / 2, (self.bound - estimates[1]) as u8 / 2];
        (self.stack[0], self.height, self.runner_up) = (node, 1, None);
    }
}
