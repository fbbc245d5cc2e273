//! The one loop, written so that it can stop after any action.

use super::{
    Action, Algorithm, Counts, Duplicates, Event, GoalTest, Options, Outcome, Refused, Status,
    frontier::{Frontier, Rank},
    seen::Seen,
    tree::{Index, Node, Side, State, Tree},
};
use crate::{
    Board, Error, Path, Puzzle,
    heuristic::{Estimator, UNIT},
};

/// A search that is under way, or has ended.
///
/// ```
/// use tilepath::search::{Action, Algorithm, Options, Search};
/// use tilepath::{NamedGoal, Puzzle};
///
/// let puzzle = Puzzle::named("283164705".parse()?, NamedGoal::Spiral);
/// let mut search = Search::new(&puzzle, &Options::default().algorithm(Algorithm::Bfs))?;
/// assert_eq!(search.step().unwrap().action, Action::Round);
///
/// let outcome = search.run();
/// assert_eq!(outcome.moves.unwrap().to_string(), "UULDR");
/// assert_eq!((outcome.counts.generated, outcome.counts.expanded), (45, 26));
/// # Ok::<(), tilepath::Error>(())
/// ```
pub struct Search {
    pub(super) options: Options,
    pub(super) estimator: Option<Estimator>,
    pub(super) tree: Tree,
    pub(super) frontier: Frontier,
    pub(super) seen: Seen,
    pub(super) next: Next,
    pub(crate) counts: Counts,
    /// The round's depth limit, or for IDA* its bound on f.
    pub(super) bound: f64,
    /// The least bound that would have let this round go further.
    next_bound: f64,
    pub(super) next_id: u32,
    /// The last node among whose successors A* found a shorter way to a known board.
    pub(super) last_shortcut: Option<Index>,
    /// Whether depth-first search keeps its finished subtrees, which only a drawing needs.
    pub(super) keeps_tree: bool,
}

/// The action that comes next. All that happens between two actions is done with the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Root(Side),
    Take,
    Cutoff(Index),
    /// The successor by the move at this place in the order, or by the next legal one.
    Successor(Index, usize),
    Goal(Meeting),
    End(Status, Option<Meeting>),
}

/// A node that is the goal, or else has its board in common with a node of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meeting {
    pub(super) node: Index,
    pub(super) twin: Option<Index>,
}

impl Search {
    /// Fails with `bad-option` for a weight out of range, or a heuristic that the goal cannot have.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let algorithm = options.algorithm;
        if algorithm.uses_weight() && !(0.0..f64::INFINITY).contains(&options.weight) {
            let value = if options.weight < 0.0 { "negative" } else { "not finite" };
            return Err(Error::bad_option("weight", value, "a finite number, 0 or more"));
        }
        let estimator =
            algorithm.uses_heuristic().then(|| options.heuristic.for_goal(puzzle.goal()));
        let mut search = Self {
            options: options.clone(),
            estimator: estimator.transpose()?,
            tree: Tree::new(puzzle.clone()),
            frontier: Frontier::default(),
            seen: Seen::default(),
            next: Next::Root(Side::Start),
            counts: Counts::default(),
            bound: f64::INFINITY,
            next_bound: f64::INFINITY,
            next_id: 0,
            last_shortcut: None,
            keeps_tree: false,
        };
        search.restart();
        Ok(search)
    }

    /// Goes back to before the first action, and keeps the tree's memory.
    pub(super) fn restart(&mut self) {
        self.frontier = Frontier::default();
        (self.counts, self.next_id, self.last_shortcut) = (Counts::default(), 0, None);
        self.next_bound = match (self.options.algorithm, self.options.depth_limit) {
            (Algorithm::Dfs, Some(limit)) => limit as f64,
            (Algorithm::Iddfs, _) => 1.0,
            (Algorithm::IdaStar, _) => self.rank(&self.tree.root(Side::Start, 0)).0,
            _ => f64::INFINITY,
        };
        self.next = match self.tree.puzzle.check() {
            Ok(()) => Next::Root(Side::Start),
            Err(_) => Next::End(Status::Unsolvable, None),
        };
    }

    /// Does the next action and reports it, or gives `None` once the search has ended.
    pub fn step(&mut self) -> Option<Event> {
        self.act().map(|(action, node)| self.event(action, &node))
    }

    /// Does at most this many actions, and gives the outcome if the search has then ended.
    pub fn advance(&mut self, actions: usize) -> Option<Outcome> {
        (0..actions).try_for_each(|_| self.act().map(drop));
        let Next::End(status, meeting) = self.next else { return None };
        let moves = meeting.map(|meeting| self.path_through(meeting));
        Some(Outcome { status, moves, counts: self.counts })
    }

    /// Goes on to the end.
    pub fn run(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(usize::MAX) {
                return outcome;
            }
        }
    }

    pub(super) fn act(&mut self) -> Option<(Action, Node)> {
        let done = match self.next {
            Next::Root(side) => self.plant(side),
            Next::Take => self.take(),
            Next::Cutoff(index) => Ok(self.cut_off(index)),
            Next::Successor(parent, place) => self.make_successor(parent, place),
            Next::Goal(meeting) => {
                self.next = Next::End(Status::Solved, Some(meeting));
                Ok((Action::Goal, self.tree[meeting.node]))
            }
            Next::End(..) => return None,
        };
        if done.is_err() {
            self.give_up();
        }
        done.ok()
    }

    pub(crate) fn give_up(&mut self) {
        self.next = Next::End(Status::Limit, None);
    }

    /// Puts a root on OPEN. One queue that begins with both roots gives up a layer of each side in
    /// turn, and that is all the scheduling that bidirectional search needs.
    fn plant(&mut self, side: Side) -> Result<(Action, Node), Refused> {
        if side == Side::Start {
            self.tree.clear();
            self.seen = Seen::default();
            self.counts.closed = 0;
            self.bound = std::mem::replace(&mut self.next_bound, f64::INFINITY);
        }
        let root = self.tree.root(side, self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        let index = self.keep(root)?;
        self.put_on_open(index..index + 1)?;
        self.next = if self.tree.puzzle.start() == self.tree.puzzle.goal() {
            Next::Goal(Meeting { node: index, twin: None })
        } else if self.options.algorithm == Algorithm::Bidirectional && side == Side::Start {
            Next::Root(Side::Goal)
        } else if self.options.node_limit == 0 {
            Next::End(Status::Limit, None)
        } else {
            Next::Take
        };
        Ok((Action::Round, root))
    }

    fn take(&mut self) -> Result<(Action, Node), Refused> {
        let index = std::iter::from_fn(|| self.frontier.pop())
            .find(|&index| self.tree[index].state == State::Open)
            .expect("a round ends when OPEN is empty");
        self.tree[index].state = State::Closed;
        self.counts.open -= 1;
        self.counts.closed += 1;

        let node = self.tree[index];
        let (algorithm, duplicates) = (self.options.algorithm, self.options.duplicates_in_force());
        if algorithm.is_depth_first() && duplicates != Duplicates::All && !self.keeps_tree {
            self.tree.forget_after(index);
        }
        let f = (algorithm == Algorithm::IdaStar).then(|| self.rank(&node).0);
        self.next = if let Some(f) = f.filter(|&f| f > self.bound) {
            self.next_bound = self.next_bound.min(f);
            Next::Cutoff(index)
        } else if let Some(meeting) = self.test_goal(index, GoalTest::Expand) {
            Next::Goal(meeting)
        } else if f.is_none() && f64::from(node.g) >= self.bound {
            self.next_bound = self.bound + 1.0;
            Next::Cutoff(index)
        } else {
            Next::Successor(index, 0)
        };
        Ok((Action::Take, node))
    }

    fn cut_off(&mut self, index: Index) -> (Action, Node) {
        self.tree[index].state = State::Cutoff;
        self.next = self.after_turn();
        (Action::Cutoff, self.tree[index])
    }

    /// What follows once a taken node has been dealt with.
    pub(super) fn after_turn(&self) -> Next {
        match self.options.algorithm {
            _ if self.counts.open > 0 => Next::Take,
            Algorithm::Iddfs | Algorithm::IdaStar => Next::Root(Side::Start),
            _ => Next::End(Status::Cutoff, None),
        }
    }

    /// Tests the node, if this is the `moment` at which the options ask for that.
    pub(super) fn test_goal(&self, node: Index, moment: GoalTest) -> Option<Meeting> {
        if moment != self.options.goal_test_in_force() {
            return None;
        }
        let tiles = self.tree.tiles(&self.tree[node]);
        if self.options.algorithm == Algorithm::Bidirectional {
            let other = if self.tree[node].side == Side::Start { Side::Goal } else { Side::Start };
            let twin = self.seen.find(&self.tree, &tiles, other)?;
            return Some(Meeting { node, twin: Some(twin) });
        }
        (*tiles == *self.tree.puzzle.goal().tiles()).then_some(Meeting { node, twin: None })
    }

    /// The node's f and h, where greedy search has h for f, and a blind search has zeros.
    ///
    /// f is rounded to millionths, so that sums which tie on paper tie here.
    pub(super) fn rank(&self, node: &Node) -> Rank {
        let Some(estimator) = &self.estimator else { return (0.0, 0.0) };
        let h = f64::from(estimator.estimate(&self.tree.tiles(node))) / f64::from(UNIT);
        if self.options.algorithm == Algorithm::Greedy {
            return (h, h);
        }
        (((f64::from(node.g) + self.options.weight * h) * 1e6).round_ties_even() / 1e6, h)
    }

    pub(super) fn event(&self, action: Action, node: &Node) -> Event {
        let (f, h) = self.rank(node);
        Event {
            action,
            id: node.id as usize,
            parent: self.tree.parent(node).map(|parent| parent.id as usize),
            step: node.step,
            board: Board::from_permutation(self.tree.size(), self.tree.tiles(node).to_vec()),
            g: node.g as usize,
            h: self.options.algorithm.uses_heuristic().then_some(h),
            f: self.options.algorithm.uses_weight().then_some(f),
        }
    }

    /// From the start down to the meeting, and from there up the goal's side.
    fn path_through(&self, Meeting { node, twin }: Meeting) -> Path {
        let (near, far) = match twin {
            Some(twin) if self.tree[twin].side == Side::Start => (twin, Some(node)),
            _ => (node, twin),
        };
        let mut moves = self.tree.moves_up_from(near);
        moves.reverse();
        for step in far.map_or(Vec::new(), |far| self.tree.moves_up_from(far)) {
            moves.push(step.opposite());
        }
        moves.into()
    }
}
