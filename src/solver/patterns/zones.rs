//! Where a pattern's tiles stand, as a set of cells, and which pocket between them holds the blank.
//!
//! The blank roams its pocket without moving a tile of the pattern, so a table needs one row for
//! each pocket rather than for each cell. The idea is from Clausecker and Reinefeld's zero-aware
//! pattern databases.

use super::{MAX_CELLS, MAX_TILES, orders::Shift};
use crate::{
    Size,
    memory::{Refused, filled_array},
};

/// A set of cells, a bit each.
pub(super) type Cells = u16;

/// Removes the lowest cell from a set that has one.
#[inline(always)]
fn take_first(cells: &mut Cells) -> usize {
    let cell = cells.trailing_zeros() as usize % MAX_CELLS;
    *cells &= *cells - 1;
    cell
}

#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub tiles: Cells,
    pub pocket: Cells,
}

/// A move of one of the pattern's tiles.
pub(super) struct Exit {
    /// The number of the zone that it leads to.
    pub zone: usize,
    pub shift: Shift,
}

/// The zones of one size, numbered from 0 for each count of tiles.
pub(super) struct Zones {
    /// By the tiles' cells: the first zone's number in the top 16 bits, and three bits for each
    /// free cell that say which pocket it is in. Seven tiles make at most eight pockets.
    numbers: Box<[u64; 1 << MAX_CELLS]>,
    /// Each byte's rank when bytes are sorted by their count of ones.
    ranks: [u8; 256],
    by_count: [Vec<Zone>; MAX_TILES + 1],
    neighbours: [Cells; MAX_CELLS],
}

impl Zones {
    /// For patterns of up to `most` tiles.
    pub fn new(size: Size, most: usize) -> Result<Self, Refused> {
        let mut zones = Self {
            numbers: filled_array(0)?,
            ranks: [0; 256],
            by_count: [const { Vec::new() }; MAX_TILES + 1],
            neighbours: [0; MAX_CELLS],
        };
        for cell in 0..size.cells() {
            let near = (0..size.cells()).filter(|&other| size.distance(cell, other) == 1);
            zones.neighbours[cell] = near.map(|other| 1 << other).sum();
        }
        let mut rank = 0_u8;
        for ones in 0..9 {
            for byte in (0..256_usize).filter(|byte| byte.count_ones() == ones) {
                (zones.ranks[byte], rank) = (rank, rank.wrapping_add(1));
            }
        }
        let board = Cells::MAX >> (MAX_CELLS - size.cells());
        for tiles in (0..board).filter(|tiles| tiles.count_ones() as usize <= most) {
            let slot = zones.slot(tiles);
            let list = &mut zones.by_count[tiles.count_ones() as usize];
            let (first, mut free) = (list.len(), board & !tiles);
            let numbers = &mut zones.numbers[slot];
            *numbers = (first as u64) << 48;
            while free != 0 {
                let (mut pocket, mut edge) = (0, free & free.wrapping_neg());
                while edge != 0 {
                    let cell = take_first(&mut edge);
                    *numbers |= ((list.len() - first) as u64) << (3 * cell);
                    pocket |= 1 << cell;
                    edge = (edge | zones.neighbours[cell]) & free & !pocket;
                }
                list.try_reserve(1)?;
                list.push(Zone { tiles, pocket });
                free &= !pocket;
            }
        }
        Ok(zones)
    }

    /// The zones of patterns with as many tiles as `tiles`, by number.
    pub fn like(&self, tiles: Cells) -> &[Zone] {
        &self.by_count[tiles.count_ones() as usize]
    }

    #[inline(always)]
    pub fn number(&self, tiles: Cells, blank: usize) -> usize {
        let numbers = self.numbers[self.slot(tiles)];
        ((numbers >> 48) + (numbers >> (3 * blank) & 7)) as usize
    }

    /// Brings the sets with one count of tiles together, where they fill few cache lines.
    #[inline(always)]
    fn slot(&self, tiles: Cells) -> usize {
        usize::from(tiles & 0xff00 | u16::from(self.ranks[usize::from(tiles & 0xff)]))
    }

    /// Calls `visit` for every way to slide a tile into the pocket.
    #[inline(always)]
    pub fn for_each_exit(&self, zone: Zone, mut visit: impl FnMut(Exit)) {
        let mut movers = zone.tiles;
        while movers != 0 {
            let from = take_first(&mut movers);
            let mut targets = self.neighbours[from] & zone.pocket;
            while targets != 0 {
                let to = take_first(&mut targets);
                let shift = Shift::past(zone.tiles, Shift::cells_before(from, to));
                visit(Exit { zone: self.number(zone.tiles ^ (1 << from | 1 << to), from), shift });
            }
        }
    }
}
