//! Raises the lower bound until it meets a solution, with the tables that the board has earned.

use std::task::Poll;

use super::{
    grid::{Grid, Position},
    ida::Ida,
    patterns::{self, Lease, PatternSearch, Tier},
};
use crate::Move;

/// After how many slices of search a board is hard enough to pay for each tier of tables.
const EARNED_AFTER: [(Tier, u32); 2] = [(Tier::Small, 24), (Tier::Large, 800)];

pub(super) struct Prover {
    search: Search,
    slices: u32,
    /// The better tiers that have yet to be tried.
    upgrades: &'static [(Tier, u32)],
    building: Option<Lease>,
}

enum Search {
    Plain(Box<Ida>),
    Patterns {
        search: PatternSearch,
        /// Keeps the tables' place in the cache.
        _lease: Lease,
    },
}

impl Prover {
    pub fn new(grid: &Grid, start: &Position) -> Self {
        let mut upgrades: &[_] = if patterns::suit(grid.shape.size) { &EARNED_AFTER } else { &[] };
        let mut building = None;
        for (index, &(tier, _)) in upgrades.iter().enumerate() {
            if let Some(lease) = Lease::ready(grid.shape, tier) {
                (building, upgrades) = (Some(lease), &EARNED_AFTER[index + 1..]);
            }
        }
        Self {
            search: Search::Plain(Box::new(Ida::new(grid, start))),
            slices: 0,
            upgrades,
            building,
        }
    }

    pub fn lower_bound(&self) -> usize {
        match &self.search {
            Search::Plain(search) => search.bound(),
            Search::Patterns { search, .. } => search.bound(),
        }
    }

    pub fn table_progress(&self) -> Option<f32> {
        self.building.as_ref()?.progress()
    }

    /// Does one slice of building or searching, and returns a shortest path if it finds one.
    pub fn advance(&mut self, grid: &Grid, start: &Position) -> Option<Vec<Move>> {
        if let Some(lease) = self.building.take() {
            match lease.poll() {
                Poll::Pending => self.building = Some(lease),
                Poll::Ready(Some(tables)) => {
                    let search = PatternSearch::new(tables, start, self.lower_bound());
                    self.search = Search::Patterns { search, _lease: lease };
                }
                Poll::Ready(None) => {}
            }
            return None;
        }
        self.slices = self.slices.saturating_add(1);
        if let [(tier, earned_after), later @ ..] = self.upgrades
            && self.slices >= *earned_after
            && let Some(lease) = Lease::acquire(grid.shape, *tier)
        {
            (self.building, self.upgrades) = (Some(lease), later);
        }
        match &mut self.search {
            Search::Plain(search) => search.advance(grid),
            Search::Patterns { search, .. } => search.advance(grid),
        }
    }
}
