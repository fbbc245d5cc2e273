//! Check my program: explains what someone's own search program has printed.
//!
//! Given the boards that it expanded, `trace` reads them, `follow` finds the first that a correct
//! search could not have taken, and `diagnosis` looks for a common bug that accounts for them all.
//!
//! Given only a number, `matching` runs the search at each point of a `grid` of options, and tries
//! each way of `counting` its nodes.

mod diagnosis;
mod follow;
mod heuristics;
mod trace;

mod counting;
mod grid;
mod matching;

pub(crate) use diagnosis::explain;
#[cfg(feature = "js-tools")]
pub(crate) use grid::DETAILS;
pub(crate) use matching::match_count;
pub(crate) use trace::Trace;
#[cfg(feature = "cli")]
pub(crate) use {
    diagnosis::{Cause, Diagnosis},
    follow::{Symptom, WrongStep},
    grid::Setting,
    matching::MatchReport,
    trace::MAX_TRACE_BYTES,
};
