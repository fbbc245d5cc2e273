//! The table in which a search looks for duplicates.

use hashbrown::HashTable;

use super::{
    key::Keys,
    tree::{Index, NO_PARENT, Node, Side, Tree},
};
use crate::{Move, memory::Refused};

const FIRST_CAPACITY: usize = 400;

/// Nodes by their boards. The rule for duplicates decides which nodes these are: all that have been
/// kept, those on CLOSED, or those on the path to the node being expanded.
#[derive(Default)]
pub(super) struct Reached {
    table: HashTable<Index>,
    /// When the table holds a path, its nodes from the root down, each with its hash.
    path: Vec<(Index, u64)>,
}

impl Reached {
    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.path.clear();
    }

    /// Reserves the memory for one expansion, which may follow a path of this length.
    pub(super) fn make_room(&mut self, tree: &Tree, path_length: usize) -> Result<(), Refused> {
        let longer_by = path_length.saturating_sub(self.path.len());
        self.path.try_reserve(longer_by)?;
        let needed = longer_by + Move::ALL.len();
        if self.table.capacity() >= self.table.len() + needed {
            return Ok(());
        }
        // Each growth hashes every node again, so the table starts large and grows fourfold.
        let more = needed.max(FIRST_CAPACITY).max(3 * self.table.len());
        self.table.try_reserve(more, hasher(tree)).map_err(|_| Refused)
    }

    /// The node of this side that has the same board.
    pub(super) fn find(&self, tree: &Tree, node: &Node, side: Side) -> Option<Index> {
        let is_match =
            |&other: &Index| tree.have_same_board(&tree[other], node) && tree[other].side == side;
        self.table.find(Keys::hash(node.key), is_match).copied()
    }

    /// Adds a node whose board is not yet in the table.
    pub(super) fn insert(&mut self, tree: &Tree, node: Index) {
        self.table.insert_unique(hasher(tree)(&node), node, hasher(tree));
    }

    pub(super) fn remove(&mut self, tree: &Tree, node: Index) {
        self.remove_by_hash(node, hasher(tree)(&node));
    }

    /// Makes the table hold the path to `node`, in place of another path.
    ///
    /// The two share every node above their fork, so depth-first search pays a constant for each
    /// node, however deep it goes.
    pub(super) fn follow_path(&mut self, tree: &Tree, node: Index) {
        let is_shared = |ancestor: Index| {
            self.path.get(tree[ancestor].g as usize).is_some_and(|&(held, _)| held == ancestor)
        };
        let (mut fork, mut shared) = (node, tree[node].g as usize + 1);
        while fork != NO_PARENT && !is_shared(fork) {
            (fork, shared) = (tree[fork].parent, shared - 1);
        }
        self.truncate_path(shared);

        let mut ancestor = node;
        while ancestor != fork {
            self.insert(tree, ancestor);
            self.path.push((ancestor, hasher(tree)(&ancestor)));
            ancestor = tree[ancestor].parent;
        }
        self.path[shared..].reverse();
    }

    /// Removes the nodes of the path from this depth down. They need no longer be in the tree.
    pub(super) fn truncate_path(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some((node, hash)) = self.path.pop()
        {
            self.remove_by_hash(node, hash);
        }
    }

    fn remove_by_hash(&mut self, node: Index, hash: u64) {
        if let Ok(entry) = self.table.find_entry(hash, |&other| other == node) {
            entry.remove();
        }
    }
}

fn hasher(tree: &Tree) -> impl Fn(&Index) -> u64 {
    |&node| Keys::hash(tree[node].key)
}
