//! The rules of the puzzle: sizes, boards, moves, goals, and which boards can reach which.

mod board;
pub(crate) mod frame;
mod goal;
#[cfg(any(test, feature = "js-lab"))]
pub(crate) mod inversions;
mod moves;
pub(crate) mod route;
mod size;
mod solvability;

pub use board::Board;
pub use goal::NamedGoal;
pub use moves::{Move, Path};
pub use size::Size;
pub use solvability::{Puzzle, Unsolvable};
