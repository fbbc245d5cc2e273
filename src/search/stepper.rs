//! Runs an algorithm a turn at a time, and hands out its events an action at a time.

use std::{
    fmt,
    ops::ControlFlow::{Break, Continue},
};

use super::{
    Action, Algorithm, Counts, Event, Options, Outcome, Rules, Status,
    algorithm::Priority,
    astar::BestFirst,
    beam::Beam,
    bfs::BreadthFirst,
    bidirectional::Bidirectional,
    dfs::DepthFirst,
    end::{End, Flow},
    event::Record,
    hill_climbing::HillClimbing,
    idastar::IdaStar,
    iddfs::IterativeDeepening,
    rbfs::RecursiveBestFirst,
    state::SearchState,
    strategy::Strategy,
    tree::{Node, Side},
};
use crate::{Board, Error, Path, Puzzle};

/// A take, four successors and the goal.
const MOST_ACTIONS_IN_A_TURN: usize = 6;

/// A search that is under way, or has ended. As an iterator it yields its [`Event`]s.
///
/// ```
/// use tilepath::search::{Action, Algorithm, Options, Search};
/// use tilepath::{NamedGoal, Puzzle};
///
/// let puzzle = Puzzle::named("283164705".parse()?, NamedGoal::Spiral);
/// let mut search = Search::new(&puzzle, &Options::default().algorithm(Algorithm::Bfs))?;
/// let first: Vec<Action> = search.by_ref().take(3).map(|event| event.action).collect();
/// assert_eq!(first, [Action::Round, Action::Take, Action::Generate]);
///
/// let outcome = search.run();
/// assert_eq!(outcome.moves.unwrap().to_string(), "UULDR");
/// assert_eq!((outcome.counts.generated, outcome.counts.expanded), (45, 26));
/// # Ok::<(), tilepath::Error>(())
/// ```
pub struct Search {
    pub(super) rules: Rules,
    pub(super) strategy: Box<dyn Strategy>,
    pub(super) state: SearchState,
    /// What the algorithm does next. The events of its last turn may still be queued.
    pub(super) next: Next,
    /// The counts as of the last action that was handed out.
    counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Round,
    Turn,
    End(End),
}

fn strategy_for(rules: &Rules) -> Box<dyn Strategy> {
    match rules.algorithm {
        Algorithm::Bfs => Box::new(BreadthFirst::default()),
        Algorithm::Dfs => Box::new(DepthFirst::new(rules.depth_limit)),
        Algorithm::Iddfs => Box::new(IterativeDeepening::default()),
        Algorithm::Ucs => Box::new(BestFirst::new(Priority::G, rules)),
        Algorithm::Greedy => Box::new(BestFirst::new(Priority::H, rules)),
        Algorithm::AStar => Box::new(BestFirst::new(Priority::F, rules)),
        Algorithm::IdaStar => Box::new(IdaStar::default()),
        Algorithm::Bidirectional => Box::new(Bidirectional::default()),
        Algorithm::Rbfs => Box::new(RecursiveBestFirst::default()),
        Algorithm::Beam => Box::new(Beam::new(rules.beam_width)),
        Algorithm::HillClimbing => Box::new(HillClimbing::default()),
    }
}

impl Search {
    /// Fails with `bad-option` for a number out of range, or a heuristic that the goal cannot have.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let rules = options.rules();
        rules.check_numbers()?;
        let estimator = rules.algorithm.uses_heuristic().then(|| rules.estimator(puzzle.goal()));
        Ok(Self {
            strategy: strategy_for(&rules),
            state: SearchState::new(puzzle, &rules, estimator.transpose()?),
            rules,
            next: Next::first(puzzle),
            counts: Counts::default(),
        })
    }

    /// As [`Search::new`], but builds any pattern databases now, with pauses. Otherwise the first
    /// action builds them, which may take seconds.
    #[cfg(any(feature = "cli", feature = "js-tools"))]
    pub(crate) async fn prepared(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let search = Self::new(puzzle, options)?;
        if let Some(estimator) = &search.state.estimator {
            estimator.build_tables(drop).await?;
        }
        Ok(search)
    }

    /// Does the next action and reports it, or gives `None` once the search has ended.
    pub fn step(&mut self) -> Option<Event> {
        self.step_with(|_| {})
    }

    /// Does at most this many actions, and gives the outcome if the search has then ended.
    pub fn advance(&mut self, mut actions: usize) -> Option<Outcome> {
        while actions > 0 && !self.has_ended() {
            if actions >= MOST_ACTIONS_IN_A_TURN && self.state.events.is_empty() {
                // Nobody can look inside this turn, so it need queue no events.
                actions -= self.run_turn(false);
                self.counts = self.state.counts;
            } else {
                self.next_action(|_| {});
                actions -= 1;
            }
        }
        self.outcome()
    }

    /// Goes on to the end.
    pub fn run(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(usize::MAX) {
                return outcome;
            }
        }
    }

    /// The work done so far.
    pub(crate) fn counts(&self) -> Counts {
        self.counts
    }

    /// Ends the search where it stands.
    pub(crate) fn abandon(&mut self, status: Status) {
        self.state.events.clear();
        self.next = Next::End(End::Unsolved(status));
    }

    /// Goes back to before the first action.
    pub(super) fn restart(&mut self) {
        self.strategy = strategy_for(&self.rules);
        self.state.restart();
        (self.next, self.counts) = (Next::first(self.state.tree.puzzle()), Counts::default());
    }

    pub(super) fn has_f(&self) -> bool {
        self.rules.algorithm.uses_weight()
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.next, Next::End(_)) && self.state.events.is_empty()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let Next::End(end) = self.next else { return None };
        self.has_ended().then(|| {
            let status = if let End::Unsolved(status) = end { status } else { Status::Solved };
            Outcome { status, moves: self.path(end), counts: self.counts }
        })
    }

    /// As [`Search::step`], and shows `watch` the action and each of its side effects.
    pub(super) fn step_with(&mut self, mut watch: impl FnMut(&Record)) -> Option<Event> {
        let mut stored_f = None;
        let (action, node) = self.next_action(|record| {
            stored_f = record.stored_f.or(stored_f);
            watch(record);
        })?;
        let event = self.event(action, &node, self.state.tree.board(&node));
        Some(if action == Action::Backup { Event { f: stored_f, ..event } } else { event })
    }

    /// Hands out one action, and shows `watch` that action and each of its side effects.
    pub(super) fn next_action(&mut self, mut watch: impl FnMut(&Record)) -> Option<(Action, Node)> {
        if self.state.events.is_empty() {
            self.run_turn(true);
        }
        let mut done = None;
        while let Some(record) = self.state.events.front() {
            if let Some(action) = record.action {
                if done.is_some() {
                    break;
                }
                done = Some((action, record.node));
            }
            watch(record);
            self.counts = record.counts;
            self.state.events.pop_front();
        }
        done
    }

    /// Begins a round or takes a turn, and gives the number of actions in that.
    fn run_turn(&mut self, is_watched: bool) -> usize {
        if matches!(self.next, Next::End(_)) {
            return 0;
        }
        (self.state.is_watched, self.state.actions) = (is_watched, 0);
        if self.state.make_room().and_then(|()| self.strategy.open().make_room()).is_err() {
            self.abandon(Status::OutOfMemory);
            return 0;
        }
        self.next = match (self.run_strategy(), self.state.fault) {
            (_, Some(fault)) => Next::End(End::Unsolved(fault)),
            (Continue(next), None) => next,
            (Break(end), None) => Next::End(end),
        };
        if let Next::End(End::Goal(node) | End::Meeting { node, .. }) = self.next {
            self.state.report(Action::Goal, node);
        }
        self.state.actions
    }

    /// One pass of the loop that [`Strategy`] describes.
    #[inline(always)]
    fn run_strategy(&mut self) -> Flow<Next> {
        let (strategy, state) = (&mut self.strategy, &mut self.state);
        if self.next == Next::Round {
            state.clear();
            strategy.begin_round(state);
            if state.is_goal(0) {
                return Break(End::Goal(0));
            }
            state.check_node_limit()?;
        } else {
            strategy.take_turn(state)?;
        }
        if state.counts.open > 0 {
            return Continue(Next::Turn);
        }
        strategy.end_round()?;
        Continue(Next::Round)
    }

    pub(super) fn event(&self, action: Action, node: &Node, board: Board) -> Event {
        let h = self.state.estimator.as_ref().and_then(|estimator| estimator.estimate(&board).ok());
        let f = h.filter(|_| self.has_f()).map(|h| self.state.f_of(node.g, h));
        let parent = self.state.tree.parent(node).map(|parent| parent.id as usize);
        Event {
            action,
            id: node.id as usize,
            parent,
            step: node.step,
            board,
            g: node.g as usize,
            h,
            f,
        }
    }

    fn path(&self, end: End) -> Option<Path> {
        let tree = &self.state.tree;
        match end {
            End::Unsolved(_) => None,
            End::Goal(node) => Some(tree.moves_to(node).into()),
            End::Meeting { node, other } => {
                let (near, far) =
                    if tree[node].side == Side::Start { (node, other) } else { (other, node) };
                // The goal's side is walked backwards, which turns each of its moves round.
                let back_to_goal = tree.moves_to(far).into_iter().rev().map(|step| step.opposite());
                Some(tree.moves_to(near).into_iter().chain(back_to_goal).collect())
            }
        }
    }
}

impl Next {
    fn first(puzzle: &Puzzle) -> Self {
        match puzzle.check() {
            Ok(()) => Self::Round,
            Err(_) => Self::End(End::Unsolved(Status::Unsolvable)),
        }
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.step()
    }
}

/// The tree is left out, since it may have millions of nodes.
impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("puzzle", self.state.tree.puzzle())
            .field("rules", &self.rules)
            .field("counts", &self.counts)
            .finish_non_exhaustive()
    }
}
