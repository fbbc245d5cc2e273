//! Runs the searches of a plan one after another, in short slices, and times and judges each.

use std::task::Poll;

use super::{plan::Plan, referee::Referee};
use crate::{
    Error, Puzzle,
    search::{Options, Outcome, Search, Status},
};

/// About a millisecond of work.
const ACTIONS_PER_SLICE: usize = 5000;

/// A search this small may be quicker than a browser's clock, so its time is a mean of many runs.
const QUICK_NODES: usize = 2000;
const TIMING_MS: f64 = 3.0;
const MAX_TIMING_RUNS: u32 = 1000;

/// One finished search.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) options: Options,
    pub(crate) outcome: Outcome,
    pub(crate) milliseconds: f64,
    /// `None` if there is no path, or no proof either way.
    pub(crate) shortest: Option<bool>,
}

pub(crate) struct Series {
    puzzle: Puzzle,
    plan: Plan,
    referee: Referee,
    /// How each search so far has ended.
    statuses: Vec<Status>,
    stage: Stage,
}

enum Stage {
    Between,
    Searching { search: Box<Search>, milliseconds: f64 },
    Judging(Row),
}

impl Series {
    pub(crate) fn new(puzzle: &Puzzle, plan: Plan) -> Self {
        let referee = Referee::new(puzzle);
        Self { puzzle: puzzle.clone(), plan, referee, statuses: Vec::new(), stage: Stage::Between }
    }

    /// Works for about a millisecond, and is ready with the next row, or with `None` after the last.
    ///
    /// `now` reads a clock, in milliseconds. Only the time spent searching is counted.
    pub(crate) fn poll(&mut self, now: &dyn Fn() -> f64) -> Result<Poll<Option<Row>>, Error> {
        let next = self.plan.searches.get(self.statuses.len());
        let Some(options) = next.filter(|_| !(self.plan.is_enough)(&self.statuses)) else {
            return Ok(Poll::Ready(None));
        };
        self.stage = match std::mem::replace(&mut self.stage, Stage::Between) {
            Stage::Between => {
                let search = Box::new(Search::new(&self.puzzle, options)?);
                Stage::Searching { search, milliseconds: 0.0 }
            }
            Stage::Searching { mut search, mut milliseconds } => {
                let began = now();
                let outcome = search.advance(ACTIONS_PER_SLICE);
                milliseconds += now() - began;
                match outcome {
                    None => Stage::Searching { search, milliseconds },
                    Some(outcome) => {
                        if outcome.counts.generated <= QUICK_NODES {
                            milliseconds = self.mean_time(options, now)?;
                        }
                        let options = options.clone();
                        Stage::Judging(Row { options, outcome, milliseconds, shortest: None })
                    }
                }
            }
            Stage::Judging(row) => {
                let verdict = row.outcome.moves.as_ref().map_or(Poll::Ready(None), |moves| {
                    self.referee.poll(moves.len(), options.guarantees_shortest())
                });
                if let Poll::Ready(shortest) = verdict {
                    self.statuses.push(row.outcome.status);
                    return Ok(Poll::Ready(Some(Row { shortest, ..row })));
                }
                Stage::Judging(row)
            }
        };
        Ok(Poll::Pending)
    }

    fn mean_time(&self, options: &Options, now: &dyn Fn() -> f64) -> Result<f64, Error> {
        let (began, mut runs) = (now(), 0);
        loop {
            Search::new(&self.puzzle, options)?.run();
            runs += 1;
            let elapsed = now() - began;
            if elapsed >= TIMING_MS || runs == MAX_TIMING_RUNS {
                return Ok(elapsed / f64::from(runs));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Size, scramble, search::Algorithm};

    fn rows(puzzle: &Puzzle, plan: Plan) -> Result<Vec<Row>, Error> {
        let (mut series, mut rows) = (Series::new(puzzle, plan), Vec::new());
        let clock = std::cell::Cell::new(0.0);
        loop {
            match series.poll(&|| clock.replace(clock.get() + 1.0))? {
                Poll::Ready(Some(row)) => rows.push(row),
                Poll::Ready(None) => return Ok(rows),
                Poll::Pending => {}
            }
        }
    }

    fn classic() -> Puzzle {
        Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral)
    }

    #[test]
    fn the_depth_sweep_goes_ten_past_the_first_limit_that_solves() {
        let rows =
            rows(&classic(), Plan::depth_limits(Options::default(), Size::default())).unwrap();
        let statuses: Vec<Status> = rows.iter().map(|row| row.outcome.status).collect();
        assert_eq!(statuses, [&[Status::Cutoff; 4][..], &[Status::Solved; 11]].concat());
        for row in rows {
            assert_eq!(row.shortest, row.outcome.moves.map(|moves| moves.len() == 5));
        }
    }

    #[test]
    fn the_depth_sweep_stops_when_it_keeps_running_out_of_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let plan = Plan::depth_limits(Options::default().node_limit(100), Size::default());
        let rows = rows(&puzzle, plan).unwrap();
        assert_eq!(rows.iter().filter(|row| row.outcome.status == Status::Limit).count(), 3);
    }

    #[test]
    fn the_weight_sweep_is_shortest_up_to_one_and_then_trades_moves_for_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let rows = rows(&puzzle, Plan::weights(Options::default(), Size::default())).unwrap();
        assert!(rows[..5].iter().all(|row| row.shortest == Some(true)));
        assert_eq!((rows[4].options.weight, rows[10].shortest), (1.0, Some(false)));
        assert!(rows[10].outcome.counts.generated < rows[4].outcome.counts.generated);
    }

    #[test]
    fn a_large_board_has_a_lower_node_limit() {
        let goal = NamedGoal::Standard.board(Size::new(10, 10).unwrap());
        let puzzle = Puzzle::new(scramble(&goal, 1), goal).unwrap();
        let mut plan = Plan::standard(puzzle.goal().size());
        plan.searches.truncate(1);
        let row = rows(&puzzle, plan).unwrap().remove(0);
        assert_eq!((row.outcome.status, row.outcome.counts.generated), (Status::Limit, 80_000));
        assert_eq!(row.shortest, None);
    }

    #[test]
    fn a_heuristic_that_does_not_suit_the_goal_is_an_error() {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        let options = Options::default().heuristic("nilsson".parse().unwrap());
        let error =
            rows(&puzzle, Plan::of(vec![options.algorithm(Algorithm::Greedy)])).unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
    }
}
