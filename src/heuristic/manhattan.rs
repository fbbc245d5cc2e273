//! The Manhattan distance: a move takes one tile across one row or one column, so each tile needs
//! a move for every row and column between it and its home.

use super::EachTile;

pub(super) const MANHATTAN: EachTile = EachTile(|rows, cols| f64::from(rows + cols));
