//! The settings of a search, their defaults, and what they guarantee.

use super::{Algorithm, Duplicates, GoalTest, Heuristic, Order};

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
    pub(crate) depth_limit: Option<usize>,
    pub(crate) heuristic: Heuristic,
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
            depth_limit: Some(10),
            heuristic: Heuristic::default(),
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

    /// By default the three depth-first searches check the path, and the rest check all nodes.
    pub fn duplicates(self, duplicates: Duplicates) -> Self {
        Self { duplicates: Some(duplicates), ..self }
    }

    /// The depth at which [`Algorithm::Dfs`] stops expanding, if any. The default is 10.
    pub fn depth_limit(self, depth_limit: Option<usize>) -> Self {
        Self { depth_limit, ..self }
    }

    /// The default is the Manhattan distance.
    pub fn heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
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
    /// The goal test makes no difference. Every move costs 1, so a search that takes only nodes
    /// with f within the optimum cannot expand a node that is as deep as the optimum.
    pub fn guarantees_shortest(&self) -> bool {
        let admissible = self.heuristic.is_admissible_at(self.weight);
        // Depth first, a board may be met first by a detour, and the direct way then discarded.
        let keeps_direct_ways = self.duplicates_in_force() != Duplicates::All;
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => true,
            Algorithm::Dfs | Algorithm::Greedy => false,
            Algorithm::Iddfs => keeps_direct_ways,
            Algorithm::AStar => admissible,
            Algorithm::IdaStar => admissible && keeps_direct_ways,
        }
    }

    pub(crate) fn goal_test_in_force(&self) -> GoalTest {
        self.goal_test.unwrap_or(match self.algorithm {
            Algorithm::Bfs | Algorithm::Dfs => GoalTest::Generate,
            _ => GoalTest::Expand,
        })
    }

    pub(crate) fn duplicates_in_force(&self) -> Duplicates {
        match (self.algorithm, self.duplicates) {
            (Algorithm::Bidirectional, _) => Duplicates::All,
            (_, Some(duplicates)) => duplicates,
            (algorithm, None) if algorithm.is_depth_first() => Duplicates::Path,
            (_, None) => Duplicates::All,
        }
    }
}
