//! Expands many nodes at once.
//!
//! A plain depth-first search waits for a cache miss and then mispredicts a branch at nearly every
//! node. Here each stage is a short loop over independent nodes, and drops those that fail by not
//! counting them, so the processor overlaps the look-ups and has nothing to guess.

use super::{
    MAX_CELLS, PATTERNS,
    tables::{Placement, Tables},
};
use crate::solver::{grid::Grid, pruning::Pruner};

pub(super) const BATCH: usize = 64;
/// A child is numbered four times its parent's place in the batch, plus its move: one byte.
pub(super) const CHILDREN: usize = 4 * BATCH;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Four bits a cell.
    pub tiles: u64,
    /// A 1, then the first moves from the root, two bits each, for as long as they fit.
    pub opening: u64,
    pub placements: [[Placement; PATTERNS]; 2],
    /// How many more times each view's estimate may rise within the bound.
    pub slack: [u8; 2],
    pub depth: u8,
    pub blank: u8,
    pub history: u16,
}

pub(super) struct Batch {
    parents: [Node; BATCH],
    /// The children that are still within the bound, and how many they are.
    alive: [u8; CHILDREN + 3],
    count: usize,
    /// By view, then by child: the placement that the move changes, and the slack after it.
    placements: [[Placement; CHILDREN]; 2],
    slack: [[u8; CHILDREN]; 2],
    /// In step with `alive`: each child's entry in the tables, and the word that holds it.
    entries: [usize; CHILDREN],
    words: [u64; CHILDREN],
}

impl Batch {
    pub fn new() -> Self {
        Self {
            parents: [Node::default(); BATCH],
            alive: [0; CHILDREN + 3],
            count: 0,
            placements: [[Placement::default(); CHILDREN]; 2],
            slack: [[0; CHILDREN]; 2],
            entries: [0; CHILDREN],
            words: [0; CHILDREN],
        }
    }

    /// Writes the children that are within the bound to `stack`, in place of the parents there, and
    /// returns their number. Children at `lenient_depth` get one more unit of slack.
    pub fn expand(
        &mut self,
        grid: &Grid,
        tables: &Tables,
        stack: &mut [Node],
        parents: usize,
        lenient_depth: u8,
    ) -> usize {
        let pruner = Pruner::shared();
        self.parents[..parents].copy_from_slice(&stack[..parents]);
        self.list_moves(grid, pruner, parents);
        self.filter(tables, 0);
        self.filter(tables, 1);
        self.write(tables, pruner, stack, grid.shape.home, lenient_depth);
        self.count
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
        for index in 0..parents {
            let parent = &self.parents[index % BATCH];
            let moves = grid.legal(parent.blank.into()) & pruner.allowed(parent.history);
            let children = MEMBERS[usize::from(moves) % 16] + index as u32 * 0x0404_0404;
            let [first, second, third, fourth] = children.to_le_bytes();
            let at = count % CHILDREN;
            (self.alive[at], self.alive[at + 1], self.alive[at + 2], self.alive[at + 3]) =
                (first, second, third, fourth);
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
        let bits = &*tables.bits;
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

    #[inline(never)]
    fn write(
        &self,
        tables: &Tables,
        pruner: &Pruner,
        stack: &mut [Node],
        home: usize,
        lenient_depth: u8,
    ) {
        let mut index = 0;
        while index < self.count {
            let (child, node) = (usize::from(self.alive[index % CHILDREN]), &mut stack[index]);
            index += 1;
            let (parent, step) = (&self.parents[child / 4], child % 4);
            let target = tables.views[0].slides[parent.slide(child)].target;
            let (tile, depth) = (parent.tile_in(target), parent.depth + 1);
            let (swap, extra) = ((tile ^ home) as u64, u8::from(depth == lenient_depth));
            *node = Node {
                tiles: parent.tiles ^ swap << (4 * target) ^ swap << (4 * parent.blank),
                opening: if depth < 32 {
                    parent.opening << 2 | step as u64
                } else {
                    parent.opening
                },
                placements: parent.placements,
                slack: [self.slack[0][child] + extra, self.slack[1][child] + extra],
                depth,
                blank: target,
                history: pruner.after(parent.history)[step],
            };
            node.placements[0][usize::from(tables.views[0].by_tile[tile].1)] =
                self.placements[0][child];
            node.placements[1][usize::from(tables.views[1].by_tile[tile].1)] =
                self.placements[1][child];
        }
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
