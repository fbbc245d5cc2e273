//! Additive pattern databases for boards of up to 16 cells, and the search that uses them.
//!
//! A table holds, for each placement of a few tiles and the blank, the fewest moves of those tiles
//! that take them home. No tile is in two patterns of a layout, so the values add. One move changes
//! a value by exactly one, so a single bit an entry (the distance's second) tells up from down.

mod batch;
mod build;
mod cache;
mod layout;
mod orders;
mod search;
mod tables;
mod zones;

pub(super) use self::{cache::Lease, layout::Tier, search::PatternSearch};
use crate::Size;

const MAX_CELLS: usize = 16;
/// In one pattern.
const MAX_TILES: usize = 7;
/// In one layout.
const PATTERNS: usize = 3;

/// Whether boards of this size use pattern databases. Smaller ones have a full table.
pub(super) fn suit(size: Size) -> bool {
    (12..=MAX_CELLS).contains(&size.cells())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::{build::Build, layout::layout, *};
    use crate::{
        NamedGoal,
        puzzle::frame::{Frame, Shape},
        scramble,
        solver::{
            grid::{Grid, Position},
            ida::Ida,
        },
    };

    #[test]
    fn every_layout_puts_each_tile_in_exactly_one_pattern() {
        for size in ["3x4", "2x6", "2x7", "3x5", "2x8", "4x4"] {
            let size: Size = size.parse().unwrap();
            for (home, tier) in
                (0..size.cells()).flat_map(|home| [(home, Tier::Small), (home, Tier::Large)])
            {
                for layout in [0, 1].map(|side| layout(Shape { size, home }, tier, side)) {
                    let tiles: u32 = layout.patterns.iter().map(|&cells| u32::from(cells)).sum();
                    assert_eq!(tiles + (1 << layout.cells[home]), (1 << size.cells()) - 1);
                    assert!(
                        layout
                            .patterns
                            .iter()
                            .all(|it| it.count_ones() as usize <= tier.most_tiles())
                    );
                }
            }
        }
    }

    #[test]
    fn tables_give_the_same_lengths_as_linear_conflicts() {
        for (size, tier) in [("3x4", Tier::Small), ("2x6", Tier::Small), ("3x4", Tier::Large)] {
            let goal = NamedGoal::Spiral.board(size.parse().unwrap());
            let frame = Frame::new(&goal);
            let (grid, mut build) =
                (Grid::new(frame.shape), Build::new(frame.shape, tier).unwrap());
            while !build.advance() {}
            let tables = Arc::new(build.tables);
            for seed in 0..20 {
                let start = Position::new(&frame, &scramble(&goal, seed));
                let mut search = PatternSearch::new(Arc::clone(&tables), &start, 0);
                let mut plain = Ida::new(&grid, &start);
                let path = (0..).find_map(|_| search.advance(&grid)).unwrap();
                assert!(start.after(&grid, &path).tiles.is_sorted());
                assert_eq!(path.len(), (0..).find_map(|_| plain.advance(&grid)).unwrap().len());
            }
        }
    }
}
