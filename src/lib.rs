//! Sliding-tile puzzles from 2×2 to 10×10, with any goal.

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
pub use read::*;
pub use scramble::*;
pub use size::Size;
pub use solver::*;
