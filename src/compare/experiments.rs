//! The page's experiments: two sweeps, and the textbook's samples of boards at each depth.

use super::plan::{Boards, Plan, limited};
use crate::{
    Board, Error, Puzzle, Size,
    distances::Distances,
    job::pause,
    scramble::Layer,
    search::{Algorithm, OptionName, Options},
};

/// The three searches of figure 3.26 in Russell and Norvig's *Artificial Intelligence: A Modern
/// Approach*, 4th edition.
pub(crate) const TEXTBOOK_SEARCHES: [&str; 3] =
    ["bfs", "astar heuristic=misplaced ties=lowest-g", "astar ties=lowest-g"];

const WEIGHTS: [f64; 11] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];
const MAX_DEPTH: usize = 60;

impl Plan {
    /// A* at each weight, from ignoring h to nearly ignoring g.
    pub(crate) fn weights(options: Options) -> Self {
        let astar = options.algorithm(Algorithm::AStar);
        let searches = WEIGHTS.map(|weight| astar.clone().weight(weight));
        Self { searches: searches.into(), swept: Some(OptionName::Weight) }
    }

    /// Depth-first search at each limit from 1, until more would show nothing new.
    pub(crate) fn depth_limits(options: Options) -> Self {
        let dfs = options.algorithm(Algorithm::Dfs);
        let searches = (1..=MAX_DEPTH).map(|limit| dfs.clone().depth_limit(Some(limit)));
        Self { searches: searches.collect(), swept: Some(OptionName::DepthLimit) }
    }
}

impl Boards {
    /// `most` different boards that are `depth` moves from `goal`, or all of them if there are no
    /// more. They are drawn with the seeds 1, 2, 3 and so on, and so are the same for everyone.
    pub(crate) async fn sample(goal: &Board, depth: usize, most: usize) -> Result<Self, Error> {
        Distances::build(goal).await?;
        let layer = Layer::new(goal, depth)?;
        let mut starts = Vec::new();
        if layer.boards().len() <= most {
            starts.extend_from_slice(layer.boards());
        }
        let mut seed = 0;
        while starts.len() < most.min(layer.boards().len()) {
            seed += 1;
            let start = layer.draw(seed)?;
            if !starts.contains(&start) {
                starts.push(start);
            }
            pause().await;
        }
        let puzzles = starts.into_iter().map(|start| Puzzle::new(start, goal.clone()));
        Ok(Self { puzzles: puzzles.collect::<Result<_, _>>()?, depth: Some(depth) })
    }
}

/// The node limit of a search that has none of its own.
pub(crate) fn standard_node_limit(size: Size) -> usize {
    limited(&Options::default(), size).rules().node_limit
}
