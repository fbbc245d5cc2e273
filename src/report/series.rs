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
#[derive(Debug)]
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
    /// The settings that the plan does not vary.
    options: Options,
    referee: Referee,
    /// How each search so far has ended.
    ended: Vec<Status>,
    /// The search in hand, which is kept until it has been judged, and its time so far.
    current: Option<(Search, f64)>,
}

impl Series {
    pub(crate) fn new(puzzle: Puzzle, plan: Plan, options: Options) -> Self {
        let referee = Referee::new(&puzzle);
        Self { puzzle, plan, options, referee, ended: Vec::new(), current: None }
    }

    /// Works for about a millisecond, and is ready with the next row, or with `None` after the last.
    ///
    /// `now` reads a clock, in milliseconds. Only the time spent searching is counted.
    pub(crate) fn poll(&mut self, now: &dyn Fn() -> f64) -> Result<Poll<Option<Row>>, Error> {
        let size = self.puzzle.goal().size();
        let Some(options) = self.plan.next(&self.ended, self.options.clone(), size) else {
            return Ok(Poll::Ready(None));
        };
        let (search, spent) = match &mut self.current {
            Some(current) => current,
            empty => empty.insert((Search::new(&self.puzzle, &options)?, 0.0)),
        };
        let Some(outcome) = search.advance(0) else {
            let began = now();
            search.advance(ACTIONS_PER_SLICE);
            *spent += now() - began;
            return Ok(Poll::Pending);
        };
        let verdict = match &outcome.moves {
            Some(moves) => self.referee.poll(moves.len(), options.guarantees_shortest()),
            None => Poll::Ready(None),
        };
        let Poll::Ready(shortest) = verdict else { return Ok(Poll::Pending) };
        let is_quick = outcome.counts.generated <= QUICK_NODES;
        let milliseconds = if is_quick { self.mean_time(&options, now)? } else { *spent };
        self.ended.push(outcome.status);
        self.current = None;
        Ok(Poll::Ready(Some(Row { options, outcome, milliseconds, shortest })))
    }

    fn mean_time(&self, options: &Options, now: &dyn Fn() -> f64) -> Result<f64, Error> {
        let (began, mut runs) = (now(), 0);
        loop {
            Search::new(&self.puzzle, options)?.advance(usize::MAX);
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
    use crate::{ErrorCode, NamedGoal, Size};

    fn rows(puzzle: &Puzzle, plan: Plan, options: Options) -> Result<Vec<Row>, Error> {
        let (mut series, mut rows) = (Series::new(puzzle.clone(), plan, options), Vec::new());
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
        let rows = rows(&classic(), Plan::DepthLimits, Options::default()).unwrap();
        let statuses: Vec<Status> = rows.iter().map(|row| row.outcome.status).collect();
        assert_eq!(statuses, [&[Status::Cutoff; 4][..], &[Status::Solved; 11]].concat());
        for row in rows {
            assert_eq!(row.shortest, row.outcome.moves.map(|moves| moves.len() == 5));
        }
    }

    #[test]
    fn the_depth_sweep_stops_when_it_keeps_running_out_of_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let rows = rows(&puzzle, Plan::DepthLimits, Options::default().node_limit(100)).unwrap();
        assert_eq!(rows.iter().filter(|row| row.outcome.status == Status::Limit).count(), 3);
    }

    #[test]
    fn the_weight_sweep_is_shortest_up_to_one_and_then_trades_moves_for_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let rows = rows(&puzzle, Plan::Weights, Options::default()).unwrap();
        assert!(rows[..5].iter().all(|row| row.shortest == Some(true)));
        assert_eq!((rows[4].options.weight, rows[10].shortest), (1.0, Some(false)));
        assert!(rows[10].outcome.counts.generated < rows[4].outcome.counts.generated);
    }

    #[test]
    fn a_large_board_has_a_lower_node_limit() {
        let limit = |plan: Plan, side| {
            plan.next(&[], Options::default(), Size::new(side, side).unwrap()).unwrap().node_limit
        };
        assert_eq!(
            [3, 4, 10].map(|side| limit(Plan::Standard, side)),
            [2_000_000, 500_000, 80_000]
        );
        assert_eq!(limit(Plan::Single, 10), 2_000_000);
    }

    #[test]
    fn a_heuristic_that_does_not_suit_the_goal_is_an_error() {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        let options = Options::default().heuristic("nilsson".parse().unwrap());
        let error = rows(&puzzle, Plan::Single, options).unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
    }
}
