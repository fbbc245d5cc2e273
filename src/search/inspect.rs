//! What a page asks of a [`Replay`]: only the part of the tree and the lists that is on show.

use super::{
    Action, Event,
    machine::Next,
    replay::Replay,
    tree::{Index, NONE, Node, Side, State},
};
use crate::heuristic::Term;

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
    /// Its parent's index, where the event has an id.
    pub(crate) parent: Option<Index>,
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
    pub(crate) fn goal_nodes(&self) -> [Option<Index>; 2] {
        let Next::End(_, Some(meeting)) = self.search.next else { return [None; 2] };
        [Some(meeting.node), meeting.twin]
    }

    /// Whether the current node has given A* a shorter way to a known board.
    pub(crate) fn found_shortcut(&self) -> bool {
        self.current().is_some() && self.search.last_shortcut == self.current()
    }

    pub(crate) fn node(&self, index: Index) -> NodeView {
        self.view(&self.search.tree[index], Some(index))
    }

    /// A successor by its place among those made so far. Discarded ones are not stored: they are
    /// the legal moves that have no child.
    pub(crate) fn successor(&self, parent: Index, nth: usize) -> Option<NodeView> {
        let tree = &self.search.tree;
        let is_pending = self.current() == Some(parent) && nth >= self.successors_made;
        if is_pending || tree[parent].expansion == NONE {
            return None;
        }
        let (_, node) = self.search.successors(parent, 0).nth(nth)?;
        Some(match tree.children(parent).find(|&child| tree[child].step == node.step) {
            Some(child) => self.node(child),
            None => self.view(&node, None),
        })
    }

    /// Part of OPEN in the order in which it will be taken, or of CLOSED with the newest first.
    pub(crate) fn list(&self, is_open: bool, from: usize, count: usize) -> Vec<Index> {
        let (mut open, mut closed) = (self.search.frontier.iter(), self.taken.iter().copied());
        let (mut window, mut place) = (Vec::new(), 0);
        while window.len() < count {
            let Some(index) = (if is_open { open.next() } else { closed.next_back() }) else {
                break;
            };
            if self.search.tree[index].state != State::Replaced {
                if place >= from {
                    window.push(index);
                }
                place += 1;
            }
        }
        window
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
            parent: (node.parent != NONE).then_some(node.parent),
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
        let open = replay.list(true, 0, usize::MAX);
        assert_eq!(open.len(), replay.search.counts.open);
        assert_eq!(replay.list(true, 1, 2), open[1..3]);

        let mut taken_next = classic("bfs", Unit::Turn, 4 + open.len()).list(false, 0, open.len());
        taken_next.reverse();
        assert_eq!(taken_next, open);
    }

    #[test]
    fn successors_appear_one_action_at_a_time_with_the_discarded_ones() {
        let states = |actions| {
            let replay = classic("astar", Unit::Action, actions);
            let successors =
                (0..4).filter_map(|nth| replay.successor(replay.current().unwrap(), nth));
            successors.map(|node| node.state).collect::<Vec<_>>()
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
        let goal = replay.node(replay.goal_nodes()[0].unwrap());
        assert_eq!((goal.event.g, replay.node(goal.parent.unwrap()).event.g), (5, 4));
        let by_tile: u8 = replay.explain(0)[0].cells.iter().sum();
        assert_eq!(replay.node(0).event.h, Some(by_tile.into()));
    }
}
