//! Match my count: finds the rules, and the way of counting, that give the number of nodes which
//! someone's own program has printed.

mod counting;
mod grid;

use std::collections::VecDeque;

use serde::Serialize;
use tsify::Tsify;

use self::{
    counting::Counting,
    grid::{Combination, Grid, Setting},
};
use crate::{
    Error, Puzzle,
    search::{Counts, Duplicates, OptionName, Options, Search, Status},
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

/// A search for matches, in progress.
pub(crate) struct Matching {
    puzzle: Puzzle,
    number: usize,
    grid: Grid,
    /// A trial is the search under one combination. These have yet to run.
    waiting: VecDeque<Combination>,
    running: Option<(Combination, Search)>,
    /// The trials that came to their own end.
    ended: Vec<(Combination, Counts)>,
    /// The trials that were given up, or reached the node limit.
    stopped: Vec<(Combination, Counts)>,
    /// The expansions left for finding the range, once the stopped trials are running again.
    range_budget: Option<usize>,
}

impl Matching {
    /// Tries each combination of the `varied` options, which must be at their defaults in `fixed`.
    pub(crate) fn new(
        puzzle: Puzzle,
        fixed: Options,
        varied: &[OptionName],
        number: usize,
    ) -> Result<Self, Error> {
        Search::new(&puzzle, &fixed)?;
        let grid = Grid::new(fixed, varied, puzzle.goal());
        // An unsolvable puzzle is never searched, so its counts of 0 say nothing.
        let waiting =
            if puzzle.check().is_ok() { grid.combinations().into() } else { VecDeque::new() };
        let (ended, stopped) = (Vec::new(), Vec::new());
        Ok(Self {
            puzzle,
            number,
            grid,
            waiting,
            running: None,
            ended,
            stopped,
            range_budget: None,
        })
    }

    /// The share of the trials that are over. It falls back once, if the range is needed.
    pub(crate) fn progress(&self) -> f64 {
        let over = self.ended.len() + self.stopped.len();
        over as f64 / (over + self.waiting.len() + 1) as f64
    }

    /// Works a little, and gives the report once every trial is over.
    pub(crate) fn advance(&mut self) -> Option<MatchReport> {
        if let Some((combination, search)) = self.running.take() {
            self.continue_trial(combination, search);
        } else if let Some(combination) = self.waiting.pop_front() {
            let search = Search::new(&self.puzzle, &self.grid.options(&combination));
            self.running = search.ok().map(|search| (combination, search));
        } else {
            let matches = self.matches();
            if !matches.is_empty() {
                return Some(MatchReport { matches, range: None });
            } else if self.range_budget.is_some() {
                return Some(MatchReport { matches, range: self.range() });
            }
            self.restart_stopped_trials();
        }
        None
    }

    fn continue_trial(&mut self, combination: Combination, mut search: Search) {
        let before = search.counts().expanded;
        let status = search.advance(ACTIONS_PER_SLICE).map(|outcome| outcome.status);
        let counts = search.counts();
        let is_hopeless = match &mut self.range_budget {
            None => has_passed(self.number, counts),
            Some(budget) => {
                *budget = budget.saturating_sub(counts.expanded - before);
                (*budget == 0 || counts.expanded > RANGE_TRIAL_LIMIT)
                    && counts.expanded > self.number
            }
        };
        match status {
            None if !is_hopeless => self.running = Some((combination, search)),
            None | Some(Status::Limit) => self.stopped.push((combination, counts)),
            Some(_) => self.ended.push((combination, counts)),
        }
    }

    /// Graph searches go first, since most of them end well within the budget.
    fn restart_stopped_trials(&mut self) {
        self.range_budget = Some(RANGE_BUDGET);
        for (combination, _) in self.stopped.drain(..) {
            match self.grid.options(&combination).duplicates_in_force() {
                Duplicates::All | Duplicates::Closed => self.waiting.push_front(combination),
                _ => self.waiting.push_back(combination),
            }
        }
    }

    /// By the number of options that differ from their defaults, and then by the way of counting.
    fn matches(&self) -> Vec<Match> {
        let mut matches: Vec<Match> = Vec::new();
        for counting in Counting::all() {
            let hits =
                self.ended.iter().filter(|(_, counts)| counting.of(*counts) == Some(self.number));
            for combination in self.grid.merge(hits.map(|(hit, _)| hit.clone()).collect()) {
                let found =
                    Match { settings: self.grid.settings(&combination).collect(), counting };
                let place = matches.partition_point(|other| other.changes() <= found.changes());
                matches.insert(place, found);
            }
        }
        matches
    }

    fn range(&self) -> Option<CountRange> {
        let range_of = |count: fn(&Counts) -> usize| {
            let least = self.ended.iter().map(|(_, counts)| count(counts)).min()?;
            let greatest =
                self.ended.iter().chain(&self.stopped).map(|(_, counts)| count(counts)).max()?;
            Some([least, greatest])
        };
        let (expanded, generated) =
            (range_of(|counts| counts.expanded)?, range_of(|counts| counts.generated)?);
        let has_number =
            [expanded, generated].iter().any(|&[low, high]| (low..=high).contains(&self.number));
        Some(CountRange {
            expanded,
            generated,
            is_open_ended: !self.stopped.is_empty(),
            has_number,
        })
    }
}

/// Whether a search that is still running can no longer give the number, however it is counted.
/// `expanded` is the least of the counts that only grow, apart from `peak_open`.
fn has_passed(number: usize, counts: Counts) -> bool {
    counts.expanded > number
        && (counts.peak_open > number || counts.expanded - number > EXTRA_FOR_PEAK)
}
