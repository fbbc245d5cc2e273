//! Which searches a comparison or an experiment runs.

use crate::{
    Size,
    distances::Distances,
    search::{Algorithm, Options, Status},
};

const WEIGHTS: [f64; 11] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];

/// The sweep of depth limits ends this many limits after the first one that finds a path.
const EXTRA_DEPTHS: usize = 10;
const MAX_DEPTH: usize = 60;

/// How many tiles a search of a large board may store, so that it ends soon and fits a phone.
const MAX_STORED_TILES: usize = 8_000_000;

/// The searches to run on one puzzle. A sweep varies one of its options and keeps the rest.
#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// Exactly these searches.
    List(Vec<Options>),
    /// A* at each weight, from ignoring h to nearly ignoring g.
    Weights(Options),
    /// Depth-first search at each limit from 1.
    DepthLimits(Options),
}

impl Plan {
    /// The next search, if any, given how those before it have `ended`.
    pub(super) fn next(&self, ended: &[Status], size: Size) -> Option<Options> {
        let index = ended.len();
        match self {
            Self::List(searches) => searches.get(index).cloned(),
            Self::Weights(options) => {
                let astar = limited(options, size).algorithm(Algorithm::AStar);
                Some(astar.weight(*WEIGHTS.get(index)?))
            }
            Self::DepthLimits(options) => {
                let first_solved = ended.iter().position(|&status| status == Status::Solved);
                let is_deep_enough = first_solved.is_some_and(|first| index > first + EXTRA_DEPTHS);
                let is_hopeless = ended.ends_with(&[Status::Limit; 3]) || index == MAX_DEPTH;
                let dfs = limited(options, size).algorithm(Algorithm::Dfs);
                (!is_deep_enough && !is_hopeless).then(|| dfs.depth_limit(Some(index + 1)))
            }
        }
    }
}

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

/// The same search, with a lower node limit if the board is large: 500,000 nodes on a 4×4.
pub(crate) fn limited(options: &Options, size: Size) -> Options {
    if size.cells() <= Distances::MAX_CELLS {
        return options.clone();
    }
    let thousands = MAX_STORED_TILES / size.cells() / 1000;
    options.clone().node_limit(options.node_limit.min(thousands * 1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_of_a_large_board_has_a_lower_node_limit_and_a_listed_search_keeps_its_own() {
        let limit =
            |plan: &Plan, side| plan.next(&[], Size::new(side, side).unwrap()).unwrap().node_limit;
        let sweep = Plan::Weights(Options::default());
        assert_eq!([3, 4, 10].map(|side| limit(&sweep, side)), [2_000_000, 500_000, 80_000]);
        assert_eq!(limit(&Plan::List(vec![Options::default()]), 10), 2_000_000);
    }
}
