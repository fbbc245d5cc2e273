//! Which searches a comparison or an experiment runs.

use crate::{
    Size,
    distances::Distances,
    search::{Algorithm, HeuristicName, Options, Status},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Plan {
    /// The search that the options describe.
    Single,
    /// Every algorithm, blind ones first, and A* with each admissible heuristic.
    Standard,
    /// A* from uniform-cost search to nearly greedy search.
    Weights,
    /// Depth-first search at each limit from 1.
    DepthLimits,
}

const STANDARD: [(Algorithm, HeuristicName, f64); 10] = [
    (Algorithm::Bfs, HeuristicName::Manhattan, 1.0),
    (Algorithm::Dfs, HeuristicName::Manhattan, 1.0),
    (Algorithm::Iddfs, HeuristicName::Manhattan, 1.0),
    (Algorithm::Bidirectional, HeuristicName::Manhattan, 1.0),
    (Algorithm::AStar, HeuristicName::Manhattan, 0.0),
    (Algorithm::Greedy, HeuristicName::Manhattan, 1.0),
    (Algorithm::AStar, HeuristicName::Misplaced, 1.0),
    (Algorithm::AStar, HeuristicName::Manhattan, 1.0),
    (Algorithm::AStar, HeuristicName::LinearConflict, 1.0),
    (Algorithm::IdaStar, HeuristicName::Manhattan, 1.0),
];

const WEIGHTS: [f64; 11] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];

/// The depth sweep goes this far past the first limit that is deep enough, and no deeper than that.
const EXTRA_DEPTHS: usize = 10;
const MAX_DEPTH: usize = 60;

/// On large boards this sets the node limit, so that a plan ends soon and fits a phone's memory.
const MAX_STORED_TILES: usize = 8_000_000;

/// How a plan's searches have ended so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Ended {
    searches: usize,
    /// From the first that found a path.
    since_solved: usize,
    /// Of the latest, how many in a row reached the node limit.
    at_limit: usize,
}

impl Ended {
    pub(super) fn record(&mut self, status: Status) {
        self.searches += 1;
        self.since_solved += usize::from(self.since_solved > 0 || status == Status::Solved);
        self.at_limit = if status == Status::Limit { self.at_limit + 1 } else { 0 };
    }
}

impl Plan {
    /// The search that comes after those that have `ended`, if any. It keeps the other `options`.
    pub(super) fn next(self, ended: Ended, mut options: Options, size: Size) -> Option<Options> {
        let index = ended.searches;
        match self {
            Self::Single => return (index == 0).then_some(options),
            Self::Standard => {
                let &(algorithm, heuristic, weight) = STANDARD.get(index)?;
                options = options.algorithm(algorithm).heuristic(heuristic.into()).weight(weight);
            }
            Self::Weights => {
                (options.algorithm, options.weight) = (Algorithm::AStar, *WEIGHTS.get(index)?);
            }
            Self::DepthLimits => {
                if ended.since_solved > EXTRA_DEPTHS || ended.at_limit == 3 || index == MAX_DEPTH {
                    return None;
                }
                (options.algorithm, options.depth_limit) = (Algorithm::Dfs, Some(index + 1));
            }
        }
        if size.cells() > Distances::MAX_CELLS {
            let thousands = MAX_STORED_TILES / size.cells() / 1000;
            options.node_limit = options.node_limit.min(thousands * 1000);
        }
        Some(options)
    }
}
