//! Which tiles form a pattern. The choice changes the size of a search severalfold.

use super::{MAX_CELLS, PATTERNS, zones::Cells};
use crate::{Size, frame::Shape};

/// How much a set of tables may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Tier {
    /// Patterns of up to six tiles: a few megabytes, and a fraction of a second.
    Small,
    /// Up to seven tiles: tens of megabytes, and seconds.
    Large,
}

impl Tier {
    pub(super) fn most_tiles(self) -> usize {
        match self {
            Self::Small => 6,
            Self::Large => 7,
        }
    }
}

/// One division of the tiles into patterns.
pub(super) struct Layout {
    /// Where this layout sees each cell, and so what it calls each tile.
    pub cells: [u8; MAX_CELLS],
    /// The goal cells of each pattern, as this layout sees them.
    pub patterns: [Cells; PATTERNS],
}

/// Two layouts whose borders differ, so that each notices conflicts that the other misses.
pub(super) fn layouts(shape: Shape, tier: Tier) -> [Layout; 2] {
    let (rows, cols) = (shape.size.rows(), shape.size.cols());
    let by_rows: [u8; MAX_CELLS] = std::array::from_fn(|cell| cell as u8);
    let by_columns = by_rows.map(usize::from).map(|cell| (cell % rows * cols + cell / rows) as u8);
    let layout = |cells: [u8; MAX_CELLS], order: &[u8], sizes: [usize; PATTERNS]| {
        let mut tiles = order.iter().filter(|&&tile| tile != cells[shape.home]);
        let patterns = sizes.map(|size| tiles.by_ref().take(size).map(|tile| 1 << tile).sum());
        Layout { cells, patterns }
    };
    if rows == cols {
        let layout = |cells, tier| match tier {
            Tier::Small => {
                layout(cells, &[0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 13, 14, 7, 11, 15], [6, 6, 3])
            }
            Tier::Large => {
                layout(cells, &[0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14, 15, 8, 12], [7, 6, 2])
            }
        };
        // The second layout is the first on the transposed board. If the blank's home is on the
        // diagonal they share their tables. If not, there is room for only one large table.
        let is_symmetric = by_columns[shape.home] == by_rows[shape.home];
        [layout(by_rows, tier), layout(by_columns, if is_symmetric { tier } else { Tier::Small })]
    } else {
        let order = &by_columns[..shape.size.cells()];
        strips(shape.size, tier).map(|sizes| layout(by_rows, order, sizes))
    }
}

/// How many tiles each pattern takes, column by column, on a board that is wider than it is high.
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
