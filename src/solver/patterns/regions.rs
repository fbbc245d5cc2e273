//! The cells that a pattern's tiles occupy, and the region between them that holds the blank.
//!
//! The blank can go anywhere in its region without moving a tile of the pattern, so a table needs
//! one row for each region, rather than one for each cell of the blank. The idea is from Clausecker
//! and Reinefeld's zero-aware pattern databases.

use std::{array, num::NonZero};

use super::{Cells, MAX_CELLS, MAX_TILES, permutations::Shift};
use crate::{
    Size,
    memory::{Refused, filled_array},
};

/// The cells of a set, in rising order.
struct Members(Cells);

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let cell = NonZero::new(self.0)?.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

/// A connected set of free cells, and the cells of the pattern's tiles that bound it.
#[derive(Clone, Copy)]
pub(super) struct Region {
    occupied: Cells,
    free: Cells,
}

/// A move of one of the pattern's tiles.
pub(super) struct Successor {
    /// The number of the region that the blank is in afterwards.
    pub region: usize,
    pub shift: Shift,
}

/// Every region on one size of board, numbered from 0 for each count of tiles.
pub(super) struct Regions {
    /// For each set of occupied cells, the number of its first region in the top 16 bits. Below
    /// that, three bits for each cell say which of the set's regions it is in. Seven tiles make at
    /// most eight regions.
    numbers: Box<[u64; 1 << MAX_CELLS]>,
    /// Each byte's place when all bytes are sorted by their count of ones. See [`Regions::slot`].
    byte_ranks: [u8; 256],
    by_tile_count: [Vec<Region>; MAX_TILES + 1],
    neighbours: [Cells; MAX_CELLS],
}

impl Regions {
    pub fn new(size: Size, max_tiles: usize) -> Result<Self, Refused> {
        let board = Cells::MAX >> (MAX_CELLS - size.cells());
        let neighbours = array::from_fn(|cell| {
            Members(board).filter(|&other| size.distance(cell, other) == 1).map(|it| 1 << it).sum()
        });
        let mut byte_ranks = [0; 256];
        let bytes =
            (0..=8).flat_map(|ones| (0..=u8::MAX).filter(move |it| it.count_ones() == ones));
        for (byte, rank) in bytes.zip(0..=u8::MAX) {
            byte_ranks[usize::from(byte)] = rank;
        }
        let mut regions = Self {
            numbers: filled_array(0)?,
            byte_ranks,
            by_tile_count: <_>::default(),
            neighbours,
        };
        for occupied in (0..board).filter(|cells| cells.count_ones() as usize <= max_tiles) {
            regions.add(occupied, board & !occupied)?;
        }
        Ok(regions)
    }

    /// Splits the free cells into regions, and numbers them.
    fn add(&mut self, occupied: Cells, mut free: Cells) -> Result<(), Refused> {
        let first = self.all_for(occupied).len();
        let mut numbers = (first as u64) << 48;
        while free != 0 {
            let region = Region { occupied, free: self.flood_fill(free) };
            let list = &mut self.by_tile_count[occupied.count_ones() as usize];
            for cell in Members(region.free) {
                numbers |= ((list.len() - first) as u64) << (3 * cell);
            }
            list.try_reserve(1)?;
            list.push(region);
            free &= !region.free;
        }
        self.numbers[self.slot(occupied)] = numbers;
        Ok(())
    }

    /// The cells of `free` that are connected to its lowest cell.
    fn flood_fill(&self, free: Cells) -> Cells {
        let (mut filled, mut frontier) = (0, 1 << free.trailing_zeros());
        while frontier != 0 {
            filled |= frontier;
            let near = Members(frontier).fold(0, |near, cell| near | self.neighbours[cell]);
            frontier = near & free & !filled;
        }
        filled
    }

    /// The regions of all patterns with as many tiles as `pattern`, indexed by number.
    pub fn all_for(&self, pattern: Cells) -> &[Region] {
        &self.by_tile_count[pattern.count_ones() as usize]
    }

    /// The number of the region that holds the blank.
    #[inline(always)]
    pub fn number(&self, occupied: Cells, blank: usize) -> usize {
        let numbers = self.numbers[self.slot(occupied)];
        ((numbers >> 48) + (numbers >> (3 * blank) & 7)) as usize
    }

    /// A set's index in `numbers`. A search reads only the sets of a few sizes, so this puts sets
    /// of one size side by side, where they fill few cache lines.
    #[inline(always)]
    fn slot(&self, occupied: Cells) -> usize {
        usize::from(occupied & 0xff00 | u16::from(self.byte_ranks[usize::from(occupied & 0xff)]))
    }

    /// Calls `visit` for every way to slide one of the pattern's tiles into the region.
    #[inline(always)]
    pub fn for_each_successor(&self, region: Region, mut visit: impl FnMut(Successor)) {
        for from in Members(region.occupied) {
            for to in Members(self.neighbours[from] & region.free) {
                visit(Successor {
                    region: self.number(region.occupied ^ (1 << from | 1 << to), from),
                    shift: Shift::new(region.occupied, Shift::cells_before(from, to)),
                });
            }
        }
    }
}
