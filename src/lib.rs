//! Sliding-tile puzzles from 2×2 to 10×10, with any goal.
//!
//! ```
//! use tilepath::{NamedGoal, Puzzle, solve};
//!
//! let puzzle = Puzzle::named("1 3 0/4 2 5/7 8 6".parse()?, NamedGoal::Standard);
//! assert_eq!(solve(&puzzle)?.moves().to_string(), "LDRD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`parse`] reads boards as people write them, and [`scramble()`] makes new ones. [`solve`] and
//! [`Solver`] find a shortest path as fast as they can. [`search`] runs the textbook algorithms one
//! action at a time.

// Each module uses only those above it.
mod error;
mod job;
mod memory;
mod puzzle;

mod read;

mod heuristic;

mod distances;
mod scramble;

pub mod search;

mod solver;

// The tools. A build has those that its command line or its bindings use.
#[cfg(any(test, feature = "js-lab"))]
mod audit;
#[cfg(any(feature = "cli", feature = "js-game"))]
mod coach;
#[cfg(any(feature = "cli", feature = "js-tools"))]
mod compare;
#[cfg(any(feature = "cli", feature = "js-tools"))]
mod explain;
#[cfg(any(feature = "cli", feature = "js-tools"))]
mod homework;
#[cfg(any(feature = "cli", feature = "js-tools"))]
mod table;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "js")]
mod wasm;

pub use error::{Error, ErrorCode};
pub use puzzle::{Board, Move, NamedGoal, Path, Puzzle, Size, Unsolvable};
pub use read::{Batch, MAX_TEXT_BYTES, Note, Reading, parse, parse_goal, parse_moves};
pub use scramble::{scramble, scramble_at_distance};
pub use solver::{Solution, Solver, solve};

/// Runs the manual's Rust as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
