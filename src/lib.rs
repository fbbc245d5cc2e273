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
//! action at a time, and [`report`] compares them.

mod board;
mod error;
mod goal;
mod moves;
mod puzzle;
mod size;

mod read;

mod frame;
mod memory;

mod distances;
mod heuristic;
mod scramble;

pub mod search;
mod solver;

mod coach;
pub mod report;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::Board;
pub use error::{Error, ErrorCode};
pub use goal::NamedGoal;
pub use moves::{Move, Path};
pub use puzzle::{Puzzle, Unsolvable};
pub use read::{Batch, MAX_TEXT_BYTES, Note, Reading, parse, parse_goal};
pub use scramble::{scramble, scramble_at_distance};
pub use size::Size;
pub use solver::{Solution, Solver, solve};

/// Runs the manual's Rust as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
