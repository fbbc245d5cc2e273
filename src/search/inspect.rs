//! What a page asks of a [`Replay`]: only the part of the tree and the lists that is on show.

use super::{
    Action, Event,
    machine::Next,
    replay::Replay,
    tree::{Index, NONE, Node, Side, State},
};
use crate::{Path, heuristic::Term};

/// What lies below a node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Subtree {
    pub(crate) descendants: u32,
    /// Whether any descendant still waits to be taken.
    pub(crate) is_live: bool,
}

/// A node as it stands now.
pub(crate) struct NodeView {
    /// Its board, move and costs.
    pub(crate) event: Event,
    /// A discarded successor has none.
    pub(crate) index: Option<Index>,
    pub(crate) state: &'static str,
    pub(crate) is_from_goal: bool,
    /// Its place in the round's order of expansion, from 1.
    pub(crate) order: Option<u32>,
    pub(crate) subtree: Subtree,
}

impl Replay {
    pub(crate) fn current(&self) -> Option<Index> {
        self.taken.last().copied()
    }

    pub(crate) fn node_count(&self) -> usize {
        self.search.tree.nodes.len()
    }

    pub(crate) fn bound(&self) -> f64 {
        self.search.bound
    }

    /// The goal node, or the two nodes at which a bidirectional search has met.
    pub(crate) fn goal_nodes(&self) -> Vec<Index> {
        let Next::End(_, Some(meeting)) = self.search.next else { return Vec::new() };
        [Some(meeting.node), meeting.twin].into_iter().flatten().collect()
    }

    /// Whether the current node has given A* a shorter way to a known board.
    pub(crate) fn found_shortcut(&self) -> bool {
        self.current().is_some() && self.search.last_shortcut == self.current()
    }

    pub(crate) fn node(&self, index: Index) -> NodeView {
        self.view(&self.search.tree[index], Some(index))
    }

    /// The successors made so far, in order. Discarded ones are not stored: they are the legal
    /// moves that have no child.
    pub(crate) fn successors(&self, parent: Index) -> Vec<NodeView> {
        let tree = &self.search.tree;
        let made = match tree[parent].expansion {
            NONE => 0,
            _ if self.current() == Some(parent) => self.successors_made,
            _ => usize::MAX,
        };
        let view = |(_, node): (usize, Node)| match tree
            .children(parent)
            .find(|&child| tree[child].step == node.step)
        {
            Some(child) => self.node(child),
            None => self.view(&node, None),
        };
        self.search.successors(parent, 0).take(made).map(view).collect()
    }

    /// Part of OPEN, in the order in which it will be taken.
    pub(crate) fn open(&self, from: usize, count: usize) -> Vec<Index> {
        self.window(&mut self.search.frontier.iter(), from, count)
    }

    /// Part of CLOSED, newest first.
    pub(crate) fn closed(&self, from: usize, count: usize) -> Vec<Index> {
        self.window(&mut self.taken.iter().rev().copied(), from, count)
    }

    /// At most `count` of the node and its ancestors, going up.
    pub(crate) fn lineage(&self, index: Index, count: usize) -> Vec<Index> {
        self.search.tree.lineage(index).take(count).collect()
    }

    pub(crate) fn moves_to(&self, index: Index) -> Path {
        let mut moves: Vec<_> = self.search.tree.moves_up_from(index).collect();
        moves.reverse();
        moves.into()
    }

    pub(crate) fn explain(&self, index: Index) -> Vec<Term> {
        let tiles = self.search.tree.tiles(&self.search.tree[index]);
        self.search.estimator.as_ref().map_or(Vec::new(), |estimator| estimator.explain(&tiles))
    }

    /// Measures every subtree, for the views that follow. Gives the shape of the whole round: for
    /// each band of `depths` levels, how many nodes are finished and how many wait.
    pub(crate) fn survey(&mut self, depths: usize) -> Vec<u32> {
        let nodes = &self.search.tree.nodes;
        let mut bands = vec![0; 2 * (self.search.counts.max_depth / depths + 1)];
        self.subtrees.clear();
        if self.subtrees.try_reserve(nodes.len()).is_err() {
            return bands;
        }
        self.subtrees.resize(nodes.len(), Subtree::default());
        // A child comes after its parent, so going backwards finishes each subtree in time.
        for (index, node) in nodes.iter().enumerate().rev() {
            let (own, waits) =
                (self.subtrees[index], matches!(node.state, State::New | State::Open));
            bands[2 * (node.g as usize / depths) + usize::from(waits)] += 1;
            if let Some(parent) = self.subtrees.get_mut(node.parent as usize) {
                parent.descendants += own.descendants + 1;
                parent.is_live |= own.is_live || waits;
            }
        }
        bands
    }

    fn window(
        &self,
        list: &mut dyn Iterator<Item = Index>,
        from: usize,
        count: usize,
    ) -> Vec<Index> {
        let is_listed = |&index: &Index| self.search.tree[index].state != State::Replaced;
        list.filter(is_listed).skip(from).take(count).collect()
    }

    fn view(&self, node: &Node, index: Option<Index>) -> NodeView {
        let state = match node.state {
            _ if index.is_none() => "discarded",
            State::New | State::Open => "open",
            State::Closed => "closed",
            State::Cutoff => "cutoff",
            State::Replaced => "replaced",
        };
        let subtree = index.and_then(|index| self.subtrees.get(index as usize));
        NodeView {
            event: self.search.event(Action::Generate, node),
            index,
            state,
            is_from_goal: node.side == Side::Goal,
            order: node.expansion.checked_add(1),
            subtree: subtree.copied().unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::search::replay::{Unit, tests::classic};

    #[test]
    fn open_is_listed_in_the_order_in_which_it_is_taken() {
        let replay = classic("bfs", Unit::Turn, 4);
        let open = replay.open(0, usize::MAX);
        assert_eq!(open.len(), replay.search.counts.open);
        assert_eq!(replay.open(1, 2), open[1..3]);

        let mut taken_next = classic("bfs", Unit::Turn, 4 + open.len()).closed(0, open.len());
        taken_next.reverse();
        assert_eq!(taken_next, open);
    }

    #[test]
    fn successors_appear_one_action_at_a_time_with_the_discarded_ones() {
        let states = |actions| {
            let replay = classic("astar", Unit::Action, actions);
            let successors = replay.successors(replay.current().unwrap());
            successors.iter().map(|node| node.state).collect::<Vec<_>>()
        };
        assert!(states(5).is_empty());
        assert_eq!(states(6), ["open"]);
        assert_eq!(states(9), ["open", "open", "open", "discarded"]);
    }

    #[test]
    fn a_survey_counts_every_node_once() {
        let mut replay = classic("bfs", Unit::Round, 1);
        assert_eq!(replay.survey(3), [9, 0, 17, 20]);
        let root = replay.node(0);
        assert_eq!(
            (root.subtree.descendants as usize + 1, root.order),
            (replay.node_count(), Some(1))
        );
        assert!(root.subtree.is_live && !root.is_from_goal && root.index == Some(0));
        assert!(replay.bound().is_infinite() && !replay.found_shortcut());
    }

    #[test]
    fn a_node_explains_its_path_and_its_estimate() {
        let replay = classic("astar", Unit::Round, 1);
        let goal = replay.goal_nodes()[0];
        assert_eq!(
            (replay.moves_to(goal).to_string(), replay.lineage(goal, 9).len()),
            ("UULDR".into(), 6)
        );
        let by_tile: u8 = replay.explain(0)[0].cells.iter().sum();
        assert_eq!(replay.node(0).event.h, Some(by_tile.into()));
    }
}
