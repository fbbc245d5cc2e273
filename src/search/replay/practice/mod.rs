//! Your turn: a student says what the search does next, and is told whether that is right and why.
//!
//! Nothing here knows the right answer by itself. The next node is the head of the algorithm's own
//! OPEN, and the next successor is the next event that the algorithm has queued.

mod deal;
pub(crate) mod judge;

use serde::Serialize;
use tsify::Tsify;

use super::{Replay, view::TreeNode};
use crate::search::{
    Action,
    algorithm::Method,
    stepper::Next,
    tree::{Index, NodeState},
};

/// What the search does next, if a student can be asked to do it.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Question {
    /// The node that is taken from OPEN, or the successor that is made.
    pub(crate) node: TreeNode,
    /// The node that is being expanded. There is none if the question is which node is taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) parent: Option<TreeNode>,
}

impl Replay {
    /// There is no question before a new round, a cutoff, a backup or the end.
    pub(crate) fn question(&mut self) -> Option<Question> {
        let Some(record) = self.next_record() else {
            let has_choice = self.search.next == Next::Turn && self.search.strategy.takes_a_node();
            let next = self.open().next().filter(|_| has_choice)?;
            return Some(Question { node: self.node(next), parent: None });
        };
        matches!(record.action?, Action::Generate | Action::Discard).then(|| {
            let view = self.view(&record.node, None, self.search.state.tree.board(&record.node));
            let state = if record.index.is_some() { NodeState::New } else { NodeState::Discarded };
            let node = TreeNode { index: record.index, state, ..view };
            Question { node, parent: Some(self.node(record.node.parent)) }
        })
    }

    /// The nodes that a student chooses from, in order of generation, which gives nothing away.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Index> {
        let nodes = 0..self.picture.nodes.len() as Index;
        nodes.filter(|&node| self.state_on_show(node) == NodeState::Open)
    }

    /// Hill climbing drops all but the best successor as it makes them, which would leave a student
    /// nothing to choose. So in practice those seem to stay on OPEN until the next node is taken.
    pub(super) fn state_on_show(&self, node: Index) -> NodeState {
        let state = self.picture.nodes[node as usize].state;
        let is_undecided = state == NodeState::Dropped
            && self.is_practice
            && self.search.rules.algorithm.method() == Method::Climb
            && self.picture.turn.node == Some(self.search.state.tree[node].parent)
            && !self.has_ended;
        if is_undecided { NodeState::Open } else { state }
    }
}

#[cfg(test)]
mod tests;
