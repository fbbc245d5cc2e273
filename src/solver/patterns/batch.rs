//! Expands a batch of IDA* nodes at once.
//!
//! A plain depth-first search waits for a cache miss, and then mispredicts a branch, at nearly
//! every node. Here each stage is a short loop over independent nodes, so the processor overlaps
//! their look-ups. A loop drops a child by not counting it, which leaves no branch to predict.

use super::{
    MAX_CELLS, PATTERNS,
    database::{Database, Placement},
};
use crate::solver::{grid::Grid, pruning::MovePruner};

pub(super) const MAX_PARENTS: usize = 64;
/// A child is numbered four times its parent's place in the batch, plus its move. That fits a byte.
pub(super) const MAX_CHILDREN: usize = 4 * MAX_PARENTS;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The board, with four bits for each cell.
    pub tiles: u64,
    /// The first 31 moves from the root, two bits each, after a leading 1.
    pub prefix: u64,
    /// The state of each pattern in each of the two partitions.
    pub placements: [[Placement; PATTERNS]; 2],
    /// For each partition, half of `bound - f`: how many more moves may raise its estimate.
    pub slack: [u8; 2],
    pub depth: u8,
    pub blank: u8,
    pub pruner_state: u16,
}

/// The working memory of one expansion.
pub(super) struct Batch {
    parents: [Node; MAX_PARENTS],
    /// The first `count` are the numbers of the children that have not been cut off.
    children: [u8; MAX_CHILDREN + 3],
    count: usize,
    /// By partition and then by a child's number: the one placement that its move changes, and its
    /// slack.
    placements: [[Placement; MAX_CHILDREN]; 2],
    slack: [[u8; MAX_CHILDREN]; 2],
    /// In step with `children`: each one's entry in the database, and the word that holds it.
    entries: [usize; MAX_CHILDREN],
    words: [u64; MAX_CHILDREN],
}

impl Batch {
    pub fn new() -> Self {
        Self {
            parents: [Node::default(); MAX_PARENTS],
            children: [0; MAX_CHILDREN + 3],
            count: 0,
            placements: [[Placement::default(); MAX_CHILDREN]; 2],
            slack: [[0; MAX_CHILDREN]; 2],
            entries: [0; MAX_CHILDREN],
            words: [0; MAX_CHILDREN],
        }
    }

    /// Replaces the first `parents` nodes of `stack` by those of their children that are within the
    /// bound, and returns how many there are. Children at `relaxed_depth` get one more unit of
    /// slack.
    pub fn expand(
        &mut self,
        grid: &Grid,
        database: &Database,
        stack: &mut [Node],
        parents: usize,
        relaxed_depth: u8,
    ) -> usize {
        let pruner = MovePruner::shared();
        self.parents[..parents].copy_from_slice(&stack[..parents]);
        self.list_children(grid, pruner, parents);
        self.cut_off(database, 0);
        self.cut_off(database, 1);
        self.write_children(database, pruner, stack, grid.shape.home, relaxed_depth);
        self.count
    }

    /// Lists a child for each move that is legal and that the pruner allows.
    #[inline(never)]
    fn list_children(&mut self, grid: &Grid, pruner: &MovePruner, parents: usize) {
        /// For each set of moves, its members, a byte each with the first lowest.
        const MEMBERS: [u32; 16] = [
            0, 0, 1, 0x100, 2, 0x200, 0x201, 0x2_0100, 3, 0x300, 0x301, 0x3_0100, 0x302, 0x3_0200,
            0x3_0201, 0x302_0100,
        ];
        let mut count = 0;
        for place in 0..parents {
            let parent = &self.parents[place % MAX_PARENTS];
            let moves = grid.legal_moves(parent.blank.into()) & pruner.allowed(parent.pruner_state);
            let children = MEMBERS[usize::from(moves) % 16] + place as u32 * 0x0404_0404;
            let (at, list) = (count % MAX_CHILDREN, &mut self.children);
            [list[at], list[at + 1], list[at + 2], list[at + 3]] = children.to_le_bytes();
            count += moves.count_ones() as usize;
        }
        self.count = count;
    }

    /// Drops the children whose estimate in one partition takes them over the bound.
    #[inline(never)]
    fn cut_off(&mut self, database: &Database, partition: usize) {
        let (lookup, count) = (&database.lookups[partition], self.count.min(MAX_CHILDREN));
        let (placements, slack) = (&mut self.placements[partition], &mut self.slack[partition]);
        for index in 0..count {
            let child = usize::from(self.children[index]);
            let parent = &self.parents[child / 4];
            let slide = &lookup.slides[parent.slide_to(child)];
            let (pattern, which) = &lookup.by_tile[parent.tile_in(slide.target)];
            let before = parent.placements[partition][usize::from(*which)];
            (placements[child], self.entries[index]) = database.slide(pattern, before, slide);
        }
        // This loop only loads, so that as many cache misses as possible are under way at once.
        let bits = &*database.bits;
        for index in 0..count {
            self.words[index] = bits[self.entries[index] / 64];
        }
        let mut kept = 0;
        for index in 0..count {
            let child = usize::from(self.children[index]);
            let bit = (self.words[index] >> (self.entries[index] % 64)) as u32 & 1;
            let rose = placements[child].correct(bit);
            let (left, is_over) = self.parents[child / 4].slack[partition].overflowing_sub(rose);
            slack[child] = left;
            self.children[kept % MAX_CHILDREN] = child as u8;
            kept += usize::from(!is_over);
        }
        self.count = kept;
    }

    #[inline(never)]
    fn write_children(
        &self,
        database: &Database,
        pruner: &MovePruner,
        stack: &mut [Node],
        home: usize,
        relaxed_depth: u8,
    ) {
        for (index, node) in stack[..self.count].iter_mut().enumerate() {
            let child = usize::from(self.children[index % MAX_CHILDREN]);
            let (parent, step) = (&self.parents[child / 4], child % 4);
            let target = database.lookups[0].slides[parent.slide_to(child)].target;
            let (tile, depth) = (parent.tile_in(target), parent.depth + 1);
            let (swap, extra) = ((tile ^ home) as u64, u8::from(depth == relaxed_depth));
            // Wasm would copy the whole array by a call, which is slower than six loads and stores.
            let [[a, b, c], [d, e, f]] = parent.placements;
            *node = Node {
                tiles: parent.tiles ^ swap << (4 * target) ^ swap << (4 * parent.blank),
                prefix: if depth < 32 { parent.prefix << 2 | step as u64 } else { parent.prefix },
                placements: [[a, b, c], [d, e, f]],
                slack: [self.slack[0][child] + extra, self.slack[1][child] + extra],
                depth,
                blank: target,
                pruner_state: pruner.after(parent.pruner_state, step),
            };
            let [first, second] = &database.lookups;
            node.placements[0][usize::from(first.by_tile[tile].1)] = self.placements[0][child];
            node.placements[1][usize::from(second.by_tile[tile].1)] = self.placements[1][child];
        }
    }
}

impl Node {
    /// The index in `Lookup::slides` of the move that leads to a child.
    #[inline(always)]
    fn slide_to(&self, child: usize) -> usize {
        usize::from(self.blank) % MAX_CELLS * 4 + child % 4
    }

    #[inline(always)]
    fn tile_in(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell)) as usize % 16
    }
}
