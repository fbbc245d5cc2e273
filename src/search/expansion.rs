//! Making a node's successors, discarding duplicates, and adding the rest to OPEN.

use std::ops::Range;

use super::{
    Action, Algorithm, Duplicates, GoalTest, Refused, Search, Status,
    machine::Next,
    tree::{Index, Node, State},
};
use crate::Move;

impl Search {
    /// Makes the first legal successor from `place` in the order on.
    pub(super) fn make_successor(
        &mut self,
        parent: Index,
        place: usize,
    ) -> Result<(Action, Node), Refused> {
        if place == 0 {
            self.tree.begin_expansion(parent)?;
            if self.options.duplicates_in_force() == Duplicates::Path {
                self.seen.follow_path(&self.tree, parent)?;
            }
            self.counts.expanded += 1;
        }
        let (place, mut node) = self.successors(parent, place).next().expect("a move is left");
        node.id = self.next_id;
        self.next_id = self.next_id.wrapping_add(1);

        let action = if self.admit(&node) { Action::Generate } else { Action::Discard };
        if action == Action::Generate {
            let index = self.keep(node)?;
            self.counts.generated += 1;
            self.counts.max_depth = self.counts.max_depth.max(node.g as usize);
            if let Some(meeting) = self.test_goal(index, GoalTest::Generate) {
                self.next = Next::Goal(meeting);
                return Ok((action, node));
            }
        }
        self.next = if self.counts.generated >= self.options.node_limit {
            Next::End(Status::Limit, None)
        } else if self.successors(parent, place + 1).next().is_some() {
            Next::Successor(parent, place + 1)
        } else {
            self.put_on_open(self.tree.children(parent))?;
            self.after_turn()
        };
        Ok((action, node))
    }

    /// The legal successors from a place in the order on, each with its own place.
    pub(super) fn successors(
        &self,
        parent: Index,
        from: usize,
    ) -> impl Iterator<Item = (usize, Node)> {
        let order = &self.options.order.0;
        (from..order.len())
            .filter_map(move |place| Some((place, self.tree.successor(parent, order[place])?)))
    }

    /// Decides whether to keep a successor. If it is A*'s shorter way, the longer one goes.
    fn admit(&mut self, node: &Node) -> bool {
        let goes_back = self.tree[node.parent].step == node.step.map(Move::opposite);
        let twin = match self.options.duplicates_in_force() {
            Duplicates::None => return true,
            _ if goes_back => return false,
            Duplicates::Parent => return true,
            Duplicates::Path | Duplicates::All => {
                self.seen.find(&self.tree, &self.tree.tiles(node), node.side)
            }
        };
        let Some(twin) = twin else { return true };
        // An ancestor is never the deeper, so only `Duplicates::All` replaces anything.
        let is_shorter = self.options.algorithm == Algorithm::AStar && node.g < self.tree[twin].g;
        if is_shorter {
            self.last_shortcut = Some(node.parent);
            match std::mem::replace(&mut self.tree[twin].state, State::Replaced) {
                State::Open => self.counts.open -= 1,
                _ => self.counts.closed -= 1,
            }
        }
        is_shorter
    }

    pub(super) fn keep(&mut self, node: Node) -> Result<Index, Refused> {
        let index = self.tree.push(node)?;
        if self.options.duplicates_in_force() == Duplicates::All {
            self.seen.push(index, &self.tree.tiles(&node))?;
        }
        Ok(index)
    }

    pub(super) fn put_on_open(&mut self, nodes: Range<Index>) -> Result<(), Refused> {
        let is_stack = self.options.algorithm.is_depth_first();
        for offset in 0..nodes.len() as Index {
            // A stack takes them in reverse, so that the first move of the order ends up on top.
            let index = if is_stack { nodes.end - 1 - offset } else { nodes.start + offset };
            let rank = if is_stack { (0.0, 0.0) } else { self.rank(&self.tree[index]) };
            let line = self.frontier.line_with_room(rank)?;
            if is_stack {
                line.push_front(index)
            } else {
                line.push_back(index)
            }
            self.tree[index].state = State::Open;
            self.counts.open += 1;
        }
        self.counts.peak_open = self.counts.peak_open.max(self.counts.open);
        Ok(())
    }
}
