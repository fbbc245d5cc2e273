//! Which tiles form each pattern. The choice changes the size of a search severalfold.

use std::array;

use super::{Cells, MAX_CELLS, PATTERNS};
use crate::{Size, puzzle::frame::Shape};

/// How large a database's patterns are. Larger ones give higher estimates, and cost more to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Tier {
    /// Patterns of up to six tiles: a few megabytes, built in a fraction of a second.
    Small,
    /// Patterns of up to seven tiles: tens of megabytes, built in seconds.
    Large,
}

impl Tier {
    pub(super) fn max_tiles(self) -> usize {
        match self {
            Self::Small => 6,
            Self::Large => 7,
        }
    }
}

/// A division of the tiles into disjoint patterns.
pub(super) struct Partition {
    /// For each cell of the board, its number in this partition, which may see the board
    /// transposed. Tiles are named after their homes, so this renames the tiles too.
    pub cells: [u8; MAX_CELLS],
    /// The home cells of each pattern's tiles, in that numbering.
    pub patterns: [Cells; PATTERNS],
}

impl Partition {
    /// The two partitions that each board is looked up in. The borders between their patterns
    /// differ, so each notices conflicts between tiles that the other misses.
    pub fn pair(shape: Shape, tier: Tier) -> [Self; 2] {
        let (rows, cols) = (shape.size.rows(), shape.size.cols());
        let by_rows = array::from_fn(|cell| cell as u8);
        let by_columns = array::from_fn(|cell| (cell % rows * cols + cell / rows) as u8);
        if rows != cols {
            return strips(shape.size, tier)
                .map(|sizes| Self::new(shape, by_rows, by_columns, sizes));
        }
        // On 4×4 the second partition is the first on the transposed board. They share their tables
        // if the blank's home is on the diagonal. If it is not, only one may have a large table.
        [by_rows, by_columns].map(|cells| {
            let (order, sizes) = if tier == Tier::Large && cells[shape.home] == shape.home as u8 {
                ([0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14, 15, 8, 12], [7, 6, 2])
            } else {
                ([0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 13, 14, 7, 11, 15], [6, 6, 3])
            };
            Self::new(shape, cells, order, sizes)
        })
    }

    /// Deals the tiles out in `order`, skipping the blank, into patterns of the given sizes.
    fn new(
        shape: Shape,
        cells: [u8; MAX_CELLS],
        order: [u8; MAX_CELLS],
        sizes: [usize; PATTERNS],
    ) -> Self {
        let mut tiles = order.into_iter().filter(|&tile| tile != cells[shape.home]);
        let patterns = sizes.map(|size| tiles.by_ref().take(size).map(|tile| 1 << tile).sum());
        Self { cells, patterns }
    }
}

/// The sizes of both partitions' patterns on a board that is wider than it is high. Each pattern is
/// a strip of the board, taken column by column.
fn strips(size: Size, tier: Tier) -> [[usize; PATTERNS]; 2] {
    match (size.cells(), tier) {
        (12, Tier::Small) => [[5, 6, 0], [3, 4, 4]],
        (12, Tier::Large) => [[7, 4, 0], [5, 6, 0]],
        (14, Tier::Small) => [[6, 1, 6], [3, 6, 4]],
        (14, Tier::Large) => [[7, 6, 0], [3, 6, 4]],
        (15, Tier::Small) => [[6, 2, 6], [2, 6, 6]],
        (15, Tier::Large) => [[7, 7, 0], [2, 6, 6]],
        (_, Tier::Small) => [[5, 6, 4], [3, 6, 6]],
        (_, Tier::Large) => [[7, 2, 6], [3, 6, 6]],
    }
}
