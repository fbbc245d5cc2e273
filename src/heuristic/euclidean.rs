//! The Euclidean distance: the straight line from each tile to its home. It is never more than the
//! Manhattan distance, so it is admissible, and weaker.

use super::EachTile;

pub(super) const EUCLIDEAN: EachTile =
    EachTile(|rows, cols| f64::from(rows * rows + cols * cols).sqrt());
