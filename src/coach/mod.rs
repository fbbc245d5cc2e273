//! Judges and teaches a person's moves.

mod answer;
mod notation;
pub(crate) use answer::{Verdict, check_answer};
pub(crate) use notation::Notation;

// Only the game uses these.
#[cfg(any(test, feature = "js-game"))]
mod review;
#[cfg(any(test, feature = "js-game"))]
mod slide;
#[cfg(any(test, feature = "js-game"))]
mod stages;
#[cfg(feature = "js-game")]
pub(crate) use {
    review::review,
    slide::run_to,
    stages::{Stage, stages},
};
