//! The textbook searches, which can be watched one action at a time.
//!
//! Each algorithm has a short file that reads like its pseudocode: start with `bfs.rs` or
//! `astar.rs`. `docs/search-rules.md` states the rules that decide each count. For the quickest way
//! to a shortest path, use [`solve`](crate::solve).

// What a search is asked, and what it reports.
mod algorithm;
mod event;
mod options;
mod outcome;

// What every algorithm works with.
mod end;
mod key;
mod open;
mod priority_queue;
mod reached;
mod state;
mod strategy;
mod tree;

// The algorithms.
mod astar;
mod beam;
mod bfs;
mod bidirectional;
mod dfs;
mod hill_climbing;
mod idastar;
mod iddfs;
mod rbfs;

// Running one.
mod stepper;

// Winding one back and forth. The algorithms keep what that needs in every build.
#[cfg_attr(not(feature = "js-lab"), allow(dead_code))]
pub(crate) mod replay;

pub use crate::heuristic::{Estimate, Goal, Heuristic, Terms};
pub use algorithm::Algorithm;
pub use event::{Action, Event};
pub use options::{Duplicates, GoalTest, Options, Order, ShorterPath, Ties};
pub use outcome::{Counts, Outcome, Status};
pub use stepper::Search;

#[cfg(any(feature = "cli", feature = "js-tools"))]
pub(crate) use algorithm::Priority;
#[cfg(feature = "js-lab")]
pub(crate) use algorithm::Profile;
#[cfg(any(feature = "cli", feature = "js-lab"))]
pub(crate) use options::Takes;
pub(crate) use {
    options::{OptionName, Rules},
    outcome::SearchResult,
};
