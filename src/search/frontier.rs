//! OPEN: the nodes that wait, in the order in which they will be taken.

use std::collections::VecDeque;

use super::{Refused, tree::Index};

/// What a best-first search sorts by: f, then h. The least is taken first.
pub(super) type Rank = (f64, f64);

/// A line of nodes for each rank.
///
/// With one rank it is a queue or a stack, by the end at which nodes join. With many it is a
/// priority queue in which the oldest wins a tie. Unlike a heap it can be read in order.
#[derive(Default)]
pub(super) struct Frontier {
    /// No line is empty. The least rank is last, near which nearly all changes fall.
    lines: Vec<(Rank, VecDeque<Index>)>,
}

impl Frontier {
    pub(super) fn pop(&mut self) -> Option<Index> {
        let (_, line) = self.lines.last_mut()?;
        let node = line.pop_front();
        if line.is_empty() {
            self.lines.pop();
        }
        node
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Index> {
        self.lines.iter().rev().flat_map(|(_, line)| line).copied()
    }

    /// The line of this rank, which one more node must join.
    pub(super) fn line_with_room(&mut self, rank: Rank) -> Result<&mut VecDeque<Index>, Refused> {
        let place = self.lines.partition_point(|(other, _)| *other > rank);
        if self.lines.get(place).is_none_or(|(other, _)| *other != rank) {
            self.lines.try_reserve(1)?;
            self.lines.insert(place, (rank, VecDeque::new()));
        }
        let line = &mut self.lines[place].1;
        line.try_reserve(1)?;
        Ok(line)
    }
}
