//! The picture of a round: the state of each node, as the events handed out so far describe it.
//!
//! The algorithm's own state will not do for drawing, since it has already finished the whole turn.

use super::map::Spot;
use crate::{
    memory::Refused,
    search::{
        Action,
        event::Record,
        tree::{Index, NodeState, Side},
    },
};

/// What has happened to one node.
#[derive(Clone, Copy)]
pub(super) struct History {
    pub(super) state: NodeState,
    /// The successors made since it was last taken, kept or not.
    pub(super) successors: u8,
    /// The index of the first of those that was kept. The others follow it.
    pub(super) first_child: Index,
    /// Its place in the round's order of expansion, from 1, or 0 if it has none.
    pub(super) order: u32,
}

pub(super) struct Picture {
    /// By index.
    pub(super) nodes: Vec<History>,
    /// The nodes that have been taken, oldest first.
    pub(super) taken: Vec<Index>,
    /// The f that RBFS has stored in place of a node's own, by index. Other searches leave it empty.
    pub(super) stored_f: Vec<Option<f64>>,
    /// Each node's spot on the map, by index, for as many nodes as the map has needed.
    pub(super) spots: Vec<Spot>,
    /// The least and the greatest f among those nodes.
    pub(super) f_range: Option<[f32; 2]>,
    pub(super) expansions: u32,
    pub(super) bound: f64,
    pub(super) last_action: Action,
    pub(super) turn: Turn,
}

/// What has happened in the turn on show.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    /// The node that the turn deals with.
    pub(super) node: Option<Index>,
    pub(super) found_shorter_path: bool,
    pub(super) dropped: usize,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            taken: Vec::new(),
            stored_f: Vec::new(),
            spots: Vec::new(),
            f_range: None,
            expansions: 0,
            bound: f64::INFINITY,
            last_action: Action::Round,
            turn: Turn::default(),
        }
    }
}

impl Picture {
    /// Forgets the round, and keeps its memory.
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.taken.clear();
        self.stored_f.clear();
        self.spots.clear();
        self.f_range = None;
        (self.expansions, self.bound, self.turn) = (0, f64::INFINITY, Turn::default());
    }

    /// Reserves the memory for one action and its side effects.
    pub(super) fn make_room(&mut self) -> Result<(), Refused> {
        self.nodes.try_reserve(1)?;
        self.taken.try_reserve(1)?;
        if !self.stored_f.is_empty() {
            self.stored_f.try_reserve(self.nodes.len() + 1 - self.stored_f.len())?;
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, record: &Record) {
        self.last_action = record.action.unwrap_or(self.last_action);
        let Some(index) = record.index else {
            return self.count_successor(record.node.parent);
        };
        match (record.action, record.node.state) {
            (Some(Action::Round), _) => {
                if record.node.side == Side::Start {
                    self.clear();
                }
                self.add_node();
            }
            (Some(Action::Generate), _) => {
                self.count_successor(record.node.parent);
                self.add_node();
            }
            (Some(Action::Take), _) => {
                self.begin_turn(index);
                self.taken.push(index);
                let first_child = self.nodes.len() as Index;
                let node = &mut self.nodes[index as usize];
                (node.successors, node.first_child) = (0, first_child);
            }
            (Some(Action::Discard | Action::Backup), _) => self.begin_turn(index),
            (None, NodeState::Replaced) => self.turn.found_shorter_path = true,
            (None, NodeState::Dropped) => self.turn.dropped += 1,
            _ => {}
        }
        (self.nodes[index as usize].state, self.bound) = (record.node.state, record.bound);
        if record.stored_f.is_some() {
            self.stored_f.resize(self.nodes.len(), None);
            self.stored_f[index as usize] = record.stored_f;
        }
    }

    /// The node's state, unless the events have yet to reach it.
    pub(super) fn state(&self, index: Index) -> Option<NodeState> {
        self.nodes.get(index as usize).map(|node| node.state)
    }

    fn add_node(&mut self) {
        self.nodes.push(History { state: NodeState::New, successors: 0, first_child: 0, order: 0 });
    }

    fn begin_turn(&mut self, index: Index) {
        self.turn = Turn { node: Some(index), ..Turn::default() };
    }

    /// A node counts as expanded from its first successor.
    fn count_successor(&mut self, parent: Index) {
        let parent = &mut self.nodes[parent as usize];
        parent.successors += 1;
        if parent.successors == 1 {
            self.expansions += 1;
            parent.order = self.expansions;
        }
    }
}
