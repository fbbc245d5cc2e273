//! The search tree of one round: its nodes in one list, and their boards.

use std::ops;

use serde::Serialize;
use tsify::Tsify;

use super::key::{Key, Keys};
use crate::{Board, Move, Puzzle, memory::Refused};

/// A node's place in the [`Tree`]. Nodes are numbered in the order in which they are kept.
pub(crate) type Index = u32;

/// The parent of a root.
pub(super) const NO_PARENT: Index = Index::MAX;

/// The root from which a node descends. Only bidirectional search grows from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Start,
    Goal,
}

/// Where a node stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NodeState {
    /// Kept, and not yet on OPEN.
    New,
    Open,
    Closed,
    /// On CLOSED, and not expanded.
    Cutoff,
    /// On neither list, because A* has found a shorter path to its board.
    Replaced,
    /// On neither list, because it is a duplicate.
    Discarded,
    /// On neither list: outside the beam, passed over by hill climbing, or forgotten by RBFS.
    Dropped,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) key: Key,
    /// The number that events give it, which unlike its index is unique through all rounds.
    pub(super) id: u32,
    pub(super) parent: Index,
    /// The moves from the root.
    pub(super) g: u32,
    /// Which of the tree's stored boards is its parent's.
    pub(super) parent_board: u32,
    /// The move from the parent.
    pub(super) step: Option<Move>,
    /// The blank's cell.
    pub(super) blank: u8,
    pub(super) side: Side,
    pub(super) state: NodeState,
}

/// A node holds no board. Up to 16 cells its key is its board. Above that, the tree stores the
/// boards of the expanded nodes, since every other node is one move from one of those, and most
/// nodes are never expanded.
pub(super) struct Tree {
    puzzle: Puzzle,
    keys: Keys,
    /// For each cell of the blank, its legal moves in the search's order, and where they lead.
    legal_moves: Vec<Vec<(Move, u8)>>,
    nodes: Vec<Node>,
    /// The tiles of each expanded node, end to end.
    boards: Vec<u8>,
}

impl Tree {
    pub(super) fn new(puzzle: Puzzle, order: [Move; 4]) -> Self {
        let size = puzzle.start().size();
        let moves_from = |cell| {
            order
                .iter()
                .filter_map(|&step| Some((step, size.neighbour(cell, step)? as u8)))
                .collect()
        };
        let legal_moves = (0..size.cells()).map(moves_from).collect();
        Self { puzzle, keys: Keys::new(size), legal_moves, nodes: Vec::new(), boards: Vec::new() }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    #[inline(always)]
    pub(super) fn len(&self) -> Index {
        self.nodes.len() as Index
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.boards.clear();
    }

    /// Reserves the memory for one expansion.
    #[inline(always)]
    pub(super) fn make_room(&mut self) -> Result<(), Refused> {
        if self.nodes.capacity() - self.nodes.len() < Move::ALL.len() {
            self.nodes.try_reserve(Move::ALL.len())?;
        }
        if !self.keys.are_exact {
            self.boards.try_reserve(self.stored_cells())?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: Node) -> Index {
        self.nodes.push(node);
        self.len() - 1
    }

    /// A root, which is not yet in the tree.
    pub(super) fn root(&self, side: Side) -> Node {
        let board = self.root_board(side);
        Node {
            key: self.keys.of(board),
            id: 0,
            parent: NO_PARENT,
            g: 0,
            parent_board: 0,
            step: None,
            blank: board.blank() as u8,
            side,
            state: NodeState::New,
        }
    }

    /// Stores a node's board if its successors will need it, and makes them. They are not yet in
    /// the tree.
    #[inline(always)]
    pub(super) fn expand(&mut self, index: Index, scratch: &mut Board) -> Successors {
        let mut parent_board = 0;
        if !self.keys.are_exact {
            parent_board = (self.boards.len() / self.stored_cells()) as u32;
            self.write_board(&self[index], scratch);
            self.boards.extend_from_slice(scratch.tiles());
        }
        self.successors(index, parent_board, scratch)
    }

    /// The successors of a node, whose `board` is read only if its key does not hold it.
    #[inline(always)]
    fn successors(&self, index: Index, parent_board: u32, board: &Board) -> Successors {
        let parent = self[index];
        let legal = &self.legal_moves[usize::from(parent.blank)];
        let mut slides = [(Move::Up, 0, 0); 4];
        for place in 0..legal.len() {
            let (step, cell) = legal[place];
            let tile = match self.keys.are_exact {
                true => Keys::tile_in(parent.key, cell),
                false => board.tiles()[usize::from(cell)],
            };
            slides[place] = (step, cell, tile);
        }
        Successors { parent, index, parent_board, keys: self.keys, slides, left: 0..legal.len() }
    }

    /// The successors of a node that has been expanded, with the board of each.
    pub(super) fn successor_boards(&self, index: Index) -> impl Iterator<Item = (Node, Board)> {
        let board = self.board(&self[index]);
        self.successors(index, 0, &board).map(move |successor| {
            let mut after = board.clone();
            successor.step.map(|step| after.slide(step));
            (successor, after)
        })
    }

    /// Removes every node that was made after this node's siblings. When a depth-first search
    /// takes the node those are finished subtrees, so the tree stays as small as the path.
    pub(super) fn truncate_after_siblings(&mut self, index: Index) {
        let Node { parent, parent_board, .. } = self[index];
        if parent != NO_PARENT {
            let siblings =
                self.nodes[index as usize..].iter().take_while(|node| node.parent == parent);
            self.nodes.truncate(index as usize + siblings.count());
            self.boards.truncate((parent_board as usize + 1) * self.stored_cells());
        }
    }

    pub(super) fn parent(&self, node: &Node) -> Option<&Node> {
        self.nodes.get(node.parent as usize)
    }

    /// The moves that lead from the node's root to the node.
    pub(super) fn moves_to(&self, index: Index) -> Vec<Move> {
        let lineage = std::iter::successors(Some(&self[index]), |node| self.parent(node));
        let mut moves: Vec<Move> = lineage.filter_map(|node| node.step).collect();
        moves.reverse();
        moves
    }

    /// The node's key, if that holds its whole board.
    #[inline(always)]
    pub(super) fn exact_key(&self, index: Index) -> Option<Key> {
        self.keys.are_exact.then(|| self[index].key)
    }

    #[inline(always)]
    pub(super) fn have_same_board(&self, first: &Node, second: &Node) -> bool {
        first.key == second.key && (self.keys.are_exact || self.have_same_tiles(first, second))
    }

    fn have_same_tiles(&self, first: &Node, second: &Node) -> bool {
        self.board(first) == self.board(second)
    }

    pub(super) fn board(&self, node: &Node) -> Board {
        let mut board = self.puzzle.start().clone();
        self.write_board(node, &mut board);
        board
    }

    /// Makes `board` the node's, with no allocation.
    pub(super) fn write_board(&self, node: &Node, board: &mut Board) {
        board.overwrite(node.blank, |tiles| {
            if self.keys.are_exact {
                for (cell, tile) in tiles.iter_mut().enumerate() {
                    *tile = Keys::tile_in(node.key, cell as u8);
                }
            } else if let Some(parent) = self.parent(node) {
                let first = node.parent_board as usize * tiles.len();
                tiles.copy_from_slice(&self.boards[first..first + tiles.len()]);
                tiles.swap(parent.blank.into(), node.blank.into());
            } else {
                tiles.copy_from_slice(self.root_board(node.side).tiles());
            }
        });
    }

    /// The tiles stored for each expanded node.
    fn stored_cells(&self) -> usize {
        if self.keys.are_exact { 0 } else { self.legal_moves.len() }
    }

    fn root_board(&self, side: Side) -> &Board {
        match side {
            Side::Start => self.puzzle.start(),
            Side::Goal => self.puzzle.goal(),
        }
    }
}

impl ops::Index<Index> for Tree {
    type Output = Node;

    #[inline(always)]
    fn index(&self, index: Index) -> &Node {
        &self.nodes[index as usize]
    }
}

impl ops::IndexMut<Index> for Tree {
    #[inline(always)]
    fn index_mut(&mut self, index: Index) -> &mut Node {
        &mut self.nodes[index as usize]
    }
}

/// The successors of one node. It borrows nothing, so the tree can grow while it is read.
pub(super) struct Successors {
    parent: Node,
    index: Index,
    parent_board: u32,
    keys: Keys,
    /// Each legal move, the cell that it leads to, and the tile that it slides.
    slides: [(Move, u8, u8); 4],
    /// The places in `slides` of the successors that are still to come.
    left: ops::Range<usize>,
}

impl Iterator for Successors {
    type Item = Node;

    #[inline(always)]
    fn next(&mut self) -> Option<Node> {
        let (step, blank, tile) = self.slides[self.left.next()?];
        Some(Node {
            key: self.keys.after_move(self.parent.key, tile, blank, self.parent.blank),
            id: 0,
            parent: self.index,
            g: self.parent.g + 1,
            parent_board: self.parent_board,
            step: Some(step),
            blank,
            side: self.parent.side,
            state: NodeState::New,
        })
    }
}
