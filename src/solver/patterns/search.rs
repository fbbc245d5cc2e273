//! IDA* on pattern databases, a batch of nodes at a time.
//!
//! A plain depth-first search waits for a cache miss and then mispredicts a branch at nearly every
//! node. Here each stage is a short loop over independent nodes, and drops those that fail by not
//! counting them, so the processor overlaps the look-ups and has nothing to guess.

use std::sync::Arc;

use super::{
    MAX_CELLS, PATTERNS,
    tables::{Placement, Tables},
};
use crate::{
    Move,
    solver::{
        grid::{Grid, Position},
        pruning::Pruner,
    },
};

const BATCH: usize = 64;
/// A child is numbered four times its parent's place in the batch, plus its move: one byte.
const CHILDREN: usize = 4 * BATCH;
const BATCHES_PER_SLICE: usize = 300;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits a cell. The blank's are 0.
    tiles: u64,
    /// A 1, then the first moves from the root, two bits each, for as long as they fit.
    opening: u64,
    placements: [[Placement; PATTERNS]; 2],
    /// How many more times each view's estimate may rise within the bound.
    slack: [u8; 2],
    moves_left: u8,
    blank: u8,
    history: u16,
}

pub(in crate::solver) struct PatternSearch {
    tables: Arc<Tables>,
    /// The moves that are known to begin a shortest path, and the position after them.
    path: Vec<Move>,
    root: Position,
    /// Every shorter length has been ruled out.
    bound: usize,
    stack: Vec<Node>,
}

impl PatternSearch {
    /// `bound` must be a lower bound of the right parity.
    pub fn new(tables: Arc<Tables>, start: &Position, bound: usize) -> Self {
        let mut search =
            Self { tables, path: Vec::new(), root: start.clone(), bound, stack: Vec::new() };
        search.restart();
        search
    }

    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Does one slice, and returns a shortest path if it finds one.
    #[inline(never)]
    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Move>> {
        let pruner = Pruner::shared();
        let mut batch = Batch::new();
        for _ in 0..BATCHES_PER_SLICE {
            if self.path.len() == self.bound {
                return Some(self.path.clone());
            }
            let rest = self.stack.len().saturating_sub(BATCH);
            let count = self.stack.len() - rest;
            batch.parents[..count].copy_from_slice(&self.stack[rest..]);
            self.stack.truncate(rest);

            batch.list_moves(grid, pruner, count);
            batch.filter(&self.tables, 0);
            batch.filter(&self.tables, 1);
            if let Some(opening) = batch.push(&self.tables, pruner, &mut self.stack) {
                self.follow(grid, opening);
            } else if self.stack.is_empty() {
                self.bound += 2;
                self.restart();
            }
        }
        None
    }

    fn restart(&mut self) {
        let mut node = Node { opening: 1, blank: self.root.blank as u8, ..Node::default() };
        for (cell, &tile) in self.root.tiles.iter().enumerate() {
            node.tiles |= u64::from(if cell == self.root.blank { 0 } else { tile }) << (4 * cell);
        }
        let mut estimates = [0; 2];
        for (side, view) in self.tables.views.iter().enumerate() {
            for (index, pattern) in view.patterns.iter().enumerate() {
                let (placement, distance) = self.tables.locate(view, pattern, &self.root);
                node.placements[side][index] = placement;
                estimates[side] += distance;
            }
            self.bound = self.bound.max(self.path.len() + estimates[side]);
        }
        let moves_left = self.bound - self.path.len();
        node.moves_left = moves_left as u8;
        node.slack = estimates.map(|estimate| ((moves_left - estimate) / 2) as u8);
        self.stack.clear();
        self.stack.push(node);
    }

    /// Commits to the opening of a solution. Finding the rest again costs next to nothing.
    fn follow(&mut self, grid: &Grid, opening: u64) {
        for place in (0..opening.ilog2() / 2).rev() {
            let step = Move::ALL[(opening >> (2 * place)) as usize % 4];
            self.root.slide(grid, step);
            self.path.push(step);
        }
        self.restart();
    }
}

struct Batch {
    parents: [Node; BATCH],
    /// The children that are still within the bound, and how many they are.
    alive: [u8; CHILDREN],
    count: usize,
    /// By view, then by child: the placement that the move changes, and the slack after it.
    placements: [[Placement; CHILDREN]; 2],
    slack: [[u8; CHILDREN]; 2],
    /// In step with `alive`: each child's entry in the tables, and the word that holds it.
    entries: [usize; CHILDREN],
    words: [u64; CHILDREN],
}

impl Batch {
    fn new() -> Self {
        Self {
            parents: [Node::default(); BATCH],
            alive: [0; CHILDREN],
            count: 0,
            placements: [[Placement::default(); CHILDREN]; 2],
            slack: [[0; CHILDREN]; 2],
            entries: [0; CHILDREN],
            words: [0; CHILDREN],
        }
    }

    /// Begins with the moves that are legal and not duplicates.
    #[inline(never)]
    fn list_moves(&mut self, grid: &Grid, pruner: &Pruner, parents: usize) {
        /// For each set of moves, its members, a byte each.
        const MEMBERS: [u32; 16] = [
            0, 0, 1, 0x100, 2, 0x200, 0x201, 0x2_0100, 3, 0x300, 0x301, 0x3_0100, 0x302, 0x3_0200,
            0x3_0201, 0x302_0100,
        ];
        let mut count = 0;
        for (index, parent) in self.parents[..parents].iter().enumerate() {
            let moves = grid.legal(parent.blank.into()) & pruner.allowed(parent.history);
            let children = MEMBERS[usize::from(moves) % 16] + index as u32 * 0x0404_0404;
            if let Some(room) = self.alive[count..].first_chunk_mut() {
                *room = children.to_le_bytes();
            }
            count += moves.count_ones() as usize;
        }
        self.count = count;
    }

    /// Keeps the children that one view finds within the bound.
    #[inline(never)]
    fn filter(&mut self, tables: &Tables, side: usize) {
        let (view, count) = (&tables.views[side], self.count.min(CHILDREN));
        let (placements, slack) = (&mut self.placements[side], &mut self.slack[side]);
        for index in 0..count {
            let child = usize::from(self.alive[index]);
            let parent = &self.parents[child / 4];
            let slide = &view.slides[parent.slide(child)];
            let (pattern, slot) = &view.by_tile[parent.tile_in(slide.target)];
            let before = parent.placements[side][usize::from(*slot)];
            (placements[child], self.entries[index]) = tables.slide(pattern, before, slide);
        }
        // The less that this loop does, the more cache misses are under way at once.
        let bits = &tables.bits[..];
        for index in 0..count {
            self.words[index] = bits[self.entries[index] / 64];
        }
        let mut kept = 0;
        for index in 0..count {
            let child = usize::from(self.alive[index]);
            let bit = (self.words[index] >> (self.entries[index] % 64)) as u32 & 1;
            let left =
                self.parents[child / 4].slack[side].wrapping_sub(placements[child].correct(bit));
            slack[child] = left;
            self.alive[kept % CHILDREN] = child as u8;
            kept += usize::from(left != u8::MAX);
        }
        self.count = kept;
    }

    /// Makes nodes of the children, unless one is the goal: then it returns that one's opening.
    #[inline(never)]
    fn push(&self, tables: &Tables, pruner: &Pruner, stack: &mut Vec<Node>) -> Option<u64> {
        for &child in &self.alive[..self.count] {
            let child = usize::from(child);
            let (parent, step) = (&self.parents[child / 4], child % 4);
            let has_room = parent.opening >> 62 == 0;
            let opening = if has_room { parent.opening << 2 | step as u64 } else { parent.opening };
            // Within the bound and with no move left, the estimate is 0.
            if parent.moves_left == 1 {
                return Some(opening);
            }
            let target = tables.views[0].slides[parent.slide(child)].target;
            let tile = parent.tile_in(target);
            stack.push(Node {
                tiles: parent.tiles
                    ^ (tile as u64) << (4 * target)
                    ^ (tile as u64) << (4 * parent.blank),
                opening,
                placements: parent.placements,
                slack: [self.slack[0][child], self.slack[1][child]],
                moves_left: parent.moves_left - 1,
                blank: target,
                history: pruner.after(parent.history)[step],
            });
            let placements = &mut stack.last_mut()?.placements;
            placements[0][usize::from(tables.views[0].by_tile[tile].1)] = self.placements[0][child];
            placements[1][usize::from(tables.views[1].by_tile[tile].1)] = self.placements[1][child];
        }
        None
    }
}

impl Node {
    /// The index of a child's move in a view's slides.
    #[inline(always)]
    fn slide(&self, child: usize) -> usize {
        usize::from(self.blank) % MAX_CELLS * 4 + child % 4
    }

    #[inline(always)]
    fn tile_in(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell)) as usize % 16
    }
}
