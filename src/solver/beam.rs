//! One pass of beam search: breadth first, keeping only the most promising boards of each level.

use std::{mem, task::Poll};

use super::{
    grid::{Grid, Position, zobrist},
    ranking::Ranking,
};
use crate::{
    Move,
    memory::{Refused, filled},
};

const NODES_PER_SLICE: usize = 8_000;
/// A pass gives up after this many levels without a better score.
const PATIENCE: usize = 60;
const CHUNK: usize = 256;
/// Scores count from the start's. This one is below any other.
const SOLVED: i32 = -1 << 20;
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

struct Level {
    nodes: Box<[Node]>,
    /// How many of the nodes are in use.
    count: usize,
    /// Each node's board in turn. Children have none until they are kept.
    tiles: Box<[u8]>,
}

pub(super) struct Beam {
    /// Only paths shorter than this are of use.
    limit: usize,
    level: Level,
    /// The next level: first every child, then those that are kept.
    children: Level,
    next: Level,
    /// How many nodes of the level have been expanded, and how many children then judged.
    expanded: usize,
    judged: usize,
    /// Children that score more than this are dropped.
    cutoff: i32,
    /// Recent hashes, each in the slot that its own low bits choose.
    seen: Box<[u32]>,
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
        ranking: &Ranking,
        start: &Position,
        width: usize,
        limit: usize,
    ) -> Result<Self, Refused> {
        let cells = start.tiles.len();
        let mut beam = Self {
            limit,
            level: Level::new(width, cells)?,
            children: Level::new(3 * width + 1, 0)?,
            next: Level::new(width, cells)?,
            expanded: 0,
            judged: 0,
            cutoff: 0,
            seen: filled(0, (4 * width).next_power_of_two().max(1 << 14))?,
            kept: Vec::new(),
            starts: vec![0],
            best: (0, 0, 0),
        };
        beam.kept.try_reserve_exact(width * (limit + 1))?;
        let estimate = ranking.conflicts.estimate(start) as u16;
        beam.level.nodes[0] = Node { estimate, blank: start.blank as u8, ..Node::default() };
        beam.level.tiles[..cells].copy_from_slice(&start.tiles);
        beam.level.count = 1;
        Ok(beam)
    }

    /// Does one slice. Ends with a path to the goal or, failing that, to the best board it met.
    pub fn advance(&mut self, grid: &Grid, ranking: &Ranking) -> Poll<Vec<Move>> {
        let mut work = 0;
        while work < NODES_PER_SLICE {
            if self.expanded < self.level.count {
                work += self.expand(grid, ranking);
            } else if self.judged < self.children.count {
                work += self.judge(grid.shape.size.cells()) / 4;
            } else if self.best.0 == SOLVED
                || self.next.count == 0
                || self.starts.len() > self.best.1 + PATIENCE
            {
                return Poll::Ready(self.path_to_best());
            } else {
                mem::swap(&mut self.level, &mut self.next);
                self.starts.push(self.kept.len());
                (self.next.count, self.children.count, self.expanded, self.judged) = (0, 0, 0, 0);
            }
        }
        Poll::Pending
    }

    /// Lists the children of some more nodes, and returns how many nodes that was.
    fn expand(&mut self, grid: &Grid, ranking: &Ranking) -> usize {
        let (cells, depth) = (grid.shape.size.cells(), self.starts.len());
        let (first, end) = (self.expanded, self.level.count.min(self.expanded + CHUNK));
        let (nodes, boards) = (&*self.level.nodes, &*self.level.tiles);
        let (children, mut count) = (&mut *self.children.nodes, self.children.count);
        for index in first..end {
            let (node, tiles) = (nodes[index], &boards[index * cells..]);
            let (blank, back) = (node.blank.into(), u8::from(depth > 1) << ((node.origin % 4) ^ 1));
            let mut moves = grid.legal_moves(blank) & !back;
            while moves != 0 {
                let step = moves.trailing_zeros() as usize % 4;
                moves &= moves - 1;
                let target = usize::from(grid.neighbours(blank)[step]);
                let (estimate, score) = ranking.change(tiles, target, blank);
                let (estimate, tile) =
                    ((i32::from(node.estimate) + estimate) as u16, tiles[target].into());
                children[count] = Node {
                    hash: node.hash ^ (zobrist(tile, target) ^ zobrist(tile, blank)) as u32,
                    score: if estimate == 0 { SOLVED } else { node.score + score },
                    origin: (4 * index + step) as u32,
                    estimate,
                    blank: target as u8,
                };
                count += usize::from(depth + usize::from(estimate) < self.limit);
            }
        }
        if end == self.level.count {
            self.cutoff = cutoff(&children[..count], nodes.len());
        }
        self.kept.resize(self.kept.len() + end - first, 0);
        (self.expanded, self.children.count) = (end, count);
        end - first
    }

    /// Keeps or drops some more children, and returns how many that was.
    fn judge(&mut self, cells: usize) -> usize {
        let (first, end) = (self.judged, self.children.count.min(self.judged + CHUNK));
        let (depth, seen) = (self.starts.len(), &mut *self.seen);
        let kept = &mut self.kept[self.starts[depth - 1]..];
        let (parents, old_boards) = (&*self.level.nodes, &*self.level.tiles);
        let (nodes, boards) = (&mut *self.next.nodes, &mut *self.next.tiles);
        for &child in &self.children.nodes[first..end] {
            let (place, slot) = (self.next.count, child.hash as usize & (seen.len() - 1));
            if child.rank() > self.cutoff || place == nodes.len() || seen[slot] == child.hash {
                continue;
            }
            let parent = child.origin as usize / 4;
            kept[parent] |= 1 << (child.origin % 4);
            (seen[slot], nodes[place], self.next.count) = (child.hash, child, place + 1);
            let (board, old) =
                (&mut boards[place * cells..][..cells], &old_boards[parent * cells..][..cells]);
            board.copy_from_slice(old);
            let (from, to) = (usize::from(child.blank), usize::from(parents[parent].blank));
            (board[from], board[to]) = (old[to], old[from]);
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

impl Level {
    fn new(width: usize, cells: usize) -> Result<Self, Refused> {
        Ok(Self {
            nodes: filled(Node::default(), width)?,
            count: 0,
            tiles: filled(0, width * cells)?,
        })
    }
}

impl Node {
    /// The score, with ties broken at random.
    fn rank(&self) -> i32 {
        self.score * 16 + (self.hash >> 28) as i32
    }
}

/// The highest rank that lets through no more than about `width` children.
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
