//! Which searches a comparison runs, and on which boards.

use crate::{
    Puzzle, Size,
    distances::Distances,
    search::{OptionName, Options, Status},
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

/// The sweep of depth limits ends this many limits after the first one that finds a path.
const EXTRA_DEPTHS: usize = 10;

/// On several boards the sweep ends at this limit instead, so that each limit's mean is over the
/// same boards.
const DEPTHS_ON_MANY_BOARDS: usize = 20;

/// How many tiles a search of a large board may store, so that it ends soon and fits a phone.
const MAX_STORED_TILES: usize = 8_000_000;

/// Puzzles that someone has listed, or a sample of those at one depth.
pub(crate) struct Boards {
    pub(crate) puzzles: Vec<Puzzle>,
    /// In a sample, the fewest moves that each puzzle needs.
    pub(crate) depth: Option<usize>,
}

impl Boards {
    pub(crate) fn listed(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, depth: None }
    }
}

/// The searches to run on each board.
pub(crate) struct Plan {
    pub(crate) searches: Vec<Options>,
    /// The option that a sweep varies from one search to the next.
    pub(super) swept: Option<OptionName>,
}

impl Plan {
    pub(crate) fn listed(searches: Vec<Options>) -> Self {
        Self { searches, swept: None }
    }

    /// The searches with their node limits for a board of this size. A listed search keeps a limit
    /// of its own. The others have at most the standard one.
    pub(super) fn searches_for(&self, size: Size) -> impl Iterator<Item = Options> {
        self.searches.iter().map(move |options| {
            let keeps_its_limit = self.swept.is_none() && options.is_given(OptionName::NodeLimit);
            if keeps_its_limit { options.clone() } else { limited(options, size) }
        })
    }

    /// Whether a sweep of depth limits can stop before the search at index `next`. `ended` has the
    /// status of each earlier search on this board.
    pub(super) fn has_gone_far_enough(
        &self,
        boards: &Boards,
        next: usize,
        ended: &[Status],
    ) -> bool {
        if self.swept != Some(OptionName::DepthLimit) {
            return false;
        }
        if boards.puzzles.len() > 1 {
            return next >= DEPTHS_ON_MANY_BOARDS;
        }
        let since_solved = ended.iter().skip_while(|&&status| status != Status::Solved).count();
        since_solved > EXTRA_DEPTHS
            || ended.ends_with(&[Status::Limit; 3])
            || ended.ends_with(&[Status::Unsolvable])
    }
}

/// The same search, with a lower node limit if the board is large: 500,000 nodes on a 4×4.
pub(super) fn limited(options: &Options, size: Size) -> Options {
    if size.cells() <= Distances::MAX_CELLS {
        return options.clone();
    }
    let thousands = MAX_STORED_TILES / size.cells() / 1000;
    options.clone().node_limit(options.rules().node_limit.min(thousands * 1000))
}
