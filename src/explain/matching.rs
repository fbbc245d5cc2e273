//! Matching a count: finds the rules, and the way of counting, that give the number of nodes which
//! someone's own program has printed.
//!
//! A match proves nothing, since among thousands of trials a wrong program's count often comes up by
//! chance. Nor does the lack of one, since a heap may break ties in a way that no option has.

use serde::Serialize;
use tsify::Tsify;

use super::{
    counting::Counting,
    grid::{Grid, Setting},
};
use crate::{
    Error, Puzzle,
    job::pause,
    search::{Counts, Options, Search, Status},
};

/// A fraction of a millisecond of work, after which a trial is checked against the number.
const ACTIONS_PER_SLICE: usize = 1000;

/// A depth-first search's OPEN may stay smaller than the student's number for ever. So a trial is
/// given up as a match for `peakOpen` once its expansions pass that number by this many.
const EXTRA_FOR_PEAK: usize = 20_000;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct MatchReport {
    /// Those nearest the defaults come first.
    pub matches: Vec<Match>,
    /// The options that were the same in every trial.
    pub held: Vec<Setting>,
    /// With no match, the counts under the default rules, if that search comes to an end.
    pub usual: Option<Counts>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Match {
    /// The varied options, without those that make no difference.
    pub settings: Vec<Setting>,
    pub counting: Counting,
}

/// Tries each combination of the options that `fixed` leaves open, to find the ones that count
/// `number` nodes. `report` is told the share of the trials that are over.
pub(crate) async fn match_count(
    puzzle: &Puzzle,
    fixed: &Options,
    number: usize,
    mut report: impl FnMut(f64),
) -> Result<MatchReport, Error> {
    Search::prepared(puzzle, fixed).await?;
    let grid = Grid::new(fixed, puzzle.goal());
    let (combinations, mut trials) = (grid.combinations(), Vec::new());
    for combination in &combinations {
        trials.push((combination, final_counts(puzzle, &grid.options(combination), number).await?));
        report(trials.len() as f64 / combinations.len() as f64);
    }

    let mut matches = Vec::new();
    for counting in Counting::all() {
        let gives_number = |counts| counting.of(counts) == Some(number);
        let hits = trials.iter().filter(|(_, counts)| counts.is_some_and(gives_number));
        for combination in grid.merge(hits.map(|&(hit, _)| hit.clone()).collect()) {
            let settings = grid.settings(&combination).cloned().collect();
            matches.push(Match { settings, counting });
        }
    }
    matches.sort_by_key(|found| found.settings.iter().filter(|it| !it.is_default).count());
    let usual = match matches[..] {
        [] => final_counts(puzzle, fixed, usize::MAX).await?,
        _ => None,
    };
    Ok(MatchReport { matches, held: grid.held(), usual })
}

/// The counts at the end of a search, unless it is cut short or can no longer give the number.
async fn final_counts(
    puzzle: &Puzzle,
    options: &Options,
    number: usize,
) -> Result<Option<Counts>, Error> {
    let mut search = Search::new(puzzle, options)?;
    loop {
        pause().await;
        let status = search.advance(ACTIONS_PER_SLICE).map(|outcome| outcome.status);
        match status {
            None if !has_passed(number, search.counts()) => {}
            Some(Status::Solved | Status::Cutoff | Status::Stuck) => {
                return Ok(Some(search.counts()));
            }
            _ => return Ok(None),
        }
    }
}

/// Whether a search that is still running can no longer give the number, however it is counted.
/// `expanded` is the least of the counts that only grow, apart from `peak_open`.
fn has_passed(number: usize, counts: Counts) -> bool {
    counts.expanded > number
        && (counts.peak_open > number || counts.expanded - number > EXTRA_FOR_PEAK)
}
