//! The heuristic that knows nothing. With it, A* takes the nodes in the order of uniform-cost search.

use super::{Estimate, Goal, Terms};
use crate::Board;

pub(super) struct Zero;

impl Estimate for Zero {
    fn add_terms(&self, _: &Board, _: &Goal, _: &mut Terms) {}
}
