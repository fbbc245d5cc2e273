//! The options of a search, and what they guarantee.
//!
//! Each option is declared here once. Its builder method, its command-line flag, its name in
//! JavaScript and its field in the lab's form all come from that declaration.

#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod by_name;
mod choices;
mod declare;
mod value;

use strum::VariantNames;

pub use self::choices::{Duplicates, GoalTest, Order, ShorterPath, Ties};
pub(crate) use self::value::{Takes, Value};
use self::{
    declare::declare_options,
    value::{LIMIT, WEIGHT, WIDTH},
};
use super::algorithm::{Algorithm, Method};
use crate::{
    Board, Error,
    heuristic::{Estimate, Estimator, Heuristic, HeuristicName},
};

// A default, and the condition under which an option applies, may name any option above it. Forms
// list the options in this order.
declare_options! {
    /// The search to run. The default is `astar`.
    Algorithm {
        algorithm: Algorithm = Algorithm::AStar,
        takes: Takes::Choice(Algorithm::VARIANTS),
        applies: true,
    }
    /// A name, or a formula such as `max(manhattan, pattern(1 2 3))`. The default is `manhattan`.
    Heuristic {
        heuristic: Heuristic = Heuristic::default(),
        takes: Takes::Text(HeuristicName::VARIANTS),
        applies: algorithm.uses_heuristic(),
    }
    /// The w in `f = g + w*h`. The default is 1.
    Weight {
        weight: f64 = 1.0,
        takes: WEIGHT,
        applies: algorithm.uses_weight(),
    }
    /// The depth at which `dfs` stops expanding, if any. The default is 10.
    DepthLimit {
        depth_limit: Option<usize> = Some(10),
        takes: LIMIT,
        applies: algorithm == Algorithm::Dfs,
    }
    /// The nodes that `beam` keeps in each layer. The default is 3.
    BeamWidth {
        beam_width: usize = 3,
        takes: WIDTH,
        applies: algorithm == Algorithm::Beam,
    }
    /// The order in which the blank's moves are tried. The default is `LURD`.
    Order {
        order: Order = Order::default(),
        takes: Takes::Order,
        applies: true,
    }
    /// When a node is tested. The default is `generate` in `bfs` and `dfs`, and else `expand`.
    GoalTest {
        goal_test: GoalTest = match algorithm {
            Algorithm::Bfs | Algorithm::Dfs => GoalTest::Generate,
            _ => GoalTest::Expand,
        },
        takes: Takes::Choice(GoalTest::VARIANTS),
        applies: matches!(algorithm.method(), Method::Queue | Method::Stack | Method::BestFirst),
    }
    /// Which successors are discarded. The default is `path` if depth first, and else `all`.
    Duplicates {
        duplicates: Duplicates =
            if algorithm.is_depth_first() { Duplicates::Path } else { Duplicates::All },
        takes: Takes::Choice(Duplicates::VARIANTS),
        applies: !matches!(algorithm, Algorithm::Bidirectional | Algorithm::Beam),
    }
    /// Which of two nodes of equal priority is taken. The default is `lowest-h`.
    Ties {
        ties: Ties = Ties::default(),
        takes: Takes::Choice(Ties::VARIANTS),
        applies: algorithm.method() == Method::BestFirst,
    }
    /// What `astar` does with a shorter path to a known board. The default is `replace`.
    ShorterPath {
        shorter_path: ShorterPath = ShorterPath::default(),
        takes: Takes::Choice(ShorterPath::VARIANTS),
        applies: algorithm == Algorithm::AStar && duplicates == Duplicates::All,
    }
    /// The number of generated nodes at which the search gives up. The default is 2,000,000.
    NodeLimit {
        node_limit: usize = 2_000_000,
        takes: LIMIT,
        applies: true,
    }
}

impl Options {
    /// A heuristic of your own in place of a named one. No shortest path is promised with it.
    pub fn own_heuristic(self, heuristic: impl Estimate + 'static) -> Self {
        self.heuristic(Heuristic::own(heuristic))
    }

    /// Whether any path found with these options is sure to be a shortest one.
    pub fn guarantees_shortest(&self) -> bool {
        self.rules().guarantees_shortest()
    }

    /// The rules that a search with these options follows.
    pub(crate) fn rules(&self) -> Rules {
        let mut rules = self.with_defaults();
        if rules.remembers_boards() && !rules.algorithm.can_remember_boards() {
            rules.duplicates = Duplicates::Path;
        }
        rules
    }
}

impl Rules {
    /// Whether any path found is sure to be a shortest one.
    ///
    /// The moment of the goal test makes no difference, because every move costs 1. If a shortest
    /// path has d moves, these searches expand only nodes less than d deep. So even a goal that is
    /// tested as it is generated is at most d deep.
    pub(crate) fn guarantees_shortest(&self) -> bool {
        let is_admissible = self.heuristic.is_admissible_at(self.weight);
        // A depth-first search may reach a board by a detour first. If it remembers that board, it
        // later discards the direct way to it.
        let keeps_direct_ways = !self.remembers_boards();
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Ucs => true,
            Algorithm::Dfs | Algorithm::Greedy | Algorithm::Beam | Algorithm::HillClimbing => false,
            Algorithm::Iddfs => keeps_direct_ways,
            Algorithm::AStar => is_admissible && self.shorter_path == ShorterPath::Replace,
            Algorithm::IdaStar | Algorithm::Rbfs => is_admissible && keeps_direct_ways,
        }
    }

    /// Whether this is a graph search, which compares a successor with boards off its own path.
    pub(crate) fn remembers_boards(&self) -> bool {
        matches!(self.duplicates, Duplicates::All | Duplicates::Closed)
    }

    /// The heuristic, prepared for a goal. It fails if the heuristic does not suit that goal.
    pub(crate) fn estimator(&self, goal: &Board) -> Result<Estimator, Error> {
        self.heuristic.for_goal(goal)
    }

    /// Refuses a number that a builder method has let through, such as a negative weight.
    pub(super) fn check_numbers(&self) -> Result<(), Error> {
        for &option in OptionName::ALL {
            if matches!(option.takes(), Takes::Number { .. })
                && let Some(Value::Number(number)) = self.get(option)
            {
                option.takes().check(option.name(), number, number)?;
            }
        }
        Ok(())
    }
}
