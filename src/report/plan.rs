//! Which searches a comparison or an experiment runs.

use crate::{
    Size,
    distances::Distances,
    search::{Algorithm, Options, Status},
};

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only pages run them all"))]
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

const STANDARD: [(Algorithm, &str, f64); 10] = [
    (Algorithm::Bfs, "manhattan", 1.0),
    (Algorithm::Dfs, "manhattan", 1.0),
    (Algorithm::Iddfs, "manhattan", 1.0),
    (Algorithm::Bidirectional, "manhattan", 1.0),
    (Algorithm::AStar, "manhattan", 0.0),
    (Algorithm::Greedy, "manhattan", 1.0),
    (Algorithm::AStar, "misplaced", 1.0),
    (Algorithm::AStar, "manhattan", 1.0),
    (Algorithm::AStar, "linear-conflict", 1.0),
    (Algorithm::IdaStar, "manhattan", 1.0),
];

const WEIGHTS: [f64; 11] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];

/// The depth sweep goes this far past the first limit that is deep enough, and no deeper than that.
const EXTRA_DEPTHS: usize = 10;
const MAX_DEPTH: usize = 60;

/// On large boards this sets the node limit, so that a plan ends soon and fits a phone's memory.
const MAX_STORED_TILES: usize = 8_000_000;

impl Plan {
    /// The search that comes after those that `ended` so, if any. It keeps the other `options`.
    pub(super) fn next(
        self,
        ended: &[Status],
        mut options: Options,
        size: Size,
    ) -> Option<Options> {
        let index = ended.len();
        match self {
            Self::Single => return (index == 0).then_some(options),
            Self::Standard => {
                let &(algorithm, heuristic, weight) = STANDARD.get(index)?;
                (options.algorithm, options.weight) = (algorithm, weight);
                options.heuristic = heuristic.parse().ok()?;
            }
            Self::Weights => {
                (options.algorithm, options.weight) = (Algorithm::AStar, *WEIGHTS.get(index)?);
            }
            Self::DepthLimits => {
                let settled = ended.iter().rev().skip(EXTRA_DEPTHS).any(|&s| s == Status::Solved);
                if settled || index == MAX_DEPTH || ended.ends_with(&[Status::Limit; 3]) {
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
