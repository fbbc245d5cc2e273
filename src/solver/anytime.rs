//! Closes in on the shortest length from both sides, in turns.

use super::{
    construction::construct,
    grid::{Grid, Position},
    patterns,
    prover::Prover,
    shortener::Shortener,
};
use crate::Move;

/// Most boards that have tables are proven within this many slices, and need no shortening.
const HEAD_START: u32 = 16;
/// A proof is in reach when the bounds are this close. Each two moves cost several times the last.
const NARROW_GAP: usize = 8;

pub(super) struct Anytime {
    grid: Grid,
    start: Position,
    best: Vec<Move>,
    prover: Prover,
    shortener: Option<Shortener>,
    slices: u32,
}

impl Anytime {
    pub fn new(grid: Grid, start: Position) -> Self {
        let (best, prover) = (construct(&grid, &start), Prover::new(&grid, &start));
        Self { grid, start, best, prover, shortener: None, slices: 0 }
    }

    pub fn best(&self) -> &[Move] {
        &self.best
    }

    pub fn prover(&self) -> &Prover {
        &self.prover
    }

    pub fn advance(&mut self) {
        self.slices = self.slices.wrapping_add(1);
        let found = if self.slices % 16 < self.turns_to_shorten() {
            let shortener = self.shortener.get_or_insert_with(|| Shortener::new(&self.grid));
            shortener.advance(&self.grid, &self.start, &self.best)
        } else {
            self.prover.advance(&self.grid, &self.start)
        };
        if let Some(moves) = found.filter(|moves| moves.len() < self.best.len()) {
            self.best = moves;
        }
    }

    /// Out of every 16.
    fn turns_to_shorten(&self) -> u32 {
        let is_spent = self.shortener.as_ref().is_some_and(Shortener::is_at_its_widest);
        let is_narrow = self.best.len() - self.prover.lower_bound() <= NARROW_GAP;
        match (patterns::suit(self.grid.shape.size), is_spent, is_narrow) {
            (true, ..) if self.slices < HEAD_START => 0,
            (true, false, false) => 4,
            (true, ..) | (false, true, true) => 1,
            (false, false, true) => 4,
            (false, true, false) => 8,
            (false, false, false) => 14,
        }
    }
}
