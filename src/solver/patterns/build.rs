//! Fills a set of tables by breadth-first search from the goal, a zone's whole row at a time.
//!
//! Two bits an entry are enough. Until an entry is `settled`, its bit in the table says whether it
//! has been reached. A move changes the colour of one tile's cell, as on a chessboard, so a zone
//! holds only odd or only even distances, and one layer is never confused with the next.

use super::{
    MAX_TILES, Tier,
    orders::FACTORIALS,
    tables::{Pattern, Tables},
};
use crate::{
    memory::{Refused, filled},
    puzzle::frame::Shape,
};

const MAX_ROW_WORDS: usize = FACTORIALS[MAX_TILES].div_ceil(64);
/// Roughly in words and entries written.
const WORK_PER_SLICE: usize = 300_000;

pub(super) struct Build {
    pub tables: Tables,
    /// The index of the pattern in hand. The fields below describe its search.
    pattern: usize,
    settled: Box<[u64]>,
    /// For each zone, the last distance at which it was reached.
    reached_at: Box<[u8]>,
    distance: u8,
    next_zone: usize,
    /// The orders being expanded.
    orders: Box<[u16]>,
    entries_done: usize,
}

impl Build {
    /// Takes all the memory that the build will need.
    pub fn new(shape: Shape, tier: Tier) -> Result<Self, Refused> {
        let tables = Tables::blank(shape, tier)?;
        let (zones, words) = tables.patterns.iter().fold((0, 0), |(zones, words), pattern| {
            let rows = tables.zones.like(pattern.goal).len();
            (rows.max(zones), (rows * pattern.row_words).max(words))
        });
        let mut build = Self {
            tables,
            pattern: 0,
            settled: filled(0, words)?,
            reached_at: filled(0, zones)?,
            distance: 0,
            next_zone: 0,
            orders: filled(0, FACTORIALS[MAX_TILES])?,
            entries_done: 0,
        };
        build.begin_pattern();
        Ok(build)
    }

    pub fn progress(&self) -> f32 {
        self.entries_done as f32 / (self.tables.bits.len() * 64) as f32
    }

    /// Does one slice, and says whether the tables are complete.
    pub fn advance(&mut self) -> bool {
        let mut work = 0;
        while let Some(&pattern) = self.tables.patterns.get(self.pattern) {
            if work > WORK_PER_SLICE {
                return false;
            }
            let zones = self.tables.zones.like(pattern.goal).len();
            let rest = &self.reached_at[self.next_zone..zones];
            if let Some(skipped) = rest.iter().position(|&at| at == self.distance) {
                self.next_zone += skipped + 1;
                work += skipped + self.expand(pattern, self.next_zone - 1);
            } else if self.next_zone > 0 {
                (self.distance, self.next_zone) = (self.distance + 1, 0);
            } else {
                self.pattern += 1;
                self.settled.fill(0);
                self.begin_pattern();
            }
        }
        true
    }

    fn begin_pattern(&mut self) {
        if let Some(pattern) = self.tables.patterns.get(self.pattern) {
            self.reached_at.fill(u8::MAX);
            let zone = usize::from(pattern.goal_zone);
            self.reached_at[zone] = 0;
            self.tables.bits[pattern.offset + zone * pattern.row_words] = 1;
            self.distance = 0;
        }
    }

    /// Settles a zone's newly reached entries, and reaches their neighbours. Returns the work done.
    #[inline(never)]
    fn expand(&mut self, pattern: Pattern, zone: usize) -> usize {
        let Tables { zones, orders, bits, .. } = &mut self.tables;
        let (bits, words) = (&mut bits[pattern.offset..], pattern.row_words);
        let (row, settled) =
            (&mut bits[zone * words..][..words], &mut self.settled[zone * words..][..words]);
        let mut fresh = [0; MAX_ROW_WORDS];
        let (fresh, listed) = (&mut fresh[..words], &mut self.orders[..]);
        let mut count = 0;
        for word in 0..words {
            let mut new = row[word] & !settled[word];
            fresh[word] = new;
            settled[word] |= new;
            if self.distance & 2 == 0 {
                row[word] &= !new;
            }
            while new != 0 {
                listed[count] = (word as u32 * 64 + new.trailing_zeros()) as u16;
                count += 1;
                new &= new - 1;
            }
        }
        self.entries_done += count;
        let mut work = words;
        if count > 0 {
            zones.for_each_exit(zones.like(pattern.goal)[zone], |exit| {
                let row = &mut bits[exit.zone * words..][..words];
                let settled = &self.settled[exit.zone * words..][..words];
                if exit.shift.keeps_order() {
                    for word in 0..words {
                        row[word] |= fresh[word] & !settled[word];
                    }
                    work += words;
                } else {
                    let after = orders.all_after(exit.shift);
                    for &order in &listed[..count] {
                        let order = usize::from(after[usize::from(order)]);
                        row[order / 64] |= 1 << (order % 64) & !settled[order / 64];
                    }
                    work += count;
                }
                self.reached_at[exit.zone] = self.distance + 1;
                work += 20;
            });
        }
        work
    }
}
