//! A board as the finder hands it over, before it is known to be a start or a goal.

use super::word::{Kind, Word};
use super::{Reading, label::Role, note::Note};
use crate::error::{Place, Problem};
use crate::{Board, Error, NamedGoal, Size};

#[derive(Clone)]
pub(super) struct Found {
    /// The board, or why its words are not one. A named goal has none until its size is known.
    pub board: Result<Board, Error>,
    pub place: Place,
    pub role: Option<Role>,
    /// The board's last word. For a named goal, this is the word that holds the name.
    pub last: Word,
    pub notes: Vec<Note>,
}

impl Found {
    pub fn name(&self) -> Option<NamedGoal> {
        if let Kind::Goal(name) = self.last.kind { Some(name) } else { None }
    }

    /// The board as the goal of a start of this size.
    pub fn goal(&self, start: Size) -> Result<Board, Error> {
        let goal = self.name().map_or_else(|| self.board.clone(), |name| Ok(name.board(start)))?;
        if goal.size() != start {
            return Err(Problem::GoalSize { start, goal: goal.size() }.at(self.place));
        }
        Ok(goal)
    }

    /// The puzzle whose start is this board.
    pub fn reading(self, goal: Option<&Found>, notes: Vec<Note>) -> Result<Reading, Error> {
        let start = self.board?;
        let goal = goal.map(|goal| goal.goal(start.size())).transpose()?;
        let (line, last_line) = (self.place.line as usize, self.last.place.line as usize);
        Ok(Reading { start, goal, notes, line, last_line })
    }
}
