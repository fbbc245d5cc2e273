//! Heuristics: estimates of the moves that a board still needs.
//!
//! Every heuristic is an [`Estimate`]. One that is given as text is a formula, such as
//! `max(manhattan, pattern(1 2 3))`: `parse.rs` reads it into a [`Heuristic`], and `estimator.rs`
//! prepares that for one goal. `docs/heuristics.md` describes the notation.

// What a heuristic is.
mod estimate;
mod goal;

// The heuristics that look at the board as a whole.
mod gaschnig;
mod linear_conflict;
mod pattern;
mod pattern_database;
mod sequence;

// Formulas.
mod definitions;
mod estimator;
#[cfg(any(test, feature = "js-lab"))]
pub(crate) mod explanation;
mod expression;
mod fault;
mod formula;
mod named;
mod parse;
mod term;

pub(crate) use estimate::round_to_six_decimals;
pub use estimate::{Estimate, Terms};
pub(crate) use estimator::Estimator;
pub use formula::Heuristic;
pub use goal::Goal;
pub(crate) use named::HeuristicName;
