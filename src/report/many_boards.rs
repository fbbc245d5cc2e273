//! The textbook's table of search costs: the mean nodes and branching factor at each depth.
//!
//! It follows figure 3.26 of Russell and Norvig's *Artificial Intelligence: A Modern Approach*,
//! 4th edition, which counts every successor made, whether it is kept or discarded.

use serde::Serialize;
use tsify::Tsify;

use super::series::ACTIONS_PER_SLICE;
use crate::{
    Board, Error, Puzzle,
    scramble::Layer,
    search::{Options, Search},
};

/// The book's three searches.
pub(crate) const TEXTBOOK_SEARCHES: [&str; 3] =
    ["bfs", "astar heuristic=misplaced ties=lowest-g", "astar ties=lowest-g"];

/// What one search costs on the boards at one depth.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MeanCost {
    /// The nodes generated and discarded.
    nodes: f64,
    branching_factor: f64,
}

/// Some puzzles that need exactly the same number of moves, and one search's progress through them.
pub(crate) struct Sample {
    puzzles: Vec<Puzzle>,
    solved: usize,
    total: MeanCost,
    current: Option<Search>,
}

/// How far [`Sample::advance`] has come.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SampleProgress {
    Working,
    /// The search failed on a board. A mean of the other boards would flatter it, so there is none.
    Failed,
    Done(MeanCost),
}

impl Sample {
    /// `most` different boards that are `depth` moves from `goal`, or all of them if there are no
    /// more. They are drawn with the seeds 1, 2, 3 and so on, and so are the same for everyone.
    pub(crate) fn new(goal: &Board, depth: usize, most: usize) -> Result<Self, Error> {
        let layer = Layer::new(goal, depth)?;
        let mut boards = Vec::new();
        if layer.boards().len() <= most {
            boards.extend_from_slice(layer.boards());
        }
        let mut seed = 0;
        while boards.len() < most.min(layer.boards().len()) {
            seed += 1;
            let board = layer.draw(seed)?;
            if !boards.contains(&board) {
                boards.push(board);
            }
        }
        let puzzles = boards.into_iter().map(|start| Puzzle::new(start, goal.clone()));
        let puzzles = puzzles.collect::<Result<_, _>>()?;
        Ok(Self { puzzles, solved: 0, total: MeanCost::default(), current: None })
    }

    pub(crate) fn boards(&self) -> usize {
        self.puzzles.len()
    }

    /// Searches for about a millisecond. After `Done` or `Failed`, other options can take a turn.
    pub(crate) fn advance(&mut self, options: &Options) -> SampleProgress {
        let progress = self.search_next_board(options).unwrap_or(SampleProgress::Failed);
        if !matches!(progress, SampleProgress::Working) {
            (self.solved, self.total, self.current) = (0, MeanCost::default(), None);
        }
        progress
    }

    /// `None` if the search cannot run, or ends with no path.
    fn search_next_board(&mut self, options: &Options) -> Option<SampleProgress> {
        let Some(puzzle) = self.puzzles.get(self.solved) else {
            let boards = self.solved as f64;
            return Some(SampleProgress::Done(MeanCost {
                nodes: self.total.nodes / boards,
                branching_factor: self.total.branching_factor / boards,
            }));
        };
        let search = match &mut self.current {
            Some(search) => search,
            empty => empty.insert(Search::new(puzzle, options).ok()?),
        };
        if let Some(outcome) = search.advance(ACTIONS_PER_SLICE) {
            self.total.branching_factor += outcome.branching_factor()?;
            self.total.nodes += (outcome.counts.generated + outcome.counts.discarded) as f64;
            (self.solved, self.current) = (self.solved + 1, None);
        }
        Some(SampleProgress::Working)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{NamedGoal, Size, solve};

    fn sample(depth: usize) -> Sample {
        Sample::new(&NamedGoal::BlankFirst.board(Size::default()), depth, 100).unwrap()
    }

    fn mean_nodes(sample: &mut Sample, search: &str) -> Option<f64> {
        loop {
            match sample.advance(&Options::from_spec(search).unwrap()) {
                SampleProgress::Working => {}
                SampleProgress::Failed => return None,
                SampleProgress::Done(mean) => return Some(mean.nodes),
            }
        }
    }

    #[test]
    fn the_39_boards_at_depth_6_give_the_first_row_of_the_textbook() {
        let mut sample = sample(6);
        let means = TEXTBOOK_SEARCHES.map(|search| mean_nodes(&mut sample, search).unwrap());
        assert_eq!(sample.boards(), 39);
        assert_eq!(means.map(|mean| format!("{mean:.1}")), ["127.6", "23.5", "19.4"]);
    }

    #[test]
    fn a_sample_at_depth_12_is_within_about_a_tenth_of_the_textbook() {
        let mut sample = sample(12);
        for (search, book) in TEXTBOOK_SEARCHES.into_iter().zip([2672.0, 279.0, 84.0]) {
            let mean = mean_nodes(&mut sample, search).unwrap();
            assert!((mean / book - 1.0).abs() < 0.12, "{search}: {mean}");
        }
    }

    #[test]
    fn a_sample_has_different_boards_at_exactly_its_depth() {
        let Sample { puzzles, .. } = sample(8);
        assert_eq!(puzzles.iter().map(Puzzle::start).collect::<HashSet<_>>().len(), 100);
        assert!(puzzles.iter().all(|puzzle| solve(puzzle).unwrap().moves().len() == 8));
    }

    #[test]
    fn a_search_that_misses_a_board_has_no_mean_and_does_not_disturb_the_next() {
        let mut sample = sample(6);
        assert_eq!(mean_nodes(&mut sample, "bfs node-limit=80"), None);
        assert_eq!(mean_nodes(&mut sample, "astar heuristic=nilsson"), None);
        assert_eq!(mean_nodes(&mut sample, "bfs").map(f64::round), Some(128.0));
    }
}
