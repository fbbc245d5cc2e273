//! Runs the searches of a plan one after another, in short slices, and times each.

use std::task::Poll;

use super::{
    bounds::{LengthBounds, Shortest},
    plan::Plan,
};
use crate::{
    Error, Puzzle,
    search::{Options, Outcome, Search, Status},
};

/// About a millisecond of work.
pub(super) const ACTIONS_PER_SLICE: usize = 5000;

/// A search this small may end between two ticks of a browser's clock, so it is timed by running
/// it again and again, in several batches of about a millisecond.
const QUICK_NODES: usize = 2000;
const BATCHES: usize = 5;
const BATCH_MS: f64 = 1.0;
/// A batch also ends after this many nodes, in case the clock is too coarse to show a millisecond.
const BATCH_NODES: usize = 20_000;
/// Setting a search up costs about as much as this many nodes.
const SETUP_NODES: usize = 20;

/// Reads a clock, in milliseconds. The caller supplies it, since the core knows no platform.
pub(crate) type Clock<'a> = &'a dyn Fn() -> f64;

/// How to time a quick search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// It runs many times, and the fastest batch of runs counts.
    Repeated,
    /// It runs once. That is enough for a time that will be averaged over many boards.
    Once,
}

/// A finished search.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) options: Options,
    pub(crate) outcome: Outcome,
    /// `None` if it found no path.
    pub(crate) shortest: Option<Shortest>,
    /// Only the time spent searching.
    pub(crate) milliseconds: f64,
}

/// A plan's searches on one puzzle, in progress.
pub(crate) struct Series {
    puzzle: Puzzle,
    plan: Plan,
    timing: Timing,
    bounds: LengthBounds,
    /// How each search so far has ended.
    ended: Vec<Status>,
    /// The search in progress, and the milliseconds that it has taken.
    current: Option<(Search, f64)>,
}

impl Series {
    pub(crate) fn new(puzzle: Puzzle, plan: Plan, timing: Timing) -> Self {
        let bounds = LengthBounds::new(&puzzle);
        Self { puzzle, plan, timing, bounds, ended: Vec::new(), current: None }
    }

    /// Works for about a millisecond. It is ready with each search that ends, and then with `None`.
    pub(crate) fn poll(&mut self, now: Clock) -> Result<Poll<Option<Run>>, Error> {
        let Some(options) = self.plan.next(&self.ended, self.puzzle.goal().size()) else {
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
        let shortest = match &outcome.moves {
            Some(moves) => {
                self.bounds.is_shortest(moves.len(), options.guarantees_shortest()).map(Some)
            }
            None => Poll::Ready(None),
        };
        let Poll::Ready(shortest) = shortest else { return Ok(Poll::Pending) };
        let milliseconds = match (self.timing, outcome.counts.generated) {
            (Timing::Repeated, nodes @ ..=QUICK_NODES) => {
                self.time_repeatedly(&options, nodes, now)?
            }
            _ => *spent,
        };
        self.ended.push(outcome.status);
        self.current = None;
        Ok(Poll::Ready(Some(Run { options, outcome, shortest, milliseconds })))
    }

    /// Runs every search to its end.
    pub(crate) fn finish(mut self, now: Clock) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        loop {
            match self.poll(now)? {
                Poll::Ready(Some(run)) => runs.push(run),
                Poll::Ready(None) => return Ok(runs),
                Poll::Pending => {}
            }
        }
    }

    /// The time of one run in the fastest batch, which other work has disturbed the least.
    fn time_repeatedly(&self, options: &Options, nodes: usize, now: Clock) -> Result<f64, Error> {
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
    use crate::{ErrorCode, NamedGoal, Size};

    fn runs(puzzle: &Puzzle, plan: Plan) -> Result<Vec<Run>, Error> {
        let clock = std::cell::Cell::new(0.0);
        Series::new(puzzle.clone(), plan, Timing::Repeated)
            .finish(&|| clock.replace(clock.get() + 1.0))
    }

    fn classic() -> Puzzle {
        Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral)
    }

    #[test]
    fn the_depth_sweep_goes_ten_past_the_first_limit_that_solves() {
        let runs = runs(&classic(), Plan::DepthLimits(Options::default())).unwrap();
        let solved: Vec<bool> =
            runs.iter().map(|run| run.outcome.status != Status::Cutoff).collect();
        assert_eq!(solved, [&[false; 4][..], &[true; 11]].concat());
        for run in &runs[4..] {
            let is_shortest = run.outcome.moves.as_ref().unwrap().len() == 5;
            assert_eq!(run.shortest, Some(if is_shortest { Shortest::Yes } else { Shortest::No }));
        }
    }

    #[test]
    fn the_depth_sweep_stops_when_it_keeps_running_out_of_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let runs = runs(&puzzle, Plan::DepthLimits(Options::default().node_limit(100))).unwrap();
        assert_eq!(runs.iter().filter(|run| run.outcome.status == Status::Limit).count(), 3);
    }

    #[test]
    fn the_weight_sweep_is_shortest_up_to_one_and_then_trades_moves_for_nodes() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        let runs = runs(&puzzle, Plan::Weights(Options::default())).unwrap();
        assert!(runs[..5].iter().all(|run| run.shortest == Some(Shortest::Yes)));
        assert_eq!((runs[4].options.weight, runs[10].shortest), (1.0, Some(Shortest::No)));
        assert!(runs[10].outcome.counts.generated < runs[4].outcome.counts.generated);
    }

    #[test]
    fn an_interruption_is_left_out_of_the_time_of_a_quick_search() {
        let series = Series::new(classic(), Plan::List(vec![Options::default()]), Timing::Repeated);
        let readings = std::cell::Cell::new(0);
        let now = || {
            let reading = readings.replace(readings.get() + 1);
            f64::from(reading) * 0.25 + if reading > 3 { 500.0 } else { 0.0 }
        };
        assert_eq!(series.finish(&now).unwrap()[0].milliseconds, 0.25);
    }

    #[test]
    fn a_heuristic_that_does_not_suit_the_goal_is_an_error() {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        let options = Options::default().heuristic("nilsson".parse().unwrap());
        let error = runs(&puzzle, Plan::List(vec![options])).unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
    }
}
