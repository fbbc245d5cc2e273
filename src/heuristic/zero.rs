//! The heuristic that knows nothing. With it, A* takes the nodes in the order of uniform-cost search.

use super::EachTile;

pub(super) const ZERO: EachTile = EachTile(|_, _| 0.0);
