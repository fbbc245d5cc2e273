//! What a page asks of a [`Replay`]: only the part of the tree and the lists that is on show.

use serde::Serialize;
use tsify::Tsify;

use super::{Position, Replay, Unit};
use crate::{
    Board, Move,
    search::{
        Action, Counts, Event, SearchResult,
        end::End,
        stepper::Next,
        tree::{Index, NO_PARENT, Node, NodeState, Side},
    },
};

/// Where the search stands. Nodes are named by their index in the round.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Moment {
    pub(crate) position: Position,
    /// The largest unit that the last action completed.
    pub(crate) completed: Unit,
    pub(crate) action: Action,
    /// The node that the last turn dealt with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number")]
    pub(crate) current: Option<Index>,
    /// Whether that turn gave A* a shorter path to a known board.
    pub(crate) shortcut: bool,
    /// How many nodes that turn dropped from OPEN.
    pub(crate) dropped: usize,
    /// The depth limit or the bound on f. In RBFS it is the limit of the last visit.
    pub(crate) bound: f64,
    /// The size of the round's tree.
    pub(crate) nodes: usize,
    /// The nodes in the algorithm's memory: those that wait, and CLOSED or only the current path.
    pub(crate) held: usize,
    /// The goal node, or the two at which a bidirectional search met.
    #[tsify(type = "number[]")]
    pub(crate) goals: Vec<Index>,
    pub(crate) counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) result: Option<SearchResult>,
}

/// A node as it stands now.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeNode {
    /// A successor that was discarded as it was made has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number")]
    pub(crate) index: Option<Index>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number")]
    pub(crate) parent: Option<Index>,
    pub(crate) state: NodeState,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<Move>,
    pub(crate) board: Board,
    pub(crate) g: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) h: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) f: Option<f64>,
    /// The f that RBFS has stored in place of the node's own. It is infinite at a dead end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stored_f: Option<f64>,
    /// Whether it descends from the goal, in a bidirectional search.
    pub(crate) from_goal: bool,
    /// Its place in the round's order of expansion, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) order: Option<u32>,
}

impl Replay {
    pub(crate) fn moment(&self) -> Moment {
        let goals = match self.search.next {
            Next::End(End::Goal(node)) if self.has_ended => vec![node],
            Next::End(End::Meeting { node, other }) if self.has_ended => vec![node, other],
            _ => Vec::new(),
        };
        Moment {
            position: self.position,
            completed: self.completed,
            action: self.picture.last_action,
            current: self.picture.turn.node,
            shortcut: self.picture.turn.found_shorter_path,
            dropped: self.picture.turn.dropped,
            bound: self.picture.bound,
            nodes: self.picture.nodes.len(),
            held: self.held(),
            goals,
            counts: self.search.counts(),
            result: self
                .search
                .outcome()
                .filter(|_| self.has_ended)
                .as_ref()
                .map(SearchResult::from),
        }
    }

    pub(crate) fn node(&self, index: Index) -> TreeNode {
        let tree = &self.search.state.tree;
        self.view(&tree[index], Some(index), tree.board(&tree[index]))
    }

    /// The successors made since the node was last taken, in order. Discarded ones are not stored:
    /// they are the legal moves that have no child.
    pub(crate) fn successors(&self, parent: Index) -> Vec<TreeNode> {
        let (tree, history) = (&self.search.state.tree, self.picture.nodes[parent as usize]);
        let mut children = (history.first_child..self.picture.nodes.len() as Index).peekable();
        let made = tree.successor_boards(parent).take(history.successors.into());
        made.map(|(successor, board)| {
            let child = children.next_if(|&child| {
                (tree[child].parent, tree[child].step) == (parent, successor.step)
            });
            self.view(&successor, child, board)
        })
        .collect()
    }

    /// OPEN, in the order in which it will be taken.
    pub(crate) fn open(&mut self) -> impl Iterator<Item = Index> {
        // The algorithm is ahead of the picture by the events that are still queued. So its OPEN
        // lacks the nodes that those will drop, and has some that are not yet to be shown.
        let queued = self.search.state.events.iter();
        let yet_to_drop = queued.filter(|record| record.node.state == NodeState::Dropped);
        let nodes = self
            .search
            .strategy
            .open()
            .in_order()
            .chain(yet_to_drop.filter_map(|record| record.index));
        nodes.filter(|&index| self.picture.state(index) == Some(NodeState::Open))
    }

    /// CLOSED, oldest first. RBFS has a node on it once for each visit.
    pub(crate) fn closed(&self) -> impl DoubleEndedIterator<Item = Index> {
        let taken = self.picture.taken.iter().copied();
        taken.filter(|&index| self.picture.state(index) != Some(NodeState::Replaced))
    }

    fn held(&self) -> usize {
        let Counts { open, closed, .. } = self.search.counts();
        let newest = self.picture.nodes.iter().rev();
        let waiting = open + newest.take_while(|node| node.state == NodeState::New).count();
        waiting + if self.forgets { self.path().count() } else { closed }
    }

    pub(super) fn view(&self, node: &Node, index: Option<Index>, board: Board) -> TreeNode {
        let Event { step, board, g, h, f, .. } = self.search.event(Action::Generate, node, board);
        let history = index.map(|index| self.picture.nodes[index as usize]);
        TreeNode {
            index,
            parent: (node.parent != NO_PARENT).then_some(node.parent),
            state: index.map_or(NodeState::Discarded, |index| self.state_on_show(index)),
            step,
            board,
            g,
            h,
            f,
            stored_f: index.and_then(|index| *self.picture.stored_f.get(index as usize)?),
            from_goal: node.side == Side::Goal,
            order: history.map(|history| history.order).filter(|&order| order > 0),
        }
    }
}
