//! Which searches a comparison runs.

use crate::{
    Size,
    distances::Distances,
    search::{Algorithm, OptionName, Options, Status},
};

/// The standard comparison: the blind searches, and then the informed ones.
pub(crate) const STANDARD_SEARCHES: [&str; 10] = [
    "bfs",
    "dfs",
    "iddfs",
    "bidirectional",
    "ucs",
    "greedy",
    "astar heuristic=misplaced",
    "astar",
    "astar heuristic=linear-conflict",
    "idastar",
];

/// The three searches of figure 3.26 in Russell and Norvig's *Artificial Intelligence: A Modern
/// Approach*, 4th edition.
pub(crate) const TEXTBOOK_SEARCHES: [&str; 3] =
    ["bfs", "astar heuristic=misplaced ties=lowest-g", "astar ties=lowest-g"];

const WEIGHTS: [f64; 11] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];

/// The sweep of depth limits ends this many limits after the first one that finds a path.
const EXTRA_DEPTHS: usize = 10;
const MAX_DEPTH: usize = 60;

/// How many tiles a search of a large board may store, so that it ends soon and fits a phone.
const MAX_STORED_TILES: usize = 8_000_000;

/// The searches to run on each board. A sweep varies one of its options and keeps the rest.
pub(crate) enum Plan {
    /// These searches. One that has no node limit of its own gets the standard one.
    List(Vec<Options>),
    /// A* at each weight, from ignoring h to nearly ignoring g.
    Weights(Options),
    /// Depth-first search at each limit from 1.
    DepthLimits(Options),
}

impl Plan {
    pub(crate) fn searches(&self, size: Size) -> Vec<Options> {
        match self {
            Self::List(searches) => {
                let has_limit = |options: &Options| options.is_given(OptionName::NodeLimit);
                let search = |options: &Options| {
                    if has_limit(options) { options.clone() } else { limited(options, size) }
                };
                searches.iter().map(search).collect()
            }
            Self::Weights(options) => {
                let astar = limited(options, size).algorithm(Algorithm::AStar);
                WEIGHTS.map(|weight| astar.clone().weight(weight)).into()
            }
            Self::DepthLimits(options) => {
                let dfs = limited(options, size).algorithm(Algorithm::Dfs);
                (1..=MAX_DEPTH).map(|limit| dfs.clone().depth_limit(Some(limit))).collect()
            }
        }
    }

    /// The most searches that it runs on a board.
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::List(searches) => searches.len(),
            Self::Weights(_) => WEIGHTS.len(),
            Self::DepthLimits(_) => MAX_DEPTH,
        }
    }

    /// Whether the remaining searches can be left out, given how those before them have `ended`.
    pub(super) fn has_gone_far_enough(&self, ended: &[Status]) -> bool {
        let since_solved = ended.iter().skip_while(|&&status| status != Status::Solved).count();
        matches!(self, Self::DepthLimits(_))
            && (since_solved > EXTRA_DEPTHS || ended.ends_with(&[Status::Limit; 3]))
    }
}

/// The same search, with a lower node limit if the board is large: 500,000 nodes on a 4×4.
fn limited(options: &Options, size: Size) -> Options {
    if size.cells() <= Distances::MAX_CELLS {
        return options.clone();
    }
    let thousands = MAX_STORED_TILES / size.cells() / 1000;
    options.clone().node_limit(options.rules().node_limit.min(thousands * 1000))
}

pub(crate) fn standard_node_limit(size: Size) -> usize {
    limited(&Options::default(), size).rules().node_limit
}
