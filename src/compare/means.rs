//! The numbers of one run, and their means over many boards.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{
    bounds::Shortest,
    run::{Row, Run},
};
use crate::search::{Counts, Rules, Status};

/// What a search has cost on one board, or on average.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Figures {
    /// The length of the path. A mean is over the boards that were solved.
    pub(crate) moves: Option<f64>,
    pub(crate) generated: f64,
    pub(crate) discarded: f64,
    /// Generated and discarded together, which Russell and Norvig's table calls nodes generated.
    pub(crate) successors: f64,
    pub(crate) expanded: f64,
    pub(crate) open: f64,
    pub(crate) closed: f64,
    pub(crate) peak_open: f64,
    pub(crate) max_depth: f64,
    /// A mean is over the boards that were solved in one move or more.
    pub(crate) branching_factor: Option<f64>,
    /// In milliseconds.
    pub(crate) time: f64,
}

impl Figures {
    /// The means over one or more runs.
    pub(crate) fn of(runs: &[&Run]) -> Self {
        let mean = |figure: &dyn Fn(&Run) -> Option<f64>| {
            let figures: Vec<f64> = runs.iter().filter_map(|run| figure(run)).collect();
            (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
        };
        let mean_count = |count: fn(Counts) -> usize| {
            mean(&|run| Some(count(run.outcome.counts) as f64)).unwrap_or_default()
        };
        Self {
            moves: mean(&|run| Some(run.outcome.moves.as_ref()?.len() as f64)),
            generated: mean_count(|counts| counts.generated),
            discarded: mean_count(|counts| counts.discarded),
            successors: mean_count(|counts| counts.generated + counts.discarded),
            expanded: mean_count(|counts| counts.expanded),
            open: mean_count(|counts| counts.open),
            closed: mean_count(|counts| counts.closed),
            peak_open: mean_count(|counts| counts.peak_open),
            max_depth: mean_count(|counts| counts.max_depth),
            branching_factor: mean(&|run| run.outcome.branching_factor()),
            time: mean(&|run| Some(run.milliseconds)).unwrap_or_default(),
        }
    }
}

/// One search over a set of boards.
#[derive(Serialize, Tsify)]
pub(crate) struct Mean {
    /// The search's place in its plan, from 0.
    pub(crate) search: usize,
    /// The search's rules. Boards of different sizes have different node limits, so these hold the
    /// highest limit that a run has hit or, if none has, the highest of all.
    #[serde(skip)]
    pub(crate) rules: Rules,
    /// The number of boards that the means are over.
    pub(crate) boards: usize,
    /// On how many of them the search ended in each way.
    #[tsify(type = "Partial<Record<Status, number>>")]
    pub(crate) statuses: BTreeMap<Status, usize>,
    /// How many of its paths got each verdict.
    #[tsify(type = "Partial<Record<Shortest, number>>")]
    pub(crate) shortest: BTreeMap<Shortest, usize>,
    pub(crate) figures: Figures,
}

/// A mean for each search that has run.
pub(crate) fn means(rows: &[Row]) -> Vec<Mean> {
    let searches = rows.iter().map(|row| row.search + 1).max().unwrap_or(0);
    (0..searches).filter_map(|search| mean(search, rows)).collect()
}

fn mean(search: usize, rows: &[Row]) -> Option<Mean> {
    let rows = rows.iter().filter(|row| row.search == search);
    let mut runs: Vec<&Run> = rows.clone().filter_map(|row| row.run.as_ref().ok()).collect();
    // No search makes a node for an unsolvable board, so its zeros would only drag the means down.
    let is_solvable = |run: &&Run| run.outcome.status != Status::Unsolvable;
    if runs.iter().any(is_solvable) {
        runs.retain(is_solvable);
    }
    let at_limit =
        |row: &Row| row.run.as_ref().is_ok_and(|run| run.outcome.status == Status::Limit);
    let rules = &rows.max_by_key(|row| (at_limit(row), row.rules.node_limit))?.rules;
    (!runs.is_empty()).then(|| Mean {
        search,
        rules: rules.clone(),
        boards: runs.len(),
        statuses: tally(runs.iter().map(|run| run.outcome.status)),
        shortest: tally(runs.iter().filter_map(|run| run.shortest)),
        figures: Figures::of(&runs),
    })
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
