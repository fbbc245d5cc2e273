//! The steps that the algorithms are written in: close, expand, keep, discard and the like.
//!
//! Each step does the bookkeeping that pseudocode leaves out. It updates the tree and the counts,
//! and queues an event if anyone is watching.
//!
//! The wasm is compiled for size, which inlines almost nothing. So the steps that every node takes,
//! here and in the tree, ask to be inlined.

use std::{
    collections::VecDeque,
    ops::{
        ControlFlow::{Break, Continue},
        Range,
    },
};

use super::{
    Action, Counts, Duplicates, GoalTest, Rules, Status,
    end::{End, Flow},
    event::Record,
    key::Keys,
    reached::Reached,
    tree::{Index, Node, NodeState, Side, Successors, Tree},
};
use crate::{
    Board, Move, Puzzle,
    heuristic::{Estimator, round_to_six_decimals},
    memory::{Refused, filled},
};

/// All that a search knows, apart from the order of OPEN, which is its algorithm's own.
pub(super) struct SearchState {
    pub(super) tree: Tree,
    pub(super) counts: Counts,
    pub(super) estimator: Option<Estimator>,
    /// The depth limit or the bound on f, which the lab shows. It is infinite if there is none.
    pub(super) bound: f64,
    reached: Reached,
    goal: Node,
    goal_test: GoalTest,
    duplicates: Duplicates,
    weight: f64,
    node_limit: usize,
    next_id: u32,
    /// The index of the first successor kept in this turn. A turn deals with one node of OPEN.
    first_child: Index,
    /// Room for the board that a heuristic is asked about.
    scratch: Board,

    /// Whether finished subtrees are removed. A drawing needs them, and so does a graph search.
    pub(super) removes_subtrees: bool,
    /// Whether events are queued. Running to the end needs none.
    pub(super) is_watched: bool,
    pub(super) events: VecDeque<Record>,
    /// The actions done since the stepper last set this to 0.
    pub(super) actions: usize,
    /// What has gone wrong in this turn, after which the search ends with that status.
    pub(super) fault: Option<Status>,
}

impl SearchState {
    pub(super) fn new(puzzle: &Puzzle, rules: &Rules, estimator: Option<Estimator>) -> Self {
        let tree = Tree::new(puzzle.clone(), rules.order.0);
        Self {
            goal: tree.root(Side::Goal),
            tree,
            counts: Counts::default(),
            estimator,
            bound: f64::INFINITY,
            reached: Reached::default(),
            goal_test: rules.goal_test,
            duplicates: rules.duplicates,
            weight: rules.weight,
            node_limit: rules.node_limit,
            next_id: 0,
            first_child: 0,
            scratch: puzzle.start().clone(),
            removes_subtrees: rules.algorithm.is_depth_first() && !rules.remembers_boards(),
            is_watched: false,
            events: VecDeque::new(),
            actions: 0,
            fault: None,
        }
    }

    /// Goes back to before the first round, and keeps the tree's memory.
    pub(super) fn restart(&mut self) {
        (self.counts, self.next_id, self.fault) = (Counts::default(), 0, None);
        self.events.clear();
    }

    /// Reserves all the memory that one turn can need, so that no step has to fail.
    #[inline(always)]
    pub(super) fn make_room(&mut self) -> Result<(), Refused> {
        let longest_path =
            if self.duplicates == Duplicates::Path { self.counts.max_depth + 1 } else { 0 };
        self.tree.make_room()?;
        self.reached.make_room(longest_path)
    }

    /// Empties the tree and CLOSED for a new round.
    pub(super) fn clear(&mut self) {
        self.tree.clear();
        self.reached.clear();
        (self.counts.closed, self.bound) = (0, f64::INFINITY);
    }

    /// Makes the start or the goal a root of the tree.
    pub(super) fn add_root(&mut self, side: Side) -> Index {
        let root = self.add(self.tree.root(side));
        self.report(Action::Round, root);
        root
    }

    /// The moves from the root to the node.
    #[inline(always)]
    pub(super) fn g(&self, node: Index) -> u32 {
        self.tree[node].g
    }

    /// The heuristic's estimate for the node, or 0 in a search that has none.
    pub(super) fn h(&mut self, node: Index) -> f64 {
        let Some(estimator) = &self.estimator else { return 0.0 };
        if let Some(key) = self.tree.exact_key(node)
            && let Some(h) = estimator.estimate_by_tile(|cell| Keys::tile_in(key, cell as u8))
        {
            return h;
        }
        self.tree.write_board(&self.tree[node], &mut self.scratch);
        estimator.estimate(&self.scratch).unwrap_or_else(|_| {
            // A formula can fail only for want of memory for its tables.
            let is_own = estimator.is_own();
            self.fault = Some(if is_own { Status::HeuristicFailed } else { Status::OutOfMemory });
            0.0
        })
    }

    /// g + w·h. It stays finite under any weight, since RBFS marks dead ends with infinity.
    pub(super) fn f_of(&self, g: u32, h: f64) -> f64 {
        round_to_six_decimals(f64::from(g) + self.weight * h).min(f64::MAX)
    }

    /// The node's g + w·h.
    pub(super) fn f(&mut self, node: Index) -> f64 {
        let h = self.h(node);
        self.f_of(self.g(node), h)
    }

    /// A copy of the node's tiles. If there is no memory for one, the search ends after this turn.
    pub(super) fn tiles(&mut self, node: Index) -> Box<[u8]> {
        self.tree.write_board(&self.tree[node], &mut self.scratch);
        let Ok(mut tiles) = filled(0, self.scratch.tiles().len()) else {
            self.fault = Some(Status::OutOfMemory);
            return Box::default();
        };
        tiles.copy_from_slice(self.scratch.tiles());
        tiles
    }

    /// Notes that the algorithm puts this node on its OPEN, and hands the node back.
    #[inline(always)]
    pub(super) fn opened(&mut self, node: Index) -> Index {
        self.tree[node].state = NodeState::Open;
        self.counts.open += 1;
        self.counts.peak_open = self.counts.peak_open.max(self.counts.open);
        self.note(None, node);
        node
    }

    /// Notes that the algorithm removes this node from its OPEN, and will not expand it.
    pub(super) fn dropped(&mut self, node: Index) {
        self.leave_list(node, NodeState::Dropped);
        self.note(None, node);
    }

    #[inline(always)]
    pub(super) fn is_open(&self, node: Index) -> bool {
        self.tree[node].state == NodeState::Open
    }

    /// Under `Duplicates::Closed` a board can be on OPEN several times. This discards a node that
    /// has just left OPEN if another with its board has left before it, and says whether it did.
    #[must_use]
    #[inline(always)]
    pub(super) fn discard_if_already_closed(&mut self, node: Index) -> bool {
        let is_closed = self.duplicates == Duplicates::Closed
            && self.find(&self.tree[node], Side::Start).is_some();
        if is_closed {
            self.leave_list(node, NodeState::Discarded);
            self.report(Action::Discard, node);
        }
        is_closed
    }

    /// Puts a node that has just left OPEN on CLOSED.
    pub(super) fn close(&mut self, node: Index) {
        self.leave_list(node, NodeState::Closed);
        if self.duplicates == Duplicates::Closed {
            self.reached.insert(&self.tree, node);
        }
        self.counts.closed += 1;
        if self.removes_subtrees {
            self.reached.truncate_path(self.g(node) as usize);
            self.tree.truncate_after_siblings(node);
        }
        self.report(Action::Take, node);
    }

    /// Leaves the node just closed unexpanded, because it is beyond the bound.
    pub(super) fn cut_off(&mut self, node: Index) {
        self.tree[node].state = NodeState::Cutoff;
        self.report(Action::Cutoff, node);
    }

    /// Whether the options ask for the goal test at this moment.
    #[inline(always)]
    pub(super) fn tests_at(&self, moment: GoalTest) -> bool {
        self.goal_test == moment
    }

    #[inline(always)]
    pub(super) fn is_goal(&self, node: Index) -> bool {
        self.tree.have_same_board(&self.tree[node], &self.goal)
    }

    /// Ends the search if the node is the goal, and the options ask for the test at this moment.
    #[inline(always)]
    pub(super) fn test_goal(&self, node: Index, moment: GoalTest) -> Flow {
        if self.tests_at(moment) && self.is_goal(node) {
            Break(End::Goal(node))
        } else {
            Continue(())
        }
    }

    /// Ends the search if it has generated as many nodes as it may.
    #[inline(always)]
    pub(super) fn check_node_limit(&self) -> Flow {
        if self.counts.generated < self.node_limit {
            Continue(())
        } else {
            Break(End::Unsolved(Status::Limit))
        }
    }

    /// Expands a node in the usual way: each successor is discarded as a duplicate, or else kept
    /// and tested. Gives those that are kept.
    pub(super) fn expand(&mut self, node: Index) -> Flow<Range<Index>> {
        for successor in self.successors(node) {
            if self.earlier_node(&successor).is_some() {
                self.discard(successor);
            } else {
                let child = self.keep(successor);
                self.test_goal(child, GoalTest::Generate)?;
                self.check_node_limit()?;
            }
        }
        Continue(self.children())
    }

    /// Counts a node as expanded, and gives a successor for each legal move, in the order that the
    /// options set. The caller must keep or discard each.
    #[inline(always)]
    pub(super) fn successors(&mut self, node: Index) -> Successors {
        self.counts.expanded += 1;
        self.first_child = self.tree.len();
        if self.duplicates == Duplicates::Path {
            self.reached.follow_path(&self.tree, node);
        }
        self.tree.expand(node, &mut self.scratch)
    }

    /// The successors that have been kept in this turn.
    #[inline(always)]
    pub(super) fn children(&self) -> Range<Index> {
        self.first_child..self.tree.len()
    }

    /// The node that a successor duplicates, among those that the options compare it with.
    #[inline(always)]
    pub(super) fn earlier_node(&self, successor: &Node) -> Option<Index> {
        let parent = &self.tree[successor.parent];
        let undoes_last_move = parent.step == successor.step.map(Move::opposite);
        match self.duplicates {
            Duplicates::None => None,
            _ if undoes_last_move => Some(parent.parent),
            Duplicates::Parent => None,
            _ => self.find(successor, successor.side),
        }
    }

    /// The node of this side that has reached the same board.
    #[inline(always)]
    pub(super) fn find(&self, node: &Node, side: Side) -> Option<Index> {
        self.reached.find(&self.tree, node, side)
    }

    /// Adds a successor to the tree. It is not yet on OPEN.
    #[inline(always)]
    pub(super) fn keep(&mut self, successor: Node) -> Index {
        let child = self.add(successor);
        self.counts.generated += 1;
        self.counts.max_depth = self.counts.max_depth.max(successor.g as usize);
        self.report(Action::Generate, child);
        child
    }

    /// Keeps a successor in place of an earlier node with its board, which leaves OPEN or CLOSED.
    pub(super) fn replace(&mut self, earlier: Index, successor: Node) -> Index {
        self.reached.remove(&self.tree, earlier);
        let child = self.keep(successor);
        self.leave_list(earlier, NodeState::Replaced);
        self.note(None, earlier);
        child
    }

    /// Counts a successor as a duplicate. It never joins the tree.
    #[inline(always)]
    pub(super) fn discard(&mut self, successor: Node) {
        let node = Node { id: self.new_id(), ..successor };
        self.counts.discarded += 1;
        self.actions += 1;
        if self.is_watched {
            self.queue(Some(Action::Discard), node, None);
        }
    }

    /// Counts an action, and queues its event.
    #[inline(always)]
    pub(super) fn report(&mut self, action: Action, node: Index) {
        self.actions += 1;
        self.note(Some(action), node);
    }

    /// Notes that RBFS stores this f for the node, in place of its own.
    pub(super) fn note_stored_f(&mut self, node: Index, f: f64) {
        self.note(None, node);
        if let Some(record) = self.events.back_mut() {
            record.stored_f = Some(f);
        }
    }

    /// Queues a node of the tree as it now stands, if anyone is watching.
    #[inline(always)]
    fn note(&mut self, action: Option<Action>, node: Index) {
        if self.is_watched {
            self.queue(action, self.tree[node], Some(node));
        }
    }

    #[cold]
    fn queue(&mut self, action: Option<Action>, node: Node, index: Option<Index>) {
        let (bound, counts) = (self.bound, self.counts);
        self.events.push_back(Record { action, node, index, stored_f: None, bound, counts });
    }

    #[inline(always)]
    fn add(&mut self, node: Node) -> Index {
        let id = self.new_id();
        let index = self.tree.push(Node { id, ..node });
        if self.duplicates == Duplicates::All {
            self.reached.insert(&self.tree, index);
        }
        index
    }

    #[inline(always)]
    fn new_id(&mut self) -> u32 {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        id
    }

    /// Takes a node off OPEN or CLOSED, and gives it a new state.
    #[inline(always)]
    fn leave_list(&mut self, node: Index, state: NodeState) {
        match std::mem::replace(&mut self.tree[node].state, state) {
            NodeState::Open => self.counts.open -= 1,
            NodeState::Closed | NodeState::Cutoff => self.counts.closed -= 1,
            _ => {}
        }
    }
}
