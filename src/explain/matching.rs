//! Match my count: finds the rules, and the way of counting, that give the number of nodes which
//! someone's own program has printed.

use serde::Serialize;
use tsify::Tsify;

use super::{
    counting::Counting,
    grid::{Combination, Grid, Setting},
};
use crate::{
    Error, Puzzle,
    job::pause,
    search::{Counts, OptionName, Options, Search, Status},
};

/// The details that books leave open. The shorter path depends on the duplicates, so it follows them.
pub(crate) const DETAILS: [OptionName; 5] = [
    OptionName::GoalTest,
    OptionName::Duplicates,
    OptionName::ShorterPath,
    OptionName::Ties,
    OptionName::Order,
];

/// A fraction of a millisecond of work, after which a trial is checked against the number.
const ACTIONS_PER_SLICE: usize = 1000;

/// A depth-first search's OPEN may stay below the number for ever. It is given up as a match for
/// `peakOpen` after this many expansions more than the number.
const EXTRA_FOR_PEAK: usize = 20_000;

/// With no match, the stopped trials run again to show the range of the counts. These limit the
/// expansions of one, to just over a whole 3×3 graph, and of all together.
const RANGE_TRIAL_LIMIT: usize = 250_000;
const RANGE_BUDGET: usize = 5_000_000;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct MatchReport {
    /// Those nearest the defaults come first.
    pub(crate) matches: Vec<Match>,
    /// What the searches counted, if none matches and at least one of them ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) range: Option<CountRange>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Match {
    /// The varied options, without those that make no difference.
    pub(crate) settings: Vec<Setting>,
    pub(crate) counting: Counting,
}

impl Match {
    fn changes(&self) -> usize {
        self.settings.iter().filter(|setting| !setting.is_default).count()
    }
}

/// The least and the greatest of two counts.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CountRange {
    pub(crate) expanded: [usize; 2],
    pub(crate) generated: [usize; 2],
    /// Whether some searches were stopped before their end, and so may count more.
    pub(crate) is_open_ended: bool,
    /// Whether the number lies within either range.
    pub(crate) has_number: bool,
}

/// The search under one combination of the options, and how far it came.
struct Trial {
    combination: Combination,
    counts: Counts,
    /// False if it was given up, or reached the node limit.
    has_ended: bool,
}

/// Tries each combination of those `details` that `fixed` leaves open, to find the ones that count
/// `number` nodes. It reports the share of the trials that are over, which falls back once if there
/// is no match.
pub(crate) async fn match_count(
    puzzle: &Puzzle,
    fixed: &Options,
    details: &[OptionName],
    number: usize,
    mut report: impl FnMut(f64),
) -> Result<MatchReport, Error> {
    Search::new(puzzle, fixed)?;
    // An unsolvable puzzle is never searched, so its counts of 0 say nothing.
    if puzzle.check().is_err() {
        return Ok(MatchReport { matches: Vec::new(), range: None });
    }
    let grid = Grid::new(fixed, details, puzzle.goal());
    let combinations = grid.combinations();
    let (total, mut trials) = (combinations.len() as f64, Vec::new());
    for combination in combinations {
        let is_hopeless = |counts, _| has_passed(number, counts);
        trials.push(run_trial(puzzle, &grid, combination, is_hopeless).await?);
        report(trials.len() as f64 / total);
    }

    if matches(&grid, &trials, number).is_empty() {
        // The stopped trials run again. Graph searches go first, since most end within the budget.
        let stopped =
            trials.extract_if(.., |trial| !trial.has_ended).map(|trial| trial.combination);
        let (graph, tree): (Vec<_>, Vec<_>) =
            stopped.partition(|combination| grid.options(combination).rules().remembers_boards());
        let mut budget = RANGE_BUDGET;
        for combination in graph.into_iter().rev().chain(tree) {
            let is_too_long = |counts: Counts, newly_expanded| {
                budget = budget.saturating_sub(newly_expanded);
                (budget == 0 || counts.expanded > RANGE_TRIAL_LIMIT) && counts.expanded > number
            };
            trials.push(run_trial(puzzle, &grid, combination, is_too_long).await?);
            report(trials.len() as f64 / total);
        }
    }
    let matches = matches(&grid, &trials, number);
    Ok(MatchReport { range: range(&trials, number).filter(|_| matches.is_empty()), matches })
}

/// After each slice, `should_stop` is given the counts and the expansions of that slice.
async fn run_trial(
    puzzle: &Puzzle,
    grid: &Grid,
    combination: Combination,
    mut should_stop: impl FnMut(Counts, usize) -> bool,
) -> Result<Trial, Error> {
    let mut search = Search::new(puzzle, &grid.options(&combination))?;
    loop {
        pause().await;
        let expanded_before = search.counts().expanded;
        let status = search.advance(ACTIONS_PER_SLICE).map(|outcome| outcome.status);
        let counts = search.counts();
        if should_stop(counts, counts.expanded - expanded_before) || status.is_some() {
            let has_ended = !matches!(status, None | Some(Status::Limit | Status::OutOfMemory));
            return Ok(Trial { combination, counts, has_ended });
        }
    }
}

/// By the number of options that differ from their defaults, and then by the way of counting.
fn matches(grid: &Grid, trials: &[Trial], number: usize) -> Vec<Match> {
    let mut matches = Vec::new();
    for counting in Counting::all() {
        let is_hit = |trial: &&Trial| trial.has_ended && counting.of(trial.counts) == Some(number);
        let hits = trials.iter().filter(is_hit).map(|trial| trial.combination.clone());
        for combination in grid.merge(hits.collect()) {
            matches.push(Match { settings: grid.settings(&combination).collect(), counting });
        }
    }
    matches.sort_by_key(Match::changes);
    matches
}

fn range(trials: &[Trial], number: usize) -> Option<CountRange> {
    let range_of = |count: fn(&Trial) -> usize| {
        let least = trials.iter().filter(|trial| trial.has_ended).map(count).min()?;
        Some([least, trials.iter().map(count).max()?])
    };
    let expanded = range_of(|trial| trial.counts.expanded)?;
    let generated = range_of(|trial| trial.counts.generated)?;
    Some(CountRange {
        expanded,
        generated,
        is_open_ended: trials.iter().any(|trial| !trial.has_ended),
        has_number: [expanded, generated].iter().any(|&[low, high]| (low..=high).contains(&number)),
    })
}

/// Whether a search that is still running can no longer give the number, however it is counted.
/// `expanded` is the least of the counts that only grow, apart from `peak_open`.
fn has_passed(number: usize, counts: Counts) -> bool {
    counts.expanded > number
        && (counts.peak_open > number || counts.expanded - number > EXTRA_FOR_PEAK)
}
