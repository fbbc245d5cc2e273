//! Explains what someone's own search program has printed.

mod counting;
mod grid;
mod matching;

#[cfg(feature = "cli")]
pub(crate) use matching::{CountRange, MatchReport};
pub(crate) use matching::{DETAILS, match_count};
