//! The arguments that name a goal when there is no start.

use super::Failure;
use crate::{Board, NamedGoal, Size, parse_goal};

#[derive(clap::Args)]
pub struct Goal {
    /// Rows first [default: the goal's size, or 3x3]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// A board, or standard, blank-first or spiral
    #[arg(long, value_name = "BOARD", default_value = "standard")]
    goal: String,
}

impl Goal {
    pub fn board(&self) -> Result<Board, Failure> {
        read_goal(&self.goal, self.size)
    }
}

/// A goal by name or as a board. Without a size, a board keeps its own and a name means 3×3.
pub fn read_goal(text: &str, size: Option<Size>) -> Result<Board, Failure> {
    let goal = match (size, NamedGoal::from_name(text)) {
        (None, None) => text.parse(),
        (size, _) => parse_goal(text, size.unwrap_or_default()),
    };
    goal.map_err(Failure::Goal)
}
