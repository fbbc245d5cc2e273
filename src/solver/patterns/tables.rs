//! One shape's tables, and how to read them.

use super::{
    MAX_CELLS, PATTERNS, Tier,
    layout::{Layout, layout},
    orders::{FACTORIALS, Orders, Shift},
    zones::{Cells, Zones},
};
use crate::{
    Move,
    memory::{Refused, filled},
    puzzle::frame::Shape,
    solver::grid::Position,
};

pub(in crate::solver) struct Tables {
    shape: Shape,
    pub(super) zones: Zones,
    pub(super) orders: Orders,
    pub(super) views: [View; 2],
    /// The distinct patterns of both views.
    pub(super) patterns: Vec<Pattern>,
    /// Pattern after pattern: a row of words for each zone, and in it a bit for each order.
    pub(super) bits: Box<[u64]>,
}

/// A layout, in the form that the search reads.
pub(super) struct View {
    cells: [u8; MAX_CELLS],
    pub patterns: [Pattern; PATTERNS],
    /// For each tile, its pattern and the index of that.
    pub by_tile: [(Pattern, u8); MAX_CELLS],
    /// By four times the blank's cell, plus its move.
    pub slides: [Slide; 4 * MAX_CELLS],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub goal: Cells,
    pub goal_zone: u16,
    /// The first word of its table.
    pub offset: usize,
    pub row_words: usize,
}

/// A tile's step into the blank, as a view sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    both_cells: Cells,
    cells_before: [Cells; 2],
    from: u8,
    /// The tile's cell on the board itself.
    pub target: u8,
}

/// The cells of a pattern's tiles (bits 0 to 15), their order (16 to 29) and their distance from
/// the goal, modulo 4.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement(u32);

impl Tables {
    /// Allocates tables that are yet to be filled.
    pub(super) fn blank(shape: Shape, tier: Tier) -> Result<Self, Refused> {
        let zones = Zones::new(shape.size, tier.most_tiles())?;
        let (mut patterns, mut words) = (Vec::<Pattern>::new(), 0);
        let mut view = |side| {
            let Layout { cells, patterns: goals } = layout(shape, tier, side);
            let mut own = [Pattern::default(); PATTERNS];
            for (pattern, &goal) in own.iter_mut().zip(&goals) {
                let goal_zone = zones.number(goal, cells[shape.home].into()) as u16;
                match patterns.iter().find(|it| (it.goal, it.goal_zone) == (goal, goal_zone)) {
                    Some(&known) => *pattern = known,
                    None => {
                        let row_words = FACTORIALS[goal.count_ones() as usize].div_ceil(64);
                        *pattern = Pattern { goal, goal_zone, offset: words, row_words };
                        words += zones.like(goal).len() * row_words;
                        patterns.push(*pattern);
                    }
                }
            }
            View::new(shape, cells, own)
        };
        let views = [view(0), view(1)];
        let orders = Orders::new(tier.most_tiles())?;
        Ok(Self { shape, zones, orders, views, patterns, bits: filled(0, words)? })
    }

    /// The placement after a slide, as if that led towards the goal, and the entry that tells
    /// whether it did.
    #[inline(always)]
    pub(super) fn slide(
        &self,
        pattern: &Pattern,
        before: Placement,
        slide: &Slide,
    ) -> (Placement, usize) {
        let (tiles, order, distance) = (before.0 as Cells, before.0 >> 16 & 0x3fff, before.0 >> 30);
        let order = self.orders.after(order as usize, Shift::past(tiles, slide.cells_before));
        let tiles = tiles ^ slide.both_cells;
        let zone = self.zones.number(tiles, slide.from.into());
        (Placement::new(tiles, order, distance + 3), pattern.entry(zone, order))
    }

    /// A pattern's placement in a position, and its whole distance, which is found by walking down
    /// the table to the goal.
    pub(super) fn locate(
        &self,
        view: &View,
        pattern: &Pattern,
        position: &Position,
    ) -> (Placement, usize) {
        let bit = |zone, order| {
            let entry = pattern.entry(zone, order);
            (self.bits[entry / 64] >> (entry % 64)) as u32 & 1
        };
        // Transposing twice changes nothing, so `cells` also leads from the view to the board.
        let seen = |cell: usize| usize::from(view.cells[cell]);
        let (mut tiles, mut met, mut order, mut parity): (Cells, Cells, _, _) = (0, 0, 0, 0);
        for cell in 0..position.tiles.len() {
            let tile = seen(position.tiles[seen(cell)].into());
            if pattern.goal >> tile & 1 == 1 {
                order +=
                    (met >> tile).count_ones() as usize * FACTORIALS[met.count_ones() as usize];
                (tiles, met) = (tiles | 1 << cell, met | 1 << tile);
                parity ^= self.shape.size.distance(cell, tile) as u32 & 1;
            }
        }
        let zone = self.zones.number(tiles, seen(position.blank));
        let remainder = bit(zone, order) << 1 | parity;

        let (mut here, mut distance) = ((zone, order), 0);
        while here != (pattern.goal_zone.into(), 0) {
            distance += 1;
            let (nearer, (zone, order)) = (remainder.wrapping_sub(distance) >> 1 & 1, here);
            self.zones.for_each_exit(self.zones.like(tiles)[zone], |exit| {
                let order = self.orders.after(order, exit.shift);
                if bit(exit.zone, order) == nearer {
                    here = (exit.zone, order);
                }
            });
        }
        (Placement::new(tiles, order, remainder), distance as usize)
    }
}

impl View {
    fn new(shape: Shape, cells: [u8; MAX_CELLS], patterns: [Pattern; PATTERNS]) -> Self {
        let mut view = Self {
            cells,
            patterns,
            by_tile: [(Pattern::default(), 0); MAX_CELLS],
            slides: [Slide::default(); 4 * MAX_CELLS],
        };
        for cell in 0..shape.size.cells() {
            if let Some(index) = patterns.iter().position(|it| it.goal >> cells[cell] & 1 == 1) {
                view.by_tile[cell] = (patterns[index], index as u8);
            }
            for &step in &Move::ALL {
                let Some(target) = shape.size.neighbour(cell, step) else { continue };
                let (from, to) = (cells[target], cells[cell]);
                view.slides[4 * cell + step as usize] = Slide {
                    both_cells: 1 << from | 1 << to,
                    cells_before: Shift::cells_before(from.into(), to.into()),
                    from,
                    target: target as u8,
                };
            }
        }
        view
    }
}

impl Pattern {
    /// The index of a bit in [`Tables::bits`].
    #[inline(always)]
    fn entry(&self, zone: usize, order: usize) -> usize {
        (self.offset + zone * self.row_words) * 64 + order
    }
}

impl Placement {
    #[inline(always)]
    fn new(tiles: Cells, order: usize, remainder: u32) -> Self {
        Self(u32::from(tiles) | (order as u32) << 16 | remainder << 30)
    }

    /// Corrects a placement from [`Tables::slide`] by the bit in its entry. Returns 1 if the slide
    /// in fact led away from the goal, and otherwise 0.
    #[inline(always)]
    pub fn correct(&mut self, bit: u32) -> u8 {
        let rose = self.0 >> 31 ^ bit;
        self.0 ^= rose << 31;
        rose as u8
    }
}
