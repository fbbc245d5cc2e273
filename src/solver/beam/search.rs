//! Beam search: breadth-first search that keeps only the best-scoring boards of each level.

use std::{array, mem, ops::Range, task::Poll};

use super::{
    history::History,
    model::Model,
    ranking::{Evaluation, Ranking, Square, Squares},
};
use crate::{
    Move,
    memory::{Refused, filled},
    puzzle::frame::Shape,
    solver::grid::{Grid, Position, zobrist},
};

/// Work is counted in nodes expanded. Storing a node takes about a third as long.
const WORK_PER_SLICE: usize = 6_000;
const NODES_PER_CHUNK: usize = 256;

/// Boards are stored and copied eight squares at a time.
type Word = [Square; 8];

#[derive(Clone, Copy, Default)]
struct Node {
    evaluation: Evaluation,
    hash: u32,
    /// The parent's place in the level above.
    parent: u32,
    /// The move from the parent, as an index in [`Move::ALL`].
    step: u8,
    blank: u8,
}

/// The two stages of a level, each with how many of its nodes are done.
#[derive(Clone, Copy)]
enum Stage {
    Expand(usize),
    Store(usize),
}

/// The first node with the least Manhattan distance so far.
struct Nearest {
    manhattan: i16,
    depth: usize,
    place: usize,
}

pub(super) struct Beam<'a> {
    ranking: Ranking<'a>,
    /// Whether the frontier was scored by the weights of an earlier phase.
    is_stale: bool,
    /// How many words each board takes.
    words: usize,
    /// Only paths shorter than this are of use.
    limit: usize,
    stage: Stage,
    /// The first `frontier_count` are the nodes of the deepest level.
    frontier: Box<[Node]>,
    frontier_count: usize,
    /// The boards of the frontier and of the level above, each in the order of its nodes.
    boards: Box<[Word]>,
    parent_boards: Box<[Word]>,
    /// The first `child_count` are the frontier's children, which have no boards yet.
    children: Box<[Node]>,
    child_count: usize,
    /// A random number for each tile. A board's hash is the sum of each number times its tile's
    /// cell.
    keys: [u32; 256],
    /// A transposition table of recent hashes, each in the slot that its low bits choose.
    seen: Box<[u32]>,
    history: History,
    nearest: Nearest,
}

impl<'a> Beam<'a> {
    /// The greatest width at which a search fits in about this many bytes.
    pub fn widest(bytes: usize, cells: usize, limit: usize) -> usize {
        let (boards, nodes, hashes) = (
            2 * (cells + 1).div_ceil(8) * size_of::<Word>(),
            4 * size_of::<Node>(),
            4 * size_of::<u32>(),
        );
        bytes / (boards + nodes + hashes + limit / 2) + 1
    }

    /// Allocates all the memory that the search will need.
    pub fn new(
        model: &'a Model,
        shape: Shape,
        start: &Position,
        width: usize,
        limit: usize,
    ) -> Result<Self, Refused> {
        let (cells, manhattan) = (start.tiles.len(), start.manhattan(shape.size));
        let words = (cells + 1).div_ceil(8);
        // The padding lets the last board be read as `Squares` too.
        let boards =
            || filled(Word::default(), width * words + size_of::<Squares>() / size_of::<Word>());
        let mut beam = Self {
            ranking: Ranking::new(model, shape, manhattan)?,
            is_stale: true,
            words,
            limit,
            stage: Stage::Expand(0),
            frontier: filled(Node::default(), width)?,
            frontier_count: 1,
            boards: boards()?,
            parent_boards: boards()?,
            children: filled(Node::default(), 3 * width + 1)?,
            child_count: 0,
            keys: array::from_fn(|tile| zobrist(tile, 0) as u32),
            seen: filled(0, (2 * width).next_power_of_two().max(1 << 14))?,
            history: History::new(width, limit + 1)?,
            nearest: Nearest { manhattan: manhattan as i16, depth: 0, place: 0 },
        };
        beam.frontier[0].blank = start.blank as u8;
        for (cell, &tile) in start.tiles.iter().chain(&[shape.home as u8]).enumerate() {
            beam.boards.as_flattened_mut()[cell] = beam.ranking.square(tile, cell as u8);
        }
        Ok(beam)
    }

    /// Does one slice. The search ends with a path to the goal or, failing that, to the nearest
    /// board that it met. `watch` sees the search after each new level.
    pub fn advance(&mut self, grid: &Grid, mut watch: impl FnMut(&Self)) -> Poll<Vec<Move>> {
        let chunk = |done: usize, count: usize| done..count.min(done + NODES_PER_CHUNK);
        let mut work = 0;
        while work < WORK_PER_SLICE {
            match self.stage {
                Stage::Expand(done) if done < self.frontier_count => {
                    let parents = chunk(done, self.frontier_count);
                    // Scoring a board afresh takes about as long as a node for each word.
                    work += parents.len() * if self.is_stale { self.words } else { 1 };
                    self.stage = Stage::Expand(parents.end);
                    self.expand(grid, parents);
                }
                Stage::Expand(_) => self.begin_level(),
                Stage::Store(done) if done < self.child_count => {
                    let children = chunk(done, self.child_count);
                    (self.stage, work) = (Stage::Store(children.end), work + children.len() / 3);
                    self.store(grid, children);
                }
                Stage::Store(_) if self.is_over() => {
                    return Poll::Ready(
                        self.history.path_to(self.nearest.depth, self.nearest.place),
                    );
                }
                Stage::Store(_) => {
                    watch(self);
                    self.is_stale = self.ranking.enter_phase(self.nearest.manhattan as usize);
                    (self.stage, self.child_count) = (Stage::Expand(0), 0);
                }
            }
        }
        Poll::Pending
    }

    fn is_over(&self) -> bool {
        self.nearest.manhattan == 0 || self.frontier_count == 0
    }

    /// The least Manhattan distance so far, and each board of the deepest level with its last move.
    #[cfg(test)]
    pub fn level(&self) -> (usize, Vec<(&[Square], u8)>) {
        let boards = self.boards.chunks(self.words).map(<[Word]>::as_flattened);
        let steps = self.frontier[..self.frontier_count].iter().map(|node| node.step);
        (self.nearest.manhattan as usize, boards.zip(steps).collect())
    }

    /// Scores the children of some nodes, and lists those that may reach the goal within the limit.
    #[inline(never)]
    fn expand(&mut self, grid: &Grid, parents: Range<usize>) {
        let depth = self.history.depth();
        let moves_left = self.limit as i32 - depth as i32 - 1;
        let (ranking, children, mut count) = (&self.ranking, &mut *self.children, self.child_count);
        for parent in parents {
            let mut node = self.frontier[parent];
            let board: &Squares = self.boards[parent * self.words..]
                .as_flattened()
                .first_chunk()
                .expect("it is padded");
            if self.is_stale {
                node.evaluation = ranking.evaluate(board);
            }
            let undo = u8::from(depth > 0) << opposite(node.step);
            let mut moves = grid.legal_moves(node.blank.into()) & !undo;
            while moves != 0 {
                let step = moves.trailing_zeros() as u8 % 4;
                moves &= moves - 1;
                let blank = grid.neighbours(node.blank.into())[usize::from(step)];
                let evaluation = ranking.after(node.evaluation, board, node.blank, step.into());
                let key = self.keys[usize::from(board[usize::from(blank)].tile)];
                let moved_by = u32::from(node.blank).wrapping_sub(blank.into());
                let hash = node.hash.wrapping_add(key.wrapping_mul(moved_by));
                children[count] = Node { evaluation, hash, parent: parent as u32, step, blank };
                count += usize::from(i32::from(evaluation.manhattan) < moves_left);
            }
        }
        self.child_count = count;
    }

    /// Chooses the children that will replace the frontier.
    fn begin_level(&mut self) {
        self.child_count = keep_best(&mut self.children[..self.child_count], self.frontier.len());
        self.history.add_level(self.frontier_count);
        self.frontier_count = 0;
        mem::swap(&mut self.boards, &mut self.parent_boards);
        self.stage = Stage::Store(0);
    }

    /// Adds some of the chosen children to the frontier, with their boards, unless they are
    /// duplicates.
    #[inline(never)]
    fn store(&mut self, grid: &Grid, children: Range<usize>) {
        let (depth, words) = (self.history.depth(), self.words);
        for &child in &self.children[children] {
            let slot = child.hash as usize & (self.seen.len() - 1);
            if mem::replace(&mut self.seen[slot], child.hash) == child.hash {
                continue;
            }
            let (parent, place) = (child.parent as usize, self.frontier_count);
            (self.frontier[place], self.frontier_count) = (child, place + 1);
            self.history.keep(parent, child.step);

            let from = usize::from(child.blank);
            let to = usize::from(grid.neighbours(from)[usize::from(opposite(child.step))]);
            let (board, old) = (place * words, parent * words);
            for word in 0..words {
                self.boards[board + word] = self.parent_boards[old + word];
            }
            self.boards[board + from / 8][from % 8] = self.parent_boards[old + to / 8][to % 8];
            let tile = self.parent_boards[old + from / 8][from % 8].tile;
            self.boards[board + to / 8][to % 8] = self.ranking.square(tile, to as u8);
            if child.evaluation.manhattan < self.nearest.manhattan {
                self.nearest = Nearest { manhattan: child.evaluation.manhattan, depth, place };
            }
        }
    }
}

/// [`Move::opposite`], for indices in [`Move::ALL`].
#[inline(always)]
fn opposite(step: u8) -> u8 {
    (step ^ 1) % 4
}

/// Moves the `width` best nodes to the front, in the order they had, and returns their number.
///
/// A histogram of the scores finds them without sorting. Scores in one bucket count as equal.
#[inline(never)]
fn keep_best(nodes: &mut [Node], width: usize) -> usize {
    const BUCKETS: usize = 128;
    if nodes.len() <= width {
        return nodes.len();
    }
    let (mut low, mut high) = (i32::MAX, i32::MIN);
    for node in &*nodes {
        (low, high) = (low.min(node.evaluation.score), high.max(node.evaluation.score));
    }
    let shift = ((high - low) as u32 / BUCKETS as u32 * 2 + 1).ilog2();
    let bucket = |node: &Node| ((node.evaluation.score - low) >> shift) as usize % BUCKETS;
    // Each bucket's quota is all of its nodes, for as long as there is room.
    let (mut quotas, mut room) = ([0; BUCKETS], width);
    for node in &*nodes {
        quotas[bucket(node)] += 1;
    }
    for quota in &mut quotas {
        *quota = room.min(*quota);
        room -= *quota;
    }
    let mut kept = 0;
    for index in 0..nodes.len() {
        let quota = &mut quotas[bucket(&nodes[index])];
        let is_kept = usize::from(*quota > 0);
        nodes[kept] = nodes[index];
        (*quota, kept) = (*quota - is_kept, kept + is_kept);
    }
    kept
}
