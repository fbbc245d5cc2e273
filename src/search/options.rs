//! The options of a search, their defaults, and what they guarantee.

use std::sync::Arc;

use super::{
    Algorithm, Duplicates, Estimate, GoalTest, Heuristic, OptionName, Order, ShorterPath, Ties,
    algorithm::Method,
};
use crate::{
    Board, Error,
    heuristic::{Estimator, OwnHeuristic},
};

/// Every detail that changes a search's counts. One that its algorithm does not use is ignored.
///
/// ```
/// use tilepath::search::{Algorithm, Duplicates, Options};
///
/// let options = Options::default().algorithm(Algorithm::Iddfs).order("RLDU".parse()?);
/// assert!(options.guarantees_shortest());
/// assert!(!options.duplicates(Duplicates::All).guarantees_shortest());
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) algorithm: Algorithm,
    pub(crate) order: Order,
    pub(crate) goal_test: Option<GoalTest>,
    pub(crate) duplicates: Option<Duplicates>,
    pub(crate) ties: Ties,
    pub(crate) shorter_path: ShorterPath,
    pub(crate) depth_limit: Option<usize>,
    pub(crate) beam_width: usize,
    pub(crate) heuristic: Heuristic,
    /// Takes the place of `heuristic`.
    pub(crate) own_heuristic: Option<OwnHeuristic>,
    pub(crate) weight: f64,
    pub(crate) node_limit: usize,
}

/// A* with the Manhattan distance.
impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            order: Order::default(),
            goal_test: None,
            duplicates: None,
            ties: Ties::default(),
            shorter_path: ShorterPath::default(),
            depth_limit: Some(10),
            beam_width: 3,
            heuristic: Heuristic::default(),
            own_heuristic: None,
            weight: 1.0,
            node_limit: 2_000_000,
        }
    }
}

impl Options {
    /// The default is A*.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// The default is `LURD`.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// By default breadth-first and depth-first search test on generation, the rest on expansion.
    pub fn goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test: Some(goal_test), ..self }
    }

    /// By default the searches that go depth first check the path, and the rest check all nodes.
    pub fn duplicates(self, duplicates: Duplicates) -> Self {
        Self { duplicates: Some(duplicates), ..self }
    }

    /// For A*, greedy and uniform-cost search. The default is the lowest h.
    pub fn ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// For A* under [`Duplicates::All`]. The default is to replace the earlier node.
    pub fn shorter_path(self, shorter_path: ShorterPath) -> Self {
        Self { shorter_path, ..self }
    }

    /// The depth at which [`Algorithm::Dfs`] stops expanding, if any. The default is 10.
    pub fn depth_limit(self, depth_limit: Option<usize>) -> Self {
        Self { depth_limit, ..self }
    }

    /// The nodes that [`Algorithm::Beam`] keeps in each layer: 1 or more. The default is 3.
    pub fn beam_width(self, beam_width: usize) -> Self {
        Self { beam_width, ..self }
    }

    /// The default is the Manhattan distance.
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, own_heuristic: None, ..self }
    }

    /// A heuristic of your own in place of a named one. No shortest path is promised with it.
    pub fn own_heuristic(self, heuristic: impl Estimate + 'static) -> Self {
        Self { own_heuristic: Some(OwnHeuristic(Arc::new(heuristic))), ..self }
    }

    /// The w in f = g + w·h: finite, and not negative. The default is 1.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// The number of generated nodes at which the search gives up. The default is 2,000,000.
    pub fn node_limit(self, node_limit: usize) -> Self {
        Self { node_limit, ..self }
    }

    /// Whether any path found with these settings is sure to be a shortest one.
    ///
    /// The goal test makes no difference, because every move costs 1. These searches expand no node
    /// as deep as the shortest path is long, so a goal that they generate is no deeper than that.
    pub fn guarantees_shortest(&self) -> bool {
        let is_admissible =
            self.own_heuristic.is_none() && self.heuristic.is_admissible_at(self.weight);
        // A depth-first search may reach a board by a detour first. If it remembers that board, it
        // later discards the direct way to it.
        let keeps_direct_ways = !self.remembers_boards();
        let ignores_shorter_paths =
            self.applies(OptionName::ShorterPath) && self.shorter_path == ShorterPath::Ignore;
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Ucs => true,
            Algorithm::Dfs | Algorithm::Greedy | Algorithm::Beam | Algorithm::HillClimbing => false,
            Algorithm::Iddfs => keeps_direct_ways,
            Algorithm::AStar => is_admissible && !ignores_shorter_paths,
            Algorithm::IdaStar | Algorithm::Rbfs => is_admissible && keeps_direct_ways,
        }
    }

    /// Whether the option can change this search.
    pub(crate) fn applies(&self, option: OptionName) -> bool {
        let algorithm = self.algorithm;
        let method = algorithm.profile().method;
        match option {
            OptionName::Algorithm | OptionName::Order | OptionName::NodeLimit => true,
            OptionName::GoalTest => {
                matches!(method, Method::Queue | Method::Stack | Method::BestFirst)
            }
            OptionName::Duplicates => {
                !matches!(algorithm, Algorithm::Bidirectional | Algorithm::Beam)
            }
            OptionName::Ties => method == Method::BestFirst,
            OptionName::ShorterPath => {
                algorithm == Algorithm::AStar && self.duplicates_in_force() == Duplicates::All
            }
            OptionName::DepthLimit => algorithm == Algorithm::Dfs,
            OptionName::BeamWidth => algorithm == Algorithm::Beam,
            OptionName::Heuristic => algorithm.uses_heuristic(),
            OptionName::Weight => algorithm.uses_weight(),
        }
    }

    pub(crate) fn goal_test_in_force(&self) -> GoalTest {
        let default = match self.algorithm {
            Algorithm::Bfs | Algorithm::Dfs => GoalTest::Generate,
            _ => GoalTest::Expand,
        };
        self.goal_test.filter(|_| self.applies(OptionName::GoalTest)).unwrap_or(default)
    }

    pub(crate) fn duplicates_in_force(&self) -> Duplicates {
        let algorithm = self.algorithm;
        match self.duplicates.filter(|_| self.applies(OptionName::Duplicates)) {
            Some(Duplicates::All | Duplicates::Closed) if !algorithm.can_remember_boards() => {
                Duplicates::Path
            }
            Some(duplicates) => duplicates,
            None if algorithm.is_depth_first() => Duplicates::Path,
            None => Duplicates::All,
        }
    }

    /// Whether this is a graph search, which compares a successor with boards off its own path.
    pub(super) fn remembers_boards(&self) -> bool {
        matches!(self.duplicates_in_force(), Duplicates::All | Duplicates::Closed)
    }

    /// The heuristic, prepared for a goal that it may not suit.
    pub(crate) fn estimator(&self, goal: &Board) -> Result<Estimator, Error> {
        match &self.own_heuristic {
            Some(own) => Ok(own.for_goal(goal)),
            None => self.heuristic.for_goal(goal),
        }
    }

    /// Refuses a number that the builder methods have let through, if the algorithm uses it.
    pub(super) fn check_numbers(&self) -> Result<(), Error> {
        let numbers =
            [(OptionName::Weight, self.weight), (OptionName::BeamWidth, self.beam_width as f64)];
        for (option, number) in numbers {
            if self.applies(option) && !option.allows(number) {
                return Err(option.bad_number(&number.to_string()));
            }
        }
        Ok(())
    }
}
