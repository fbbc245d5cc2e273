//! What a teacher asks of a set, and why that may be impossible.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Board, Error, Puzzle,
    search::{Options, Search},
};

/// All that decides a set. The same recipe gives the same boards for good.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub goal: Board,
    /// The length of each board's shortest solution. Without it, any solvable board will do.
    pub distance: Option<usize>,
    pub seed: u32,
    pub count: usize,
    pub distinct: bool,
    /// The search that the students run, and how many nodes it may expand.
    pub search: Option<(Options, RangeInclusive<usize>)>,
}

impl Recipe {
    /// Checks that the search can run towards this goal, which not every heuristic can.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Some((options, _)) = &self.search else { return Ok(()) };
        Search::new(&Puzzle::new(self.goal.clone(), self.goal.clone())?, options).map(drop)
    }
}

/// Why a set cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "cause", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Shortfall {
    #[error("an exact distance needs a board of at most {most_cells} cells")]
    TooLarge { most_cells: usize },
    #[error("no board is {distance} moves from this goal: the farthest is {farthest}")]
    TooFar { distance: usize, farthest: usize },
    #[error("a distance of {distance} is out of reach at this size: try a shorter one")]
    OutOfReach { distance: usize },
    #[error("too few boards exist: {exist} of the {wanted} wanted")]
    TooFew { wanted: usize, exist: usize },
    #[error("a long search found too few boards: {found} of the {wanted} wanted")]
    GaveUp { wanted: usize, found: usize },
}
