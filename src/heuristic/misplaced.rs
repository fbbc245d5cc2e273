//! Misplaced tiles: each tile that is not at home needs at least one move.

use super::EachTile;

pub(super) const MISPLACED: EachTile =
    EachTile(|rows, cols| if rows + cols > 0 { 1.0 } else { 0.0 });
