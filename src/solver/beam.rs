//! One pass of beam search: breadth first, keeping only the most promising boards of each level.

use std::{collections::TryReserveError, mem, task::Poll};

use super::{
    grid::{Grid, Position, zobrist},
    guide::Guide,
};
use crate::{Move, memory::filled};

const NODES_PER_SLICE: usize = 12_000;
/// A pass gives up after this many levels without a better score.
const PATIENCE: usize = 60;
const BUCKETS: usize = 128;

#[derive(Clone, Copy, Default)]
struct Node {
    hash: u32,
    score: i32,
    /// Four times the parent's place in its level, plus the move from there.
    origin: u32,
    /// Never more than the moves left.
    estimate: u16,
    blank: u8,
}

#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// Each node's board in turn.
    tiles: Vec<u8>,
}

pub(super) struct Beam {
    width: usize,
    /// Only paths shorter than this are of use.
    limit: usize,
    level: Level,
    /// The next level: first every child, then those that are kept.
    children: Vec<Node>,
    next: Level,
    /// How many nodes of the level have been expanded, and how many children then judged.
    expanded: usize,
    judged: usize,
    /// Children that score more than this are dropped.
    cutoff: i32,
    /// Recent hashes, each in the slot that its own low bits choose.
    seen: Vec<u32>,
    /// For each node of each past level, a bit for each move whose child was kept.
    kept: Vec<u8>,
    /// Where each level begins in `kept`.
    starts: Vec<usize>,
    /// The best node so far: its score, its level and its place there.
    best: (i32, usize, usize),
}

impl Beam {
    /// About how many bytes a pass needs for each unit of its width.
    pub fn bytes_per_node(cells: usize, limit: usize) -> usize {
        2 * cells + 5 * size_of::<Node>() + 32 + limit
    }

    /// Takes all the memory that the pass will need.
    pub fn new(
        guide: &Guide,
        start: &Position,
        width: usize,
        limit: usize,
    ) -> Result<Self, TryReserveError> {
        let cells = start.tiles.len();
        let mut beam = Self {
            width,
            limit,
            level: Level::default(),
            children: Vec::new(),
            next: Level::default(),
            expanded: 0,
            judged: 0,
            cutoff: 0,
            seen: filled(0, (4 * width).next_power_of_two().max(1 << 14))?,
            kept: Vec::new(),
            starts: vec![0],
            best: (0, 0, 0),
        };
        for level in [&mut beam.level, &mut beam.next] {
            level.nodes.try_reserve_exact(width)?;
            level.tiles.try_reserve_exact(width * cells)?;
        }
        beam.children.try_reserve_exact(3 * width + 1)?;
        beam.kept.try_reserve_exact(width * (limit + 1))?;
        let estimate = guide.conflicts.estimate(start) as u16;
        beam.level.nodes.push(Node { estimate, blank: start.blank as u8, ..Node::default() });
        beam.level.tiles.extend_from_slice(&start.tiles);
        Ok(beam)
    }

    /// Does one slice. Ends with a path to the goal or, failing that, to the best board it met.
    pub fn advance(&mut self, grid: &Grid, guide: &Guide) -> Poll<Vec<Move>> {
        const STEP: usize = 256;
        let mut work = 0;
        while work < NODES_PER_SLICE {
            if self.expanded < self.level.nodes.len() {
                work += self.expand(grid, guide, STEP);
            } else if self.judged < self.children.len() {
                work += self.judge(grid, STEP) / 4;
            } else if self.next.nodes.is_empty() || self.starts.len() > self.best.1 + PATIENCE {
                return Poll::Ready(self.path_to_best());
            } else {
                mem::swap(&mut self.level, &mut self.next);
                self.next.nodes.clear();
                self.next.tiles.clear();
                self.children.clear();
                self.starts.push(self.kept.len());
                (self.expanded, self.judged) = (0, 0);
            }
            if self.best.0 == i32::MIN {
                return Poll::Ready(self.path_to_best());
            }
        }
        Poll::Pending
    }

    /// Lists the children of up to `most` nodes, and returns how many nodes that was.
    #[inline(never)]
    fn expand(&mut self, grid: &Grid, guide: &Guide, most: usize) -> usize {
        let (cells, depth) = (grid.shape.size.cells(), self.starts.len());
        let (first, end) = (self.expanded, self.level.nodes.len().min(self.expanded + most));
        for index in first..end {
            let (node, tiles) =
                (self.level.nodes[index], &self.level.tiles[index * cells..][..cells]);
            let back = u8::from(depth > 1) << ((node.origin % 4) ^ 1);
            let (blank, mut moves) =
                (usize::from(node.blank), grid.legal(node.blank.into()) & !back);
            while moves != 0 {
                let step = moves.trailing_zeros() as usize % 4;
                moves &= moves - 1;
                let target = usize::from(grid.neighbours(blank)[step]);
                let (estimate, score) = guide.change(tiles, target, blank);
                let estimate = (i32::from(node.estimate) + estimate) as u16;
                if depth + usize::from(estimate) < self.limit {
                    let tile = tiles[target].into();
                    self.children.push(Node {
                        hash: node.hash ^ (zobrist(tile, target) ^ zobrist(tile, blank)) as u32,
                        score: if estimate == 0 { i32::MIN } else { node.score + score },
                        origin: (4 * index + step) as u32,
                        estimate,
                        blank: target as u8,
                    });
                }
            }
            self.kept.push(0);
        }
        self.expanded = end;
        if end == self.level.nodes.len() {
            self.cutoff = cutoff(&self.children, self.width);
        }
        end - first
    }

    /// Keeps or drops up to `most` children, and returns how many that was.
    #[inline(never)]
    fn judge(&mut self, grid: &Grid, most: usize) -> usize {
        let (cells, depth) = (grid.shape.size.cells(), self.starts.len());
        let (first, end) = (self.judged, self.children.len().min(self.judged + most));
        for &child in &self.children[first..end] {
            let slot = child.hash as usize & (self.seen.len() - 1);
            let place = self.next.nodes.len();
            if child.rank() > self.cutoff
                || place == self.width
                || mem::replace(&mut self.seen[slot], child.hash) == child.hash
            {
                continue;
            }
            let parent = child.origin as usize / 4;
            self.kept[self.starts[depth - 1] + parent] |= 1 << (child.origin % 4);
            self.next.nodes.push(child);
            self.next.tiles.extend_from_slice(&self.level.tiles[parent * cells..][..cells]);
            let blank = self.level.nodes[parent].blank.into();
            self.next.tiles[place * cells..].swap(blank, child.blank.into());
            if child.score < self.best.0 {
                self.best = (child.score, depth, place);
            }
        }
        self.judged = end;
        end - first
    }

    /// Children keep their parents' order, so a node's place is that of its bit in the level above.
    fn path_to_best(&self) -> Vec<Move> {
        let (_, depth, mut place) = self.best;
        let mut path = vec![Move::Up; depth];
        for (step, &start) in path.iter_mut().zip(&self.starts).rev() {
            let (kept, mut parent) = (&self.kept[start..], 0);
            while place >= kept[parent].count_ones() as usize {
                place -= kept[parent].count_ones() as usize;
                parent += 1;
            }
            let moves = (0..place).fold(kept[parent], |moves, _| moves & (moves - 1));
            (*step, place) = (Move::ALL[moves.trailing_zeros() as usize], parent);
        }
        path
    }
}

impl Node {
    /// The score, with ties broken at random.
    #[inline(always)]
    fn rank(&self) -> i32 {
        self.score.max(i32::MIN / 32) * 16 + (self.hash >> 28) as i32
    }
}

/// The highest rank that lets through no more than about `width` children.
#[inline(never)]
fn cutoff(children: &[Node], width: usize) -> i32 {
    let (mut low, mut high) = (i32::MAX, i32::MIN);
    for child in children {
        (low, high) = (low.min(child.rank()), high.max(child.rank()));
    }
    if children.len() <= width {
        return high;
    }
    let shift = ((high - low) as u32 / BUCKETS as u32 * 2 + 1).ilog2();
    let mut counts = [0; BUCKETS];
    for child in children {
        counts[((child.rank() - low) >> shift) as usize % BUCKETS] += 1;
    }
    let mut total = 0;
    let whole = counts.iter().take_while(|&&count| {
        total += count;
        total <= width
    });
    low + ((whole.count().max(1) as i32) << shift) - 1
}
