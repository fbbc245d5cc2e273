//! Finds the earlier node that has a given board.

use super::{
    Refused,
    tree::{Index, NONE, Side, Tree},
    try_push,
};

/// A hash table of nodes by board, which is also a stack: the last node in is the first out.
///
/// It holds either every node of the round or just one node's ancestors, root first.
#[derive(Default)]
pub(super) struct Seen {
    /// The newest entry of each bucket. The length is a power of two.
    buckets: Vec<u32>,
    entries: Vec<Entry>,
}

struct Entry {
    hash: u32,
    node: Index,
    /// The next older entry of the same bucket.
    older: u32,
}

impl Seen {
    /// The newest node of this side that has these tiles.
    pub(super) fn find(&self, tree: &Tree, tiles: &[u8], side: Side) -> Option<Index> {
        let hash = hash(tiles);
        let mut next = *self.buckets.get(self.bucket(hash))?;
        while let Some(entry) = self.entries.get(next as usize) {
            let node = entry.node;
            if entry.hash == hash && tree[node].side == side && *tree.tiles(&tree[node]) == *tiles {
                return Some(node);
            }
            next = entry.older;
        }
        None
    }

    pub(super) fn push(&mut self, node: Index, tiles: &[u8]) -> Result<(), Refused> {
        if self.entries.len() == self.buckets.len() {
            self.grow()?;
        }
        try_push(&mut self.entries, Entry { hash: hash(tiles), node, older: NONE })?;
        self.link(self.entries.len() - 1);
        Ok(())
    }

    /// Changes the contents from one node's path to another's.
    ///
    /// The two share everything above their fork, so depth-first search pays a constant for each
    /// node, however deep it goes.
    pub(super) fn follow_path(&mut self, tree: &Tree, node: Index) -> Result<(), Refused> {
        let is_held = |index: Index| {
            self.entries.get(tree[index].g as usize).is_some_and(|entry| entry.node == index)
        };
        let (mut below_fork, mut ancestor) = (Vec::new(), node);
        while ancestor != NONE && !is_held(ancestor) {
            try_push(&mut below_fork, ancestor)?;
            ancestor = tree[ancestor].parent;
        }
        self.truncate(tree[node].g as usize + 1 - below_fork.len());
        while let Some(index) = below_fork.pop() {
            self.push(index, &tree.tiles(&tree[index]))?;
        }
        Ok(())
    }

    fn truncate(&mut self, length: usize) {
        for entry in self.entries[length..].iter().rev() {
            let bucket = self.bucket(entry.hash);
            self.buckets[bucket] = entry.older;
        }
        self.entries.truncate(length);
    }

    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    fn link(&mut self, entry: usize) {
        let bucket = self.bucket(self.entries[entry].hash);
        self.entries[entry].older = std::mem::replace(&mut self.buckets[bucket], entry as u32);
    }

    fn grow(&mut self) -> Result<(), Refused> {
        let length = (2 * self.buckets.len()).max(64);
        self.buckets.try_reserve_exact(length - self.buckets.len())?;
        self.buckets.clear();
        self.buckets.resize(length, NONE);
        (0..self.entries.len()).for_each(|entry| self.link(entry));
        Ok(())
    }
}

/// Multiplies in eight tiles at a time, by 2⁶⁴ over the golden ratio.
fn hash(tiles: &[u8]) -> u32 {
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ (product >> 32)
    };
    let (words, rest) = tiles.as_chunks();
    let hash = words.iter().fold(0, |hash, &word| mix(hash, u64::from_le_bytes(word)));
    mix(hash, rest.iter().fold(0, |word, &tile| word << 8 | u64::from(tile))) as u32
}
