//! Which tiles form a pattern. The choice changes the size of a search severalfold.

use super::{MAX_CELLS, PATTERNS, zones::Cells};
use crate::{Size, puzzle::frame::Shape};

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

/// Side 0 or 1. Their borders differ, so that each notices conflicts that the other misses.
pub(super) fn layout(shape: Shape, tier: Tier, side: usize) -> Layout {
    let (rows, cols) = (shape.size.rows(), shape.size.cols());
    let (mut by_rows, mut by_columns) = ([0; MAX_CELLS], [0; MAX_CELLS]);
    for cell in 0..shape.size.cells() {
        (by_rows[cell], by_columns[cell]) = (cell as u8, (cell % rows * cols + cell / rows) as u8);
    }
    // On a square, the second layout is the first on the transposed board. If the blank's home is
    // on the diagonal they share their tables. If not, there is room for only one large table.
    let cells = if rows == cols && side == 1 { by_columns } else { by_rows };
    let home = cells[shape.home];
    let (order, mut sizes) = if rows != cols {
        (by_columns, strips(shape.size, tier)[side])
    } else if tier == Tier::Large && usize::from(home) == shape.home {
        ([0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14, 15, 8, 12], [7, 6, 2])
    } else {
        ([0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 13, 14, 7, 11, 15], [6, 6, 3])
    };
    let (mut patterns, mut index) = ([0; PATTERNS], 0);
    for &tile in order[..shape.size.cells()].iter().filter(|&&tile| tile != home) {
        index += usize::from(sizes[index] == 0);
        patterns[index] |= 1 << tile;
        sizes[index] -= 1;
    }
    Layout { cells, patterns }
}

/// How many tiles each pattern takes, column by column, on a board that is wider than it is high.
fn strips(size: Size, tier: Tier) -> [[u8; PATTERNS]; 2] {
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
