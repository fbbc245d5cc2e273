//! The order in which a pattern's tiles are met when the board is read row by row.
//!
//! An order is numbered in the factorial base: the digit for each place counts the higher tiles
//! before it. So the goal is 0, and the orders of fewer tiles are the first of those of more.

use super::{MAX_TILES, zones::Cells};
use crate::memory::{Refused, filled};

pub(super) const FACTORIALS: [usize; MAX_TILES + 1] = [1, 1, 2, 6, 24, 120, 720, 5040];

/// What a slide does to the order: it takes the tile at one place and puts it in at another.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    from: usize,
    to: usize,
}

impl Shift {
    /// The other cells that are read before each end of a slide.
    #[inline(always)]
    pub fn cells_before(from: usize, to: usize) -> [Cells; 2] {
        [(1 << from) - 1, ((1 << to) - 1) & !(1 << from)]
    }

    /// For the slide of one of `tiles`, given its [`Shift::cells_before`].
    #[inline(always)]
    pub fn past(tiles: Cells, [from, to]: [Cells; 2]) -> Self {
        Self { from: (tiles & from).count_ones() as usize, to: (tiles & to).count_ones() as usize }
    }

    pub fn keeps_order(self) -> bool {
        self.from == self.to
    }
}

/// The result of every shift on every order.
pub(super) struct Orders {
    count: usize,
    shifted: Box<[u16]>,
}

impl Orders {
    /// For patterns of up to `most` tiles.
    pub fn new(most: usize) -> Result<Self, Refused> {
        let count = FACTORIALS[most];
        let mut orders = Self { count, shifted: filled(0, MAX_TILES * MAX_TILES * count)? };
        // A longer shift is a shift by one place and then a shorter one.
        for length in 0..most {
            for (low, high) in (length..most).map(|high| (high - length, high)) {
                for order in 0..count {
                    for &(from, to) in &[(low, high), (high, low)] {
                        let next = if from < to { from + 1 } else { from.saturating_sub(1) };
                        let result = match length {
                            0 => order,
                            1 => swap(order, low),
                            _ => {
                                let first = orders.after(order, Shift { from, to: next });
                                orders.after(first, Shift { from: next, to })
                            }
                        };
                        orders.shifted[(from * MAX_TILES + to) * count + order] = result as u16;
                    }
                }
            }
        }
        Ok(orders)
    }

    #[inline(always)]
    pub fn after(&self, order: usize, shift: Shift) -> usize {
        self.shifted[(shift.from * MAX_TILES + shift.to) * self.count + order].into()
    }

    /// The result of one shift, by order.
    #[inline(always)]
    pub fn all_after(&self, shift: Shift) -> &[u16] {
        &self.shifted[(shift.from * MAX_TILES + shift.to) * self.count..]
    }
}

/// The order with the tiles at `place` and the next place exchanged.
fn swap(order: usize, place: usize) -> usize {
    let (low, high) = (FACTORIALS[place], FACTORIALS[place + 1]);
    let (first, second) = (order / low % (place + 1), order / high % (place + 2));
    let swapped = if second > first { (second - 1, first) } else { (second, first + 1) };
    order - first * low - second * high + swapped.0 * low + swapped.1 * high
}
