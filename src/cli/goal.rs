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
        let goal = match (self.size, NamedGoal::from_name(&self.goal)) {
            (None, None) => self.goal.parse(),
            (size, _) => parse_goal(&self.goal, size.unwrap_or_default()),
        };
        goal.map_err(Failure::Goal)
    }
}
