//! Which searches a comparison or an experiment runs.

use crate::{
    Size,
    distances::Distances,
    search::{Algorithm, Options, Status},
};

pub(crate) struct Plan {
    pub(super) searches: Vec<Options>,
    /// Whether the rest can be left out, after searches that ended like this.
    pub(super) is_enough: fn(&[Status]) -> bool,
}

impl Plan {
    pub(crate) fn of(searches: Vec<Options>) -> Self {
        Self { searches, is_enough: |_| false }
    }

    /// Every algorithm with its default rules, blind ones first, and A* with each admissible heuristic.
    pub(crate) fn standard(size: Size) -> Self {
        use Algorithm::*;
        let blind = |algorithm| within_memory(Options::default(), size).algorithm(algorithm);
        let astar = |heuristic: &str| blind(AStar).heuristic(heuristic.parse().unwrap_or_default());
        let mut searches = Vec::from([Bfs, Dfs, Iddfs, Bidirectional].map(blind));
        searches.extend([blind(AStar).weight(0.0), blind(Greedy)]);
        searches.extend(["misplaced", "manhattan", "linear-conflict"].map(astar));
        searches.push(blind(IdaStar));
        Self::of(searches)
    }

    /// A* from uniform-cost search to nearly greedy search, with the other settings kept.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn weights(options: Options, size: Size) -> Self {
        let options = within_memory(options, size).algorithm(Algorithm::AStar);
        let weights = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];
        Self::of(weights.iter().map(|&weight| options.clone().weight(weight)).collect())
    }

    /// Depth-first search at each limit from 1, with the other settings kept.
    ///
    /// It goes ten past the first limit that is deep enough, unless it keeps running out of nodes.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn depth_limits(options: Options, size: Size) -> Self {
        let options = within_memory(options, size).algorithm(Algorithm::Dfs);
        Self {
            searches: (1..=60).map(|limit| options.clone().depth_limit(Some(limit))).collect(),
            is_enough: |statuses| {
                let since_solved = statuses.iter().skip_while(|&&status| status != Status::Solved);
                since_solved.count() > 10 || statuses.ends_with(&[Status::Limit; 3])
            },
        }
    }
}

/// Lowers the node limit on large boards, so that a run of searches ends soon and fits a phone.
fn within_memory(options: Options, size: Size) -> Options {
    const MAX_STORED_TILES: usize = 8_000_000;
    if size.cells() <= Distances::MAX_CELLS {
        return options;
    }
    let node_limit = options.node_limit.min(MAX_STORED_TILES / size.cells() / 1000 * 1000);
    options.node_limit(node_limit)
}
