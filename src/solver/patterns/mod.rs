//! Additive pattern databases for boards of up to 16 cells, and IDA* on them.
//!
//! A *pattern* is a set of a few tiles. Its table holds, for each placement of those tiles and the
//! blank, the fewest moves of those tiles that take them home. A *partition* puts each tile in one
//! pattern, so its patterns' distances add up to a lower bound (Korf and Felner, 2002).
//!
//! An entry is a single bit. A move changes a pattern's distance by exactly one, so a search that
//! knows the distance before the move only has to learn whether it rose or fell. `d + 1` and
//! `d - 1` always differ in their second lowest bit, and that is the bit which the table keeps.
//!
//! | File | Job |
//! | --- | --- |
//! | `partition` | Chooses the patterns. |
//! | `regions`, `permutations` | Number a placement: its row in the table, and its bit in that row. |
//! | `database` | Holds the tables, and looks placements up. |
//! | `build`, `cache` | Fill the tables, and share them between solves. |
//! | `idastar`, `batch` | Search with them. |

mod batch;
mod build;
mod cache;
mod database;
mod idastar;
mod partition;
mod permutations;
mod regions;

pub(super) use self::{cache::SharedDatabase, idastar::PatternIdaStar, partition::Tier};
use crate::Size;

const MAX_CELLS: usize = 16;
/// The most tiles in one pattern.
const MAX_TILES: usize = 7;
/// How many patterns a partition has. The last may be empty.
const PATTERNS: usize = 3;

/// A set of cells, with a bit for each.
type Cells = u16;

/// Whether boards of this size use pattern databases. Smaller ones have a table of every board.
pub(super) fn are_used_for(size: Size) -> bool {
    (12..=MAX_CELLS).contains(&size.cells())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::{build::Build, partition::Partition, *};
    use crate::{
        NamedGoal,
        puzzle::frame::{Frame, Shape},
        scramble,
        solver::{
            grid::{Grid, Position},
            idastar::IdaStar,
        },
    };

    #[test]
    fn every_partition_puts_each_tile_in_exactly_one_pattern() {
        for size in ["3x4", "2x6", "2x7", "3x5", "2x8", "4x4"] {
            let size: Size = size.parse().unwrap();
            for (home, tier) in
                (0..size.cells()).flat_map(|home| [(home, Tier::Small), (home, Tier::Large)])
            {
                for Partition { cells, patterns } in Partition::pair(Shape { size, home }, tier) {
                    let tiles: u32 = patterns.iter().map(|&cells| u32::from(cells)).sum();
                    assert_eq!(tiles + (1 << cells[home]), (1 << size.cells()) - 1);
                    assert!(patterns.iter().all(|it| it.count_ones() as usize <= tier.max_tiles()));
                }
            }
        }
    }

    #[test]
    fn pattern_databases_give_the_same_lengths_as_linear_conflicts() {
        for (size, tier) in [("3x4", Tier::Small), ("2x6", Tier::Small), ("3x4", Tier::Large)] {
            let goal = NamedGoal::Spiral.board(size.parse().unwrap());
            let frame = Frame::new(&goal);
            let (grid, mut build) =
                (Grid::new(frame.shape), Build::new(frame.shape, tier).unwrap());
            while build.advance().is_pending() {}
            let database = Arc::new(build.database);
            for seed in 0..20 {
                let start = Position::new(&frame, &scramble(&goal, seed));
                let mut search = PatternIdaStar::new(Arc::clone(&database), &start, 0);
                let mut plain = IdaStar::new(&grid, &start);
                let path = (0..).find_map(|_| search.advance(&grid)).unwrap();
                assert!(start.after(&grid, &path).tiles.is_sorted());
                assert_eq!(path.len(), (0..).find_map(|_| plain.advance(&grid)).unwrap().len());
            }
        }
    }
}
