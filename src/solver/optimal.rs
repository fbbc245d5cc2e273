//! The search for a proven shortest path: IDA*, on the best heuristic that is worth its cost.
//!
//! It starts on linear conflicts, which need no table. On up to 16 cells it moves to a small
//! pattern database, and then to a large one, as the board proves hard enough to pay for them.

use std::{sync::Arc, task::Poll};

use super::{
    grid::{Grid, Position},
    idastar::IdaStar,
    patterns::{self, PatternIdaStar, SharedDatabase, Tier},
};
use crate::{Move, puzzle::frame::Shape};

/// Each tier of database, and how many slices of search a board must take before it is built.
const UPGRADES: [(Tier, u32); 2] = [(Tier::Small, 24), (Tier::Large, 800)];

pub(super) struct OptimalSearch {
    search: Search,
    slices: u32,
    /// The part of [`UPGRADES`] that this search has yet to try.
    upgrades: &'static [(Tier, u32)],
    /// The database that this search is helping to build, and will use next.
    building: Option<Arc<SharedDatabase>>,
}

enum Search {
    LinearConflicts(Box<IdaStar>),
    Patterns {
        search: PatternIdaStar,
        /// Holding this keeps the database in the cache.
        _shared: Arc<SharedDatabase>,
    },
}

impl OptimalSearch {
    pub fn new(grid: &Grid, start: &Position) -> Self {
        Self {
            search: Search::LinearConflicts(Box::new(IdaStar::new(grid, start))),
            slices: 0,
            upgrades: if patterns::are_used_for(grid.shape.size) { &UPGRADES } else { &[] },
            building: None,
        }
    }

    pub fn lower_bound(&self) -> usize {
        match &self.search {
            Search::LinearConflicts(search) => search.lower_bound(),
            Search::Patterns { search, .. } => search.lower_bound(),
        }
    }

    pub fn table_progress(&self) -> Option<f32> {
        self.building.as_ref()?.progress()
    }

    /// Does one slice of building or searching, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid, start: &Position) -> Option<Vec<Move>> {
        if let Some(shared) = self.building.take().or_else(|| self.next_upgrade(grid.shape)) {
            match shared.poll() {
                Poll::Pending => {
                    self.building = Some(shared);
                    return None;
                }
                Poll::Ready(Some(database)) => {
                    let search = PatternIdaStar::new(database, start, self.lower_bound());
                    self.search = Search::Patterns { search, _shared: shared };
                }
                // There is no memory for the database, so the search goes on without it.
                Poll::Ready(None) => {}
            }
        }
        self.slices = self.slices.saturating_add(1);
        match &mut self.search {
            Search::LinearConflicts(search) => search.advance(grid),
            Search::Patterns { search, .. } => search.advance(grid),
        }
    }

    /// The best database to move to now, if there is one. Another solve's database is free to use
    /// once it is finished, and a small one is worth helping with while that solve waits for it.
    fn next_upgrade(&mut self, shape: Shape) -> Option<Arc<SharedDatabase>> {
        for (index, &(tier, slices)) in self.upgrades.iter().enumerate().rev() {
            let shared = if self.slices >= slices {
                SharedDatabase::find_or_add(shape, tier)
            } else {
                SharedDatabase::find(shape, tier).filter(|shared| {
                    shared.is_finished() || tier == Tier::Small && shared.is_held_by_another()
                })
            };
            if shared.is_some() {
                self.upgrades = &self.upgrades[index + 1..];
                return shared;
            }
        }
        None
    }
}
