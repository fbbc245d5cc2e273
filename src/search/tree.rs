//! The nodes of one round, in one store, with parents as indices.

use std::ops;

use super::{Refused, try_push};
use crate::{Board, Move, Puzzle, Size};

/// A node's place in the [`Tree`].
pub(crate) type Index = u32;

/// An index that refers to nothing.
pub(super) const NONE: u32 = u32::MAX;

/// The root from which a node descends. Only bidirectional search grows from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    Goal,
}

/// Where a node stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// Made, and not yet put on OPEN.
    New,
    Open,
    Closed,
    /// On CLOSED, and not to be expanded.
    Cutoff,
    /// On neither list, since A* has found a shorter way to its board.
    Replaced,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) id: u32,
    pub(super) parent: Index,
    pub(super) g: u32,
    /// Its place among the expanded nodes, or [`NONE`].
    pub(super) expansion: u32,
    pub(super) step: Option<Move>,
    pub(super) blank: u8,
    pub(super) side: Side,
    pub(super) state: State,
}

/// A board's tiles, with no allocation.
pub(super) struct Tiles {
    cells: [u8; Size::MAX_CELLS],
    length: usize,
}

impl ops::Deref for Tiles {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.cells[..self.length]
    }
}

/// Only expanded nodes have their tiles stored. Any other is one move from one that has, and
/// most nodes are never expanded.
pub(super) struct Tree {
    pub(super) puzzle: Puzzle,
    pub(super) nodes: Vec<Node>,
    /// For each expansion, the index of its first child. The rest follow it.
    first_children: Vec<Index>,
    /// For each expansion, the node's tiles.
    boards: Vec<u8>,
}

impl Tree {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, nodes: Vec::new(), first_children: Vec::new(), boards: Vec::new() }
    }

    pub(super) fn size(&self) -> Size {
        self.puzzle.start().size()
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.first_children.clear();
        self.boards.clear();
    }

    pub(super) fn push(&mut self, node: Node) -> Result<Index, Refused> {
        try_push(&mut self.nodes, node)?;
        Ok(self.nodes.len() as Index - 1)
    }

    /// A root, yet to be pushed.
    pub(super) fn root(&self, side: Side, id: u32) -> Node {
        let blank = self.root_board(side).blank() as u8;
        Node { id, parent: NONE, g: 0, expansion: NONE, step: None, blank, side, state: State::New }
    }

    /// A successor, yet to be given an id and pushed, unless the move leaves the board.
    pub(super) fn successor(&self, parent: Index, step: Move) -> Option<Node> {
        let Node { g, blank, side, .. } = self[parent];
        let blank = self.size().neighbour(blank.into(), step)? as u8;
        let (g, step) = (g + 1, Some(step));
        Some(Node { id: NONE, parent, g, expansion: NONE, step, blank, side, state: State::New })
    }

    /// Makes `index` the parent of the nodes pushed from now until the next expansion.
    pub(super) fn begin_expansion(&mut self, index: Index) -> Result<(), Refused> {
        let tiles = self.tiles(&self[index]);
        self.boards.try_reserve(tiles.len())?;
        try_push(&mut self.first_children, self.nodes.len() as Index)?;
        self.boards.extend_from_slice(&tiles);
        self[index].expansion = self.first_children.len() as u32 - 1;
        Ok(())
    }

    pub(super) fn children(&self, index: Index) -> ops::Range<Index> {
        let end = self.nodes.len() as Index;
        let first_of =
            |expansion: u32| *self.first_children.get(expansion as usize).unwrap_or(&end);
        let expansion = self[index].expansion;
        first_of(expansion)..first_of(expansion.saturating_add(1))
    }

    /// Drops all that was made after this node's siblings. When a stack gives up the node, those
    /// are finished subtrees, so the tree stays as small as the path.
    pub(super) fn forget_after(&mut self, index: Index) {
        let parent = self[index].parent;
        if parent != NONE {
            let expansions = self[parent].expansion as usize + 1;
            self.nodes.truncate(self.children(parent).end as usize);
            self.first_children.truncate(expansions);
            self.boards.truncate(expansions * self.size().cells());
        }
    }

    pub(super) fn tiles(&self, node: &Node) -> Tiles {
        let length = self.size().cells();
        let mut cells = [0; Size::MAX_CELLS];
        match self.parent(node) {
            Some(parent) => {
                let stored = &self.boards[parent.expansion as usize * length..][..length];
                cells[..length].copy_from_slice(stored);
                cells.swap(parent.blank.into(), node.blank.into());
            }
            None => cells[..length].copy_from_slice(self.root_board(node.side).tiles()),
        }
        Tiles { cells, length }
    }

    pub(super) fn parent(&self, node: &Node) -> Option<&Node> {
        self.nodes.get(node.parent as usize)
    }

    /// The moves that lead from the node's root to the node, last first.
    pub(super) fn moves_up_from(&self, index: Index) -> Vec<Move> {
        let (mut moves, mut node) = (Vec::new(), &self[index]);
        while let Some(step) = node.step {
            moves.push(step);
            node = &self[node.parent];
        }
        moves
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

    fn index(&self, index: Index) -> &Node {
        &self.nodes[index as usize]
    }
}

impl ops::IndexMut<Index> for Tree {
    fn index_mut(&mut self, index: Index) -> &mut Node {
        &mut self.nodes[index as usize]
    }
}
