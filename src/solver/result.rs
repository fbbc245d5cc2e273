//! A solve's result as plain data: what JavaScript's `solve` gives, and `solve --json` prints.

use serde::Serialize;
use tsify::Tsify;

use super::Solution;

/// A path to the goal, and what is proven about the shortest one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    #[tsify(type = "\"solved\"")]
    status: &'static str,
    /// Moves of the blank, such as `"LDRD"`.
    moves: String,
    /// Whether it is proven that nothing is shorter.
    optimal: bool,
    /// No solution has fewer moves than this.
    lower_bound: usize,
}

/// The start cannot reach the goal.
#[derive(Serialize, Tsify)]
pub struct Unsolvable {
    #[tsify(type = "\"unsolvable\"")]
    status: &'static str,
    /// Swap these two tiles in the start to make it solvable.
    swap: [u8; 2],
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum SolveResult {
    Solved(Solved),
    Unsolvable(Unsolvable),
}

impl From<&Solution> for Solved {
    fn from(solution: &Solution) -> Self {
        Self {
            status: "solved",
            moves: solution.moves().to_string(),
            optimal: solution.is_optimal(),
            lower_bound: solution.lower_bound(),
        }
    }
}

impl From<&Solution> for SolveResult {
    fn from(solution: &Solution) -> Self {
        Self::Solved(solution.into())
    }
}

impl From<&crate::Unsolvable> for SolveResult {
    fn from(unsolvable: &crate::Unsolvable) -> Self {
        Self::Unsolvable(Unsolvable { status: "unsolvable", swap: unsolvable.swap })
    }
}
