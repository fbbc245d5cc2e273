//! Makes a set of boards: those of the seeds `seed`, `seed + 1`, … that meet its conditions.

use std::ops::RangeInclusive;

use hashbrown::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::{
    key::{Key, KeyMaker},
    source::{Draw, Source},
    walk::Walk,
};
use crate::{
    Board, Error, Puzzle,
    search::{Options, Search},
};

/// Work is counted in slices of a search, since the core reads no clock. About this many take a
/// millisecond, as does one slice of the solver.
const WORK_PER_MS: usize = 40;

/// How much work may go by with no board found before the set is given up.
const PATIENCE: usize = 15_000 * WORK_PER_MS;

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

/// One board of a set, with its key if the recipe has a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Exercise {
    pub start: Board,
    #[tsify(type = "Key")]
    pub key: Option<Key>,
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

/// A set in the making.
pub(crate) struct SetMaker {
    recipe: Recipe,
    source: Source,
    next_seed: u32,
    candidate: Option<Candidate>,
    /// The boards that must not come again: those out of range, and those in a distinct set.
    used: HashSet<Board>,
    found: usize,
    work_since_found: usize,
}

/// The board under consideration, and the work that it is waiting for.
enum Candidate {
    Walking(Box<Walk>),
    Searching(Board, Box<KeyMaker>),
}

impl Recipe {
    /// Checks that the search can run towards this goal, which not every heuristic can.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Some((options, _)) = &self.search else { return Ok(()) };
        Search::new(&Puzzle::new(self.goal.clone(), self.goal.clone())?, options).map(drop)
    }
}

impl SetMaker {
    /// The recipe must have passed [`Recipe::check`].
    pub(crate) fn new(recipe: Recipe) -> Result<Self, Shortfall> {
        let source = Source::new(&recipe.goal, recipe.distance)?;
        let population = source.population(&recipe.goal);
        if let Some(exist) = population.filter(|&exist| recipe.distinct && exist < recipe.count) {
            return Err(Shortfall::TooFew { wanted: recipe.count, exist });
        }
        let (next_seed, used) = (recipe.seed, HashSet::new());
        Ok(Self { recipe, source, next_seed, candidate: None, used, found: 0, work_since_found: 0 })
    }

    /// Works for about a millisecond at most, and gives the set's next board if it finds it.
    pub(crate) fn advance(&mut self) -> Result<Option<Exercise>, Shortfall> {
        for _ in 0..WORK_PER_MS {
            self.check_hope()?;
            let exercise = match self.candidate.take() {
                None => self.draw(),
                Some(Candidate::Walking(walk)) => return Ok(self.advance_walk(walk)),
                Some(Candidate::Searching(start, search)) => self.advance_search(start, search),
            };
            if exercise.is_some() {
                return Ok(exercise);
            }
        }
        Ok(None)
    }

    fn check_hope(&self) -> Result<(), Shortfall> {
        let (wanted, found) = (self.recipe.count, self.found);
        if self.source.population(&self.recipe.goal) == Some(self.used.len()) {
            return Err(Shortfall::TooFew { wanted, exist: found });
        }
        match self.recipe.distance {
            _ if self.work_since_found < PATIENCE => Ok(()),
            // If no board has been turned down, then it is the walk that has failed.
            Some(distance) if self.is_walking() && self.used.len() <= found => {
                Err(Shortfall::OutOfReach { distance })
            }
            _ => Err(Shortfall::GaveUp { wanted, found }),
        }
    }

    fn is_walking(&self) -> bool {
        matches!(self.candidate, Some(Candidate::Walking(_)))
    }

    fn draw(&mut self) -> Option<Exercise> {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        match self.source.draw(&self.recipe.goal, seed) {
            Draw::Ready(start) => return self.consider(start),
            Draw::Pending(walk) => self.candidate = Some(Candidate::Walking(walk)),
        }
        None
    }

    fn advance_walk(&mut self, mut walk: Box<Walk>) -> Option<Exercise> {
        self.work_since_found += WORK_PER_MS;
        let Some(start) = walk.advance() else {
            self.candidate = Some(Candidate::Walking(walk));
            return None;
        };
        self.consider(start)
    }

    /// Drops a board that has been used, and takes a new one at once or starts its search.
    fn consider(&mut self, start: Board) -> Option<Exercise> {
        if self.used.contains(&start) {
            return None;
        }
        let Some((options, _)) = &self.recipe.search else { return self.accept(start, None) };
        let search = Puzzle::new(start.clone(), self.recipe.goal.clone())
            .and_then(|puzzle| KeyMaker::new(&puzzle, options))
            .expect("the recipe has been checked");
        self.work_since_found += 2;
        self.candidate = Some(Candidate::Searching(start, Box::new(search)));
        None
    }

    fn advance_search(&mut self, start: Board, mut search: Box<KeyMaker>) -> Option<Exercise> {
        self.work_since_found += 1;
        let (_, range) = self.recipe.search.as_ref()?;
        match search.advance() {
            Some(key) if range.contains(&key.expanded) => return self.accept(start, Some(key)),
            None if search.expanded() <= *range.end() => {
                self.candidate = Some(Candidate::Searching(start, search));
            }
            _ => drop(self.used.insert(start)),
        }
        None
    }

    fn accept(&mut self, start: Board, key: Option<Key>) -> Option<Exercise> {
        if self.recipe.distinct {
            self.used.insert(start.clone());
        }
        (self.found, self.work_since_found) = (self.found + 1, 0);
        Some(Exercise { start, key })
    }
}
