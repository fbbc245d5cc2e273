//! Judges and teaches a person's moves.

mod answer;
mod notation;
mod review;
mod slide;
mod stages;

pub(crate) use answer::{Verdict, check_answer};
pub(crate) use notation::Notation;
pub(crate) use review::review;
pub(crate) use slide::run_to;
pub(crate) use stages::{Stage, stages};
