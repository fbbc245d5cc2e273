//! Runs the searches of a plan one after another, in short slices, and times and judges each.

use std::task::Poll;

use super::{
    plan::{Ended, Plan},
    referee::Referee,
};
use crate::{
    Error, Puzzle,
    search::{Options, Outcome, Search},
};

/// About a millisecond of work.
const ACTIONS_PER_SLICE: usize = 5000;

/// A search this small may be quicker than a browser's clock, so it is timed in batches of runs.
const QUICK_NODES: usize = 2000;
const BATCHES: usize = 5;
const BATCH_MS: f64 = 1.0;
/// Ends a batch where the clock is very coarse.
const BATCH_NODES: usize = 20_000;
/// Setting a search up costs about as much as this many nodes.
const SETUP_NODES: usize = 20;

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
    ended: Ended,
    /// The search in hand, which is kept until it has been judged, and its time so far.
    current: Option<(Search, f64)>,
}

impl Series {
    pub(crate) fn new(puzzle: Puzzle, plan: Plan, options: Options) -> Self {
        let referee = Referee::new(&puzzle);
        Self { puzzle, plan, options, referee, ended: Ended::default(), current: None }
    }

    /// Works for about a millisecond, and is ready with the next row, or with `None` after the last.
    ///
    /// `now` reads a clock, in milliseconds. Only the time spent searching is counted.
    pub(crate) fn poll(&mut self, now: &dyn Fn() -> f64) -> Result<Poll<Option<Row>>, Error> {
        let size = self.puzzle.goal().size();
        let Some(options) = self.plan.next(self.ended, self.options.clone(), size) else {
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
        let milliseconds = match outcome.counts.generated {
            generated @ ..=QUICK_NODES => self.time_repeatedly(&options, generated, now)?,
            _ => *spent,
        };
        self.ended.record(outcome.status);
        self.current = None;
        Ok(Poll::Ready(Some(Row { options, outcome, milliseconds, shortest })))
    }

    /// The time of one run in the fastest batch, which other work has disturbed the least.
    fn time_repeatedly(
        &self,
        options: &Options,
        nodes: usize,
        now: &dyn Fn() -> f64,
    ) -> Result<f64, Error> {
        let mut fastest = f64::INFINITY;
        for _ in 0..BATCHES {
            let (began, mut runs, mut elapsed) = (now(), 0, 0.0);
            while elapsed < BATCH_MS && runs * (nodes + SETUP_NODES) < BATCH_NODES {
                Search::new(&self.puzzle, options)?.advance(usize::MAX);
                (runs, elapsed) = (runs + 1, now() - began);
            }
            fastest = fastest.min(elapsed / runs as f64);
        }
        Ok(fastest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Size, search::Status};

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
    fn an_interruption_is_left_out_of_the_time_of_a_quick_search() {
        let mut series = Series::new(classic(), Plan::Single, Options::default());
        let readings = std::cell::Cell::new(0);
        let now = || {
            let reading = readings.replace(readings.get() + 1);
            f64::from(reading) * 0.25 + if reading > 3 { 500.0 } else { 0.0 }
        };
        let row = loop {
            if let Poll::Ready(row) = series.poll(&now).unwrap() {
                break row.unwrap();
            }
        };
        assert_eq!(row.milliseconds, 0.25);
    }

    #[test]
    fn a_large_board_has_a_lower_node_limit() {
        let limit = |plan: Plan, side| {
            plan.next(Ended::default(), Options::default(), Size::new(side, side).unwrap())
                .unwrap()
                .node_limit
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
