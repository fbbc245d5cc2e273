//! IDA* on a pattern database.
//!
//! The last iteration of IDA* would cost as much as all the others, only to find a path. So each
//! iteration relaxes its bound by two moves for the nodes past about half way, which are few. That
//! usually finds a path of the next length early, and the end of the iteration proves it shortest.

use std::sync::Arc;

use super::{
    batch::{Batch, MAX_CHILDREN, MAX_PARENTS, Node},
    database::Database,
};
use crate::{
    Move,
    solver::{
        grid::{Grid, Position},
        pruning::MovePruner,
    },
};

const BATCHES_PER_SLICE: usize = 200;

pub(in crate::solver) struct PatternIdaStar {
    database: Arc<Database>,
    /// The moves that are known to begin a shortest path. The search starts from `root`, the
    /// position after them.
    path: Vec<Move>,
    root: Position,
    /// The length that this iteration looks for. Every shorter one has been ruled out.
    bound: usize,
    /// The [`Node::prefix`] of a path that is two moves over the bound, once one is found.
    next_best: Option<u64>,
    /// The first `height` nodes are still to be expanded. The rest is room for their children.
    stack: Vec<Node>,
    height: usize,
}

impl PatternIdaStar {
    /// `bound` must be a lower bound, and have the same parity as the start's distance.
    pub fn new(database: Arc<Database>, start: &Position, bound: usize) -> Self {
        let (root, stack) = (start.clone(), vec![Node::default(); MAX_CHILDREN]);
        let mut search =
            Self { database, path: Vec::new(), root, bound, next_best: None, stack, height: 0 };
        search.begin_iteration();
        search
    }

    pub fn lower_bound(&self) -> usize {
        self.bound
    }

    /// Does one slice, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        let mut batch = Batch::new();
        for _ in 0..BATCHES_PER_SLICE {
            if self.path.len() == self.bound {
                return Some(self.path.clone());
            }
            if let Some(prefix) = self.expand_batch(grid, &mut batch) {
                self.commit_to(grid, prefix);
                self.begin_iteration();
            } else if self.height == 0 {
                self.bound += 2;
                if let Some(prefix) = self.next_best {
                    self.commit_to(grid, prefix);
                }
                self.begin_iteration();
            }
        }
        None
    }

    /// Expands the top of the stack. Returns the prefix of a path within the bound, if it finds
    /// one.
    fn expand_batch(&mut self, grid: &Grid, batch: &mut Batch) -> Option<u64> {
        let goal = 0xfedc_ba98_7654_3210 & u64::MAX >> (64 - 4 * self.root.tiles.len());
        let moves_left = self.bound - self.path.len();
        let is_relaxed = self.next_best.is_none() && self.path.is_empty();
        let relaxed_depth = if is_relaxed { (moves_left * 15 / 32) as u8 } else { 0 };

        let rest = self.height.saturating_sub(MAX_PARENTS);
        self.stack.resize(self.stack.len().max(rest + MAX_CHILDREN), Node::default());
        let top = &mut self.stack[rest..];
        let count = batch.expand(grid, &self.database, top, self.height - rest, relaxed_depth);
        self.height = rest + count;

        for node in &top[..count] {
            if node.tiles != goal {
                continue;
            }
            if usize::from(node.depth) == moves_left {
                return Some(node.prefix);
            }
            self.next_best = Some(node.prefix);
        }
        None
    }

    /// Moves the root along the prefix of a shortest path. A node has no room for its whole path,
    /// and searching again for the rest costs next to nothing.
    fn commit_to(&mut self, grid: &Grid, prefix: u64) {
        for place in (0..prefix.ilog2() / 2).rev() {
            let step = Move::ALL[(prefix >> (2 * place)) as usize % 4];
            self.root.slide(grid, step);
            self.path.push(step);
        }
    }

    /// Puts the root on the stack, and raises the bound to the root's estimate if that is higher.
    fn begin_iteration(&mut self) {
        let mut root = Node { prefix: 1, blank: self.root.blank as u8, ..Node::default() };
        root.pruner_state = MovePruner::shared().start(self.database.shape.size, &self.root);
        for (cell, &tile) in self.root.tiles.iter().enumerate() {
            root.tiles |= u64::from(tile) << (4 * cell);
        }
        let mut estimates = [self.path.len(); 2];
        for (partition, lookup) in self.database.lookups.iter().enumerate() {
            for (index, pattern) in lookup.patterns.iter().enumerate() {
                let (placement, distance) = self.database.look_up(lookup, pattern, &self.root);
                root.placements[partition][index] = placement;
                estimates[partition] += distance;
            }
            self.bound = self.bound.max(estimates[partition]);
        }
        root.slack = estimates.map(|estimate| (self.bound - estimate) as u8 / 2);
        (self.stack[0], self.height, self.next_best) = (root, 1, None);
    }
}
