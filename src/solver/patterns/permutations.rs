//! The permutation of a pattern's tiles: the order in which they are met, reading row by row.
//!
//! A permutation is known by its rank in the factorial number system, where the digit for each
//! place counts the higher tiles before it. So the goal has rank 0, and one table serves patterns
//! of every size: the permutations of fewer tiles are the first of those of more.

use std::cmp::Ordering;

use super::{Cells, MAX_TILES};
use crate::memory::{Refused, filled};

pub(super) const FACTORIALS: [usize; MAX_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040];

/// What a move does to a permutation: it takes the tile at one place and inserts it at another.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    from: usize,
    to: usize,
}

impl Shift {
    /// For a tile that slides between two cells, the other cells that are read before each of them.
    #[inline(always)]
    pub fn cells_before(from: usize, to: usize) -> [Cells; 2] {
        [(1 << from) - 1, ((1 << to) - 1) & !(1 << from)]
    }

    /// The shift for a slide, given the cells that the pattern occupies and the slide's
    /// [`Shift::cells_before`].
    #[inline(always)]
    pub fn new(occupied: Cells, [before_from, before_to]: [Cells; 2]) -> Self {
        let (from, to) = (occupied & before_from, occupied & before_to);
        Self { from: from.count_ones() as usize, to: to.count_ones() as usize }
    }

    /// Whether the tile passes no other tile of the pattern, as in every sideways move.
    pub fn is_identity(self) -> bool {
        self.from == self.to
    }
}

/// A table of the result of every shift on every permutation.
pub(super) struct Permutations {
    count: usize,
    shifted: Box<[u16]>,
}

impl Permutations {
    pub fn new(max_tiles: usize) -> Result<Self, Refused> {
        let count = FACTORIALS[max_tiles];
        let mut table = Self { count, shifted: filled(0, MAX_TILES * MAX_TILES * count)? };
        // Short shifts come first, because the longer ones are computed from them.
        for length in 0..max_tiles {
            for (low, high) in (length..max_tiles).map(|high| (high - length, high)) {
                table.fill(Shift { from: low, to: high });
                table.fill(Shift { from: high, to: low });
            }
        }
        Ok(table)
    }

    /// A shift is one exchange of neighbours, followed by a shift that is one place shorter.
    fn fill(&mut self, shift @ Shift { from, to }: Shift) {
        for rank in 0..self.count {
            let result = match from.cmp(&to) {
                Ordering::Equal => rank,
                Ordering::Less => self.after(swap(rank, from), Shift { from: from + 1, to }),
                Ordering::Greater => self.after(swap(rank, from - 1), Shift { from: from - 1, to }),
            };
            self.shifted[self.start_of(shift) + rank] = result as u16;
        }
    }

    /// The rank of a permutation after a shift.
    #[inline(always)]
    pub fn after(&self, rank: usize, shift: Shift) -> usize {
        self.shifted[self.start_of(shift) + rank].into()
    }

    /// The results of one shift, indexed by rank.
    #[inline(always)]
    pub fn all_after(&self, shift: Shift) -> &[u16] {
        &self.shifted[self.start_of(shift)..]
    }

    #[inline(always)]
    fn start_of(&self, shift: Shift) -> usize {
        (shift.from * MAX_TILES + shift.to) * self.count
    }
}

/// The rank after exchanging the tiles at `place` and `place + 1`. Only their two digits change.
fn swap(rank: usize, place: usize) -> usize {
    let (low, high) = (FACTORIALS[place], FACTORIALS[place + 1]);
    let (first, second) = (rank / low % (place + 1), rank / high % (place + 2));
    let swapped = if second > first { (second - 1, first) } else { (second, first + 1) };
    rank - first * low - second * high + swapped.0 * low + swapped.1 * high
}
