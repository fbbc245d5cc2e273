//! Heuristics: estimates of the moves that a board still needs.
//!
//! Each one is an [`Estimate`] in a file of its own. `named.rs` gives them their names, and
//! `sum.rs` reads a weighted sum of names.

mod estimate;
mod estimator;
mod goal;
mod named;
mod sum;

mod euclidean;
mod gaschnig;
mod linear_conflict;
mod manhattan;
mod misplaced;
mod sequence;
mod zero;

use estimate::EachTile;
pub(crate) use estimate::round_to_six_decimals;
pub use estimate::{Estimate, Terms};
pub(crate) use estimator::{Estimator, Explanation, OwnHeuristic};
pub use goal::Goal;
pub(crate) use named::HeuristicName;
pub use sum::Heuristic;
