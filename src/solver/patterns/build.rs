//! Fills a pattern database by breadth-first search from the goal, a whole row at a time.
//!
//! The search needs only two bits an entry. One is in `closed`, and says that the entry has been
//! expanded. The other is the table's own bit: until the entry is closed, it says that the entry is
//! on the frontier. A move takes one tile to a cell of the other colour, as on a chessboard, so a
//! row holds only odd or only even distances, and one layer is never confused with the next.

use std::task::Poll;

use super::{
    MAX_TILES, Tier,
    database::{Database, Pattern},
    permutations::FACTORIALS,
};
use crate::{
    memory::{Refused, filled},
    puzzle::frame::Shape,
};

const MAX_WORDS_PER_ROW: usize = FACTORIALS[MAX_TILES].div_ceil(64);
/// Work is counted roughly in words and entries written.
const WORK_PER_SLICE: usize = 300_000;
const WORK_PER_SUCCESSOR: usize = 20;

pub(super) struct Build {
    pub database: Database,
    /// How many entries are closed, in all the tables.
    entries_done: usize,
    /// The index of the pattern whose table is being filled. The fields below describe its search.
    pattern: usize,
    closed: Box<[u64]>,
    /// For each region, the last distance at which the search reached its row.
    reached_at: Box<[u8]>,
    /// The layer that is being expanded, and the region from which to look for more of it.
    distance: u8,
    next_region: usize,
    /// The frontier of the row that is being expanded, as bits and as a list of permutations.
    frontier_bits: [u64; MAX_WORDS_PER_ROW],
    frontier: Box<[u16]>,
}

impl Build {
    /// Allocates all the memory that the build will need.
    pub fn new(shape: Shape, tier: Tier) -> Result<Self, Refused> {
        let database = Database::unfilled(shape, tier)?;
        let (mut max_rows, mut max_words) = (0, 0);
        for pattern in &database.patterns {
            let rows = database.regions.all_for(pattern.goal).len();
            max_rows = max_rows.max(rows);
            max_words = max_words.max(rows * pattern.words_per_row);
        }
        let mut build = Self {
            database,
            entries_done: 0,
            pattern: 0,
            closed: filled(0, max_words)?,
            reached_at: filled(0, max_rows)?,
            distance: 0,
            next_region: 0,
            frontier_bits: [0; MAX_WORDS_PER_ROW],
            frontier: filled(0, FACTORIALS[MAX_TILES])?,
        };
        build.begin_pattern();
        Ok(build)
    }

    /// The share of the entries that are filled, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.entries_done as f32 / (self.database.bits.len() * 64) as f32
    }

    /// Does one slice, and is ready once every table is complete.
    pub fn advance(&mut self) -> Poll<()> {
        let mut work = 0;
        while let Some(&pattern) = self.database.patterns.get(self.pattern) {
            if work > WORK_PER_SLICE {
                return Poll::Pending;
            }
            let rows = self.database.regions.all_for(pattern.goal).len();
            let rest = &self.reached_at[self.next_region..rows];
            if let Some(skipped) = rest.iter().position(|&at| at == self.distance) {
                let region = self.next_region + skipped;
                work += skipped + self.expand(pattern, region);
                self.next_region = region + 1;
            } else if self.next_region > 0 {
                (self.distance, self.next_region) = (self.distance + 1, 0);
            } else {
                // The layer was empty, so this pattern's table is complete.
                self.pattern += 1;
                self.closed.fill(0);
                self.begin_pattern();
            }
        }
        Poll::Ready(())
    }

    /// Puts the pattern's goal on the frontier.
    fn begin_pattern(&mut self) {
        if let Some(pattern) = self.database.patterns.get(self.pattern) {
            let region = usize::from(pattern.goal_region);
            self.reached_at.fill(u8::MAX);
            self.reached_at[region] = 0;
            self.database.bits[pattern.offset + region * pattern.words_per_row] = 1;
            self.distance = 0;
        }
    }

    /// Closes the frontier entries of one row, and puts their successors on the frontier. Returns
    /// the work done.
    #[inline(never)] // Inside the solver's one large function, wasm runs these loops more slowly.
    fn expand(&mut self, pattern: Pattern, region: usize) -> usize {
        let (count, words) = (self.close(pattern, region), pattern.words_per_row);
        let mut work = words;
        if count == 0 {
            return work;
        }
        let Database { regions, permutations, bits, .. } = &mut self.database;
        let (table, all_closed) = (&mut bits[pattern.offset..], &*self.closed);
        let (frontier_bits, frontier) = (&self.frontier_bits[..words], &self.frontier[..count]);
        regions.for_each_successor(regions.all_for(pattern.goal)[region], |next| {
            let span = next.region * words..(next.region + 1) * words;
            let (row, closed) = (&mut table[span.clone()], &all_closed[span]);
            if next.shift.is_identity() {
                for word in 0..words {
                    row[word] |= frontier_bits[word] & !closed[word];
                }
                work += WORK_PER_SUCCESSOR + words;
            } else {
                let shifted = permutations.all_after(next.shift);
                for &permutation in frontier {
                    let bit = usize::from(shifted[usize::from(permutation)]);
                    row[bit / 64] |= 1 << (bit % 64) & !closed[bit / 64];
                }
                work += WORK_PER_SUCCESSOR + count;
            }
            self.reached_at[next.region] = self.distance + 1;
        });
        work
    }

    /// Moves a row's frontier into `frontier` and `frontier_bits`, gives those entries their final
    /// value, and returns their number.
    fn close(&mut self, pattern: Pattern, region: usize) -> usize {
        let words = pattern.words_per_row;
        let row = &mut self.database.bits[pattern.offset + region * words..][..words];
        let closed = &mut self.closed[region * words..][..words];
        let mut count = 0;
        for word in 0..words {
            let mut open = row[word] & !closed[word];
            self.frontier_bits[word] = open;
            closed[word] |= open;
            if self.distance & 2 == 0 {
                row[word] &= !open;
            }
            while open != 0 {
                self.frontier[count] = (word as u32 * 64 + open.trailing_zeros()) as u16;
                count += 1;
                open &= open - 1;
            }
        }
        self.entries_done += count;
        count
    }
}
