//! What the students were asked, and what a row's cells mean in the light of it.

use super::{
    cell::{read_board, small_number, with_its_zero},
    mark::Reason,
    sheet::Written,
};
use crate::{
    Board, Error, Puzzle,
    coach::{Notation, Verdict, check_answer},
    parse_goal,
    read::Answer,
    search::Options,
};

/// What the students were asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignment {
    /// The board of any row that gives none.
    pub start: Option<Board>,
    /// A goal's name or a board, for any row that gives no goal. The default is the standard goal.
    pub goal: Option<String>,
    /// Whether that goal overrules one that is written beside a row's board, as a flag's does.
    pub goal_overrules: bool,
    /// The set's boards. A row may give a number, from 1, in place of its board.
    pub problems: Vec<Board>,
    /// The search whose key the paths and counts are compared with.
    pub search: Option<Options>,
}

/// Why a row cannot be judged, and the reader's error if that is the cause.
pub(super) struct Unreadable(pub Reason, pub Option<Error>);

fn because(reason: Reason) -> impl Fn(Error) -> Unreadable {
    move |error| Unreadable(reason, Some(error))
}

impl Assignment {
    /// The puzzle of a row with these cells. `goal` is absent if the sheet has no column of goals.
    pub(super) fn puzzle(&self, board: &str, goal: Option<&str>) -> Result<Puzzle, Unreadable> {
        let (start, written_goal) = self.start_and_goal(board)?;
        // An empty cell in a column of goals may be part of a merged cell. So it falls back on the
        // assignment's goal if there is one, and is otherwise an error.
        let own_goal = goal.filter(|cell| !cell.is_empty() || self.goal.is_none());
        let common_goal =
            self.goal.clone().filter(|_| self.goal_overrules || written_goal.is_none());
        let asked = own_goal.map(with_its_zero).or(common_goal);
        let asked = asked.map(|text| parse_goal(&text, start.size())).transpose();
        Puzzle::with_goal(start, asked.map_err(because(Reason::BadGoal))?, written_goal)
            .map_err(because(Reason::BadBoard))
    }

    fn start_and_goal(&self, cell: &str) -> Result<(Board, Option<Board>), Unreadable> {
        let last = self.problems.len();
        if let Some(number) = small_number(cell).filter(|_| last > 0) {
            let start = number.checked_sub(1).and_then(|index| self.problems.get(index));
            let unknown = Unreadable(Reason::UnknownProblem { last }, None);
            return Ok((start.ok_or(unknown)?.clone(), None));
        }
        match &self.start {
            Some(start) if cell.is_empty() => Ok((start.clone(), None)),
            _ => {
                let reading = read_board(cell).map_err(because(Reason::BadBoard))?;
                Ok((reading.start, reading.goal))
            }
        }
    }

    /// The puzzle's number in the set, from 1, if there is a set.
    pub(super) fn problem(&self, puzzle: &Puzzle) -> Result<Option<usize>, Unreadable> {
        if self.problems.is_empty() {
            return Ok(None);
        }
        let index = self.problems.iter().position(|board| board == puzzle.start());
        let has_its_goal = |goal: &String| {
            parse_goal(goal, puzzle.start().size()).is_ok_and(|goal| goal == *puzzle.goal())
        };
        match index {
            Some(index) if self.goal.iter().all(has_its_goal) => Ok(Some(index + 1)),
            _ => Err(Unreadable(Reason::NotInSet, None)),
        }
    }
}

/// What an answer does on a puzzle.
pub(super) fn play(puzzle: &Puzzle, written: &Written) -> Result<Verdict, Unreadable> {
    let play = |text: &str| {
        let answer = Answer::read(text, puzzle.start()).map_err(because(Reason::BadAnswer))?;
        Ok(check_answer(puzzle, &answer, Notation::Blank))
    };
    let length = |verdict: &Verdict| verdict.played.len() + verdict.unplayed.len();
    match written {
        Written::Whole(cell) => play(cell),
        Written::Crowded(cell) => match play(cell)? {
            verdict if length(&verdict) == 1 => Err(Unreadable(Reason::CutUp, None)),
            verdict => Ok(verdict),
        },
        // The cells after an answer may be the rest of it, as in `L,D,R,D`, or something else, as
        // in `LDRD,late`. If the first cell has several moves it is taken for the whole answer,
        // unless only the joined cells solve the puzzle.
        Written::Overflowing(cell, joined) => match (play(cell), play(joined)) {
            (Ok(first), Ok(whole)) if length(&first) > 1 => {
                Ok(if whole.solves && !first.solves { whole } else { first })
            }
            (Ok(first), Err(_)) if length(&first) > 1 || first.solves => Ok(first),
            (_, whole) => whole,
        },
    }
}
