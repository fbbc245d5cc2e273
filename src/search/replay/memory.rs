//! What a search with no visited set has in place of CLOSED: one path, and the rounds behind it.

use std::iter::successors;

use serde::Serialize;
use tsify::Tsify;

use super::{Replay, Unit};
use crate::search::tree::{Index, NO_PARENT, NodeState};

/// One round of an iterative search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Round {
    /// The depth limit or the bound on f.
    pub(crate) bound: f64,
    pub(crate) generated: usize,
    pub(crate) expanded: usize,
}

impl Replay {
    /// The nodes that have been taken on the way to the one in hand, deepest first.
    pub(crate) fn path(&self) -> impl Iterator<Item = Index> {
        let parent = |&node: &Index| Some(self.search.state.tree[node].parent);
        successors(self.picture.turn.node, move |node| parent(node).filter(|&up| up != NO_PARENT))
            .filter(|&node| {
                !matches!(self.picture.state(node), Some(NodeState::Open | NodeState::Discarded))
            })
    }

    /// The work of each round so far. The round on show comes last.
    pub(crate) fn rounds(&self) -> Vec<Round> {
        let is_under_way = self.completed < Unit::Round || self.round_totals.is_empty();
        let totals = self.round_totals.iter().copied().chain(is_under_way.then(|| self.totals()));
        let mut before = (0, 0);
        let own_share = |total: Round| {
            let (generated, expanded) = (total.generated - before.0, total.expanded - before.1);
            before = (total.generated, total.expanded);
            Round { generated, expanded, ..total }
        };
        totals.map(own_share).collect()
    }

    /// The round's bound, with the counts of the whole search so far.
    pub(super) fn totals(&self) -> Round {
        let counts = self.search.counts();
        Round { bound: self.picture.bound, generated: counts.generated, expanded: counts.expanded }
    }
}
