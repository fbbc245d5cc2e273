//! What a report records of one finished search.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::search::{Outcome, Status};

/// A search's path, counts and time. The page keeps these, and hands them back for a table.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// The letters of the path, if one was found.
    pub(crate) moves: Option<String>,
    pub(crate) generated: usize,
    pub(crate) expanded: usize,
    pub(crate) open: usize,
    pub(crate) closed: usize,
    pub(crate) peak_open: usize,
    pub(crate) max_depth: usize,
    pub(crate) discarded: usize,
    pub(crate) branching_factor: Option<f64>,
    /// Only the time spent searching.
    pub(crate) milliseconds: f64,
}

/// How a search ended and, if it found a path, whether that is a shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ending {
    Shortest,
    Longer,
    /// It found a path, and there is no proof that a shorter one does or does not exist.
    Unproven,
    Cutoff,
    Limit,
    Stuck,
    Unsolvable,
}

impl Run {
    pub(super) fn new(outcome: &Outcome, is_shortest: Option<bool>, milliseconds: f64) -> Self {
        let ending = match (outcome.status, is_shortest) {
            (Status::Solved, Some(true)) => Ending::Shortest,
            (Status::Solved, Some(false)) => Ending::Longer,
            (Status::Solved, None) => Ending::Unproven,
            (Status::Cutoff, _) => Ending::Cutoff,
            (Status::Limit, _) => Ending::Limit,
            (Status::Stuck, _) => Ending::Stuck,
            (Status::Unsolvable, _) => Ending::Unsolvable,
        };
        let counts = outcome.counts;
        Self {
            ending,
            moves: outcome.moves.as_ref().map(ToString::to_string),
            generated: counts.generated,
            expanded: counts.expanded,
            open: counts.open,
            closed: counts.closed,
            peak_open: counts.peak_open,
            max_depth: counts.max_depth,
            discarded: counts.discarded,
            branching_factor: outcome.branching_factor(),
            milliseconds,
        }
    }
}
