//! The pattern database of one shape, and how to look a placement up in it.

use super::{
    Cells, MAX_CELLS, PATTERNS, Tier,
    partition::Partition,
    permutations::{FACTORIALS, Permutations, Shift},
    regions::Regions,
};
use crate::{
    Move,
    memory::{Refused, filled},
    puzzle::frame::Shape,
    solver::grid::Position,
};

/// The tables of all the patterns in a shape's two partitions.
pub(in crate::solver) struct Database {
    pub(super) shape: Shape,
    pub(super) regions: Regions,
    pub(super) permutations: Permutations,
    pub(super) lookups: [Lookup; 2],
    /// The patterns that have a table. One that is in both partitions is listed once.
    pub(super) patterns: Vec<Pattern>,
    /// The tables, one after another. Each has a row of words for every region, and in that row a
    /// bit for every permutation.
    pub(super) bits: Box<[u64]>,
}

/// A partition, with all that the search needs in order to follow a move through it.
pub(super) struct Lookup {
    /// As [`Partition::cells`].
    cells: [u8; MAX_CELLS],
    pub patterns: [Pattern; PATTERNS],
    /// For each tile, its pattern and that pattern's index in `patterns`.
    pub by_tile: [(Pattern, u8); MAX_CELLS],
    /// Indexed by four times the blank's cell, plus its move.
    pub slides: [Slide; 4 * MAX_CELLS],
}

/// A pattern's goal, and where its table is.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub goal: Cells,
    pub goal_region: u16,
    /// The first word of its table in [`Database::bits`].
    pub offset: usize,
    pub words_per_row: usize,
}

/// A tile's step into the blank, in a partition's numbering of the cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    both_cells: Cells,
    cells_before: [Cells; 2],
    from: u8,
    /// The same cell as `from`, in the board's own numbering.
    pub target: u8,
}

/// The state of one pattern: the cells that its tiles occupy (bits 0 to 15), their permutation
/// (16 to 29) and their distance from the goal, modulo 4 (30 and 31).
#[derive(Clone, Copy, Default)]
pub(super) struct Placement(u32);

impl Database {
    /// Allocates a database whose tables are yet to be filled.
    pub(super) fn unfilled(shape: Shape, tier: Tier) -> Result<Self, Refused> {
        let regions = Regions::new(shape.size, tier.max_tiles())?;
        let (mut patterns, mut words) = (Vec::<Pattern>::new(), 0);
        let mut find_or_add = |goal: Cells, home: u8| {
            let goal_region = regions.number(goal, home.into()) as u16;
            let known = patterns.iter().find(|it| (it.goal, it.goal_region) == (goal, goal_region));
            known.copied().unwrap_or_else(|| {
                let words_per_row = FACTORIALS[goal.count_ones() as usize].div_ceil(64);
                let pattern = Pattern { goal, goal_region, offset: words, words_per_row };
                words += regions.all_for(goal).len() * words_per_row;
                patterns.push(pattern);
                pattern
            })
        };
        let lookups = Partition::pair(shape, tier).map(|Partition { cells, patterns }| {
            Lookup::new(shape, cells, patterns.map(|goal| find_or_add(goal, cells[shape.home])))
        });
        let permutations = Permutations::new(tier.max_tiles())?;
        Ok(Self { shape, regions, permutations, lookups, patterns, bits: filled(0, words)? })
    }

    /// The placement after a slide, and the index of its entry. The placement assumes that the
    /// distance fell, until [`Placement::correct`] is given that entry's bit.
    #[inline(always)]
    pub(super) fn slide(
        &self,
        pattern: &Pattern,
        before: Placement,
        slide: &Slide,
    ) -> (Placement, usize) {
        let shift = Shift::new(before.occupied(), slide.cells_before);
        let permutation = self.permutations.after(before.permutation(), shift);
        let occupied = before.occupied() ^ slide.both_cells;
        let region = self.regions.number(occupied, slide.from.into());
        let after = Placement::new(occupied, permutation, before.distance_mod_4() + 3);
        (after, pattern.entry(region, permutation))
    }

    /// A pattern's placement in a position, and its distance from the goal.
    pub(super) fn look_up(
        &self,
        lookup: &Lookup,
        pattern: &Pattern,
        position: &Position,
    ) -> (Placement, usize) {
        // Transposing twice changes nothing, so the same table renumbers in both directions.
        let renumber = |cell: usize| usize::from(lookup.cells[cell]);
        let (mut occupied, mut met): (Cells, Cells) = (0, 0);
        let (mut permutation, mut manhattan) = (0, 0);
        for cell in 0..position.tiles.len() {
            let tile = renumber(position.tiles[renumber(cell)].into());
            if pattern.goal >> tile & 1 == 1 {
                let higher_before = (met >> tile).count_ones() as usize;
                permutation += higher_before * FACTORIALS[met.count_ones() as usize];
                (occupied, met) = (occupied | 1 << cell, met | 1 << tile);
                manhattan += self.shape.size.distance(cell, tile) as u32;
            }
        }
        let region = self.regions.number(occupied, renumber(position.blank));
        // The distance has the same parity as the Manhattan distance, which gives its lowest bit.
        let distance_mod_4 = self.bit(pattern.entry(region, permutation)) << 1 | manhattan & 1;
        let distance = self.walk_to_goal(pattern, (region, permutation), distance_mod_4);
        (Placement::new(occupied, permutation, distance_mod_4), distance)
    }

    /// Finds a whole distance, which no entry holds, by counting the moves that lead downhill from
    /// a region and a permutation to the goal.
    fn walk_to_goal(
        &self,
        pattern: &Pattern,
        mut here: (usize, usize),
        distance_mod_4: u32,
    ) -> usize {
        let mut moves = 0;
        while here != (pattern.goal_region.into(), 0) {
            moves += 1;
            let downhill_bit = distance_mod_4.wrapping_sub(moves) >> 1 & 1;
            let (region, permutation) = (self.regions.all_for(pattern.goal)[here.0], here.1);
            self.regions.for_each_successor(region, |next| {
                let permutation = self.permutations.after(permutation, next.shift);
                if self.bit(pattern.entry(next.region, permutation)) == downhill_bit {
                    here = (next.region, permutation);
                }
            });
        }
        moves as usize
    }

    #[inline(always)]
    fn bit(&self, entry: usize) -> u32 {
        (self.bits[entry / 64] >> (entry % 64)) as u32 & 1
    }
}

impl Lookup {
    fn new(shape: Shape, cells: [u8; MAX_CELLS], patterns: [Pattern; PATTERNS]) -> Self {
        let mut by_tile = [(Pattern::default(), 0); MAX_CELLS];
        let mut slides = [Slide::default(); 4 * MAX_CELLS];
        for cell in 0..shape.size.cells() {
            if let Some(index) = patterns.iter().position(|it| it.goal >> cells[cell] & 1 == 1) {
                by_tile[cell] = (patterns[index], index as u8);
            }
            for step in Move::ALL {
                let Some(target) = shape.size.neighbour(cell, step) else { continue };
                let (from, to) = (cells[target], cells[cell]);
                slides[4 * cell + step as usize] = Slide {
                    both_cells: 1 << from | 1 << to,
                    cells_before: Shift::cells_before(from.into(), to.into()),
                    from,
                    target: target as u8,
                };
            }
        }
        Self { cells, patterns, by_tile, slides }
    }
}

impl Pattern {
    /// The index of a placement's bit in [`Database::bits`].
    #[inline(always)]
    fn entry(&self, region: usize, permutation: usize) -> usize {
        (self.offset + region * self.words_per_row) * 64 + permutation
    }
}

impl Placement {
    #[inline(always)]
    fn new(occupied: Cells, permutation: usize, distance: u32) -> Self {
        Self(u32::from(occupied) | (permutation as u32) << 16 | distance << 30)
    }

    #[inline(always)]
    fn occupied(self) -> Cells {
        self.0 as Cells
    }

    #[inline(always)]
    fn permutation(self) -> usize {
        (self.0 >> 16 & 0x3fff) as usize
    }

    #[inline(always)]
    fn distance_mod_4(self) -> u32 {
        self.0 >> 30
    }

    /// Corrects a placement from [`Database::slide`] by the bit in its entry. Returns 1 if the
    /// distance in fact rose, and 0 if it fell.
    #[inline(always)]
    pub fn correct(&mut self, bit: u32) -> u8 {
        let rose = self.0 >> 31 ^ bit;
        self.0 ^= rose << 31;
        rose as u8
    }
}
