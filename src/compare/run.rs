//! One search on one board: it is run, timed and judged.

use super::bounds::{LengthBounds, Shortest};
use crate::{
    Error, Puzzle,
    job::pause,
    search::{Options, Outcome, Rules, Search},
};

/// About a millisecond of work.
const ACTIONS_PER_SLICE: usize = 5000;

/// A search this small may end between two ticks of a browser's clock, so it is timed by running
/// it again and again, in several batches of about a millisecond.
const QUICK_NODES: usize = 2000;
const BATCHES: usize = 5;
const BATCH_MS: f64 = 1.0;
/// A batch also ends after this many nodes, in case the clock is too coarse to show a millisecond.
const BATCH_NODES: usize = 20_000;
/// Setting a search up costs about as much as this many nodes.
const SETUP_NODES: usize = 20;

/// One search on one board.
pub(crate) struct Row {
    /// The board's place in its set, and the search's in its plan, from 0.
    pub(crate) board: usize,
    pub(crate) search: usize,
    /// With the node limit that the search has had.
    pub(crate) rules: Rules,
    /// An error if the search cannot run, as when its heuristic does not suit the goal.
    pub(crate) run: Result<Run, Error>,
}

/// A finished search.
pub(crate) struct Run {
    pub(crate) outcome: Outcome,
    /// `None` if it found no path.
    pub(crate) shortest: Option<Shortest>,
    /// Only the time spent searching.
    pub(crate) milliseconds: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Stopwatch<'a> {
    pub(super) now: &'a dyn Fn() -> f64,
    /// Whether a quick search is timed by repeating it.
    pub(super) repeats: bool,
}

pub(super) async fn run(
    puzzle: &Puzzle,
    options: &Options,
    bounds: &mut LengthBounds,
    Stopwatch { now, repeats }: Stopwatch<'_>,
) -> Result<Run, Error> {
    let (outcome, mut milliseconds) =
        time_once(Search::prepared(puzzle, options).await?, now).await;
    let nodes = outcome.counts.generated;
    if repeats && nodes <= QUICK_NODES {
        milliseconds = time_repeatedly(puzzle, options, nodes, now).await?;
    }
    let shortest = match &outcome.moves {
        Some(moves) => Some(bounds.is_shortest(moves.len(), options.guarantees_shortest()).await),
        None => None,
    };
    Ok(Run { outcome, shortest, milliseconds })
}

/// Runs a search and times it. The time leaves out the pauses, in which other work runs.
async fn time_once(mut search: Search, now: &dyn Fn() -> f64) -> (Outcome, f64) {
    let mut milliseconds = 0.0;
    loop {
        let began = now();
        let outcome = search.advance(ACTIONS_PER_SLICE);
        milliseconds += now() - began;
        match outcome {
            Some(outcome) => return (outcome, milliseconds),
            None => pause().await,
        }
    }
}

/// The time of one run in the fastest batch, which other work has disturbed the least.
async fn time_repeatedly(
    puzzle: &Puzzle,
    options: &Options,
    nodes: usize,
    now: &dyn Fn() -> f64,
) -> Result<f64, Error> {
    let mut fastest = f64::INFINITY;
    for _ in 0..BATCHES {
        let (began, mut runs, mut elapsed) = (now(), 0, 0.0);
        while elapsed < BATCH_MS && runs * (nodes + SETUP_NODES) < BATCH_NODES {
            Search::new(puzzle, options)?.run();
            (runs, elapsed) = (runs + 1, now() - began);
        }
        fastest = fastest.min(elapsed / runs as f64);
        pause().await;
    }
    Ok(fastest)
}
