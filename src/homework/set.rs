//! Makes a set of boards: those of the seeds `seed`, `seed + 1`, … that meet its conditions.

use hashbrown::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::{
    key::{Key, make_key},
    recipe::{Recipe, Shortfall},
    source::Source,
};
use crate::{
    Board, Puzzle,
    job::{Job, pause},
    search::Search,
};

/// Work is counted in slices of a search, since the core reads no clock. About this many take a
/// millisecond, as does one slice of the solver.
const WORK_PER_MS: usize = 40;

/// The work of setting up a search, and of its last slice.
const SEARCH_SETUP: usize = 3;

/// How much work may go by with no board found before the set is given up.
const PATIENCE: usize = 15_000 * WORK_PER_MS;

/// One board of a set, with its key if the recipe has a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Exercise {
    pub start: Board,
    #[tsify(type = "Key")]
    pub key: Option<Key>,
}

/// The boards of a set, one after another.
pub(crate) struct SetMaker {
    recipe: Recipe,
    source: Source,
    next_seed: u32,
    /// The boards that must not come again: those out of range, and those in a distinct set.
    used: HashSet<Board>,
    found: usize,
}

impl SetMaker {
    /// The recipe must have passed [`Recipe::check`].
    pub(crate) fn new(recipe: Recipe) -> Result<Self, Shortfall> {
        let source = Source::new(&recipe.goal, recipe.distance)?;
        let population = source.population(&recipe.goal);
        if let Some(exist) = population.filter(|&exist| recipe.distinct && exist < recipe.count) {
            return Err(Shortfall::TooFew { wanted: recipe.count, exist });
        }
        Ok(Self { next_seed: recipe.seed, recipe, source, used: HashSet::new(), found: 0 })
    }

    /// Tries one seed after another, until one gives a board that suits the recipe.
    pub(crate) async fn next(&mut self) -> Result<Exercise, Shortfall> {
        let (goal, wanted, found) = (&self.recipe.goal, self.recipe.count, self.found);
        let gave_up = Shortfall::GaveUp { wanted, found };
        let mut effort = Effort::default();
        while self.source.population(goal) != Some(self.used.len()) {
            let seed = self.next_seed;
            self.next_seed = seed.wrapping_add(1);
            let Some(start) = effort.run(self.source.draw(goal, seed), WORK_PER_MS).await else {
                // If no board has been turned down yet, the distance is to blame, and not the
                // range.
                let distance = self.recipe.distance.filter(|_| self.used.len() <= found);
                return Err(distance.map_or(gave_up, |distance| Shortfall::OutOfReach { distance }));
            };
            if self.used.contains(&start) {
                continue;
            }
            let mut key = None;
            if let Some((options, range)) = &self.recipe.search {
                let puzzle = Puzzle::new(start.clone(), goal.clone()).expect("the sizes agree");
                // The recipe has been checked, so only the memory for its tables can be lacking.
                let search = Search::prepared(&puzzle, options).await.map_err(|_| gave_up)?;
                effort.work += SEARCH_SETUP;
                key = effort.run(make_key(search, *range.end()), 1).await.ok_or(gave_up)?;
                if !key.as_ref().is_some_and(|key| range.contains(&key.expanded)) {
                    self.used.insert(start);
                    continue;
                }
            }
            if self.recipe.distinct {
                self.used.insert(start.clone());
            }
            self.found += 1;
            pause().await;
            return Ok(Exercise { start, key });
        }
        Err(Shortfall::TooFew { wanted, exist: found })
    }
}

/// The work that has gone into looking for one board.
#[derive(Default)]
struct Effort {
    work: usize,
    /// The work since the last pause. A task that ends at once counts here, and not in `work`.
    unpaused: usize,
}

impl Effort {
    /// Runs a task whose slices each cost this much work, unless patience runs out first.
    async fn run<T>(&mut self, task: impl Future<Output = T>, slice_cost: usize) -> Option<T> {
        let mut job = Job::new(task);
        while self.work < PATIENCE {
            if self.unpaused >= WORK_PER_MS {
                self.unpaused = 0;
                pause().await;
            }
            let result = job.advance();
            if result.is_some() {
                self.unpaused += 1;
                return result;
            }
            self.work += slice_cost;
            self.unpaused += slice_cost;
        }
        None
    }
}
