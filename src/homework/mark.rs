//! The mark that one answer gets, and the reason for it.

use serde::Serialize;
use strum::Display;
use tsify::Tsify;

use super::checks::{CountCheck, OrderCheck};
use crate::{
    Error, Solution,
    coach::{Notation, Verdict},
};

/// The one word for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Shortest,
    Longer,
    /// It reaches the goal, and the shortest length is not proven.
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

/// Why an answer has its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    Shortest,
    Longer {
        by: usize,
    },
    /// The shortest length is somewhere from `least` to `most`.
    Unproven {
        least: usize,
        most: usize,
    },
    StopsShort,
    NoAnswer,
    Unsolvable,
    IllegalMove,
    /// The row's number is not from 1 to `last`, as the set's problems are.
    UnknownProblem {
        last: usize,
    },
    /// The row's board, or its goal, is not that of any of the set's problems.
    NotInSet,
    BadBoard,
    BadGoal,
    BadAnswer,
    /// The answer may have been cut up by its own commas, and other columns follow it.
    CutUp,
}

/// A row's result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub name: String,
    pub reason: Reason,
    /// The answer's length, if it is legal.
    pub moves: Option<usize>,
    /// The shortest length, if it is proven.
    pub shortest: Option<usize>,
    /// Whether the letters reach the goal only as the tiles' moves.
    pub by_tile_moves: bool,
    /// Whether a spreadsheet had dropped the leading 0 of the board or the goal.
    pub zero_restored: bool,
    /// What is wrong with a row that is illegal or unreadable.
    #[serde(skip)]
    pub error: Option<Error>,
    /// The board's number in the set, from 1.
    pub problem: Option<usize>,
    /// Whether the answer is the path in the key, for a board of the set.
    pub is_key_path: Option<bool>,
    pub order: Option<OrderCheck>,
    pub expanded: Option<CountCheck>,
    pub generated: Option<CountCheck>,
    /// Why the row's work could not be checked: the search cannot run on its puzzle.
    #[serde(skip)]
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub key_error: Option<Error>,
}

impl Mark {
    pub(super) fn new(reason: Reason, error: Option<Error>) -> Self {
        Self {
            name: String::new(),
            reason,
            error,
            moves: None,
            shortest: None,
            by_tile_moves: false,
            zero_restored: false,
            problem: None,
            is_key_path: None,
            order: None,
            expanded: None,
            generated: None,
            key_error: None,
        }
    }

    /// Compares what an answer did with the solver's `best`, which is `None` for an unsolvable
    /// board.
    pub(super) fn judge(verdict: &Verdict, best: Option<&Solution>) -> Self {
        let moves = verdict.played.len();
        let reason = match best {
            None => Reason::Unsolvable,
            _ if verdict.illegal.is_some() => Reason::IllegalMove,
            _ if !verdict.solves && moves == 0 => Reason::NoAnswer,
            _ if !verdict.solves => Reason::StopsShort,
            Some(best) if moves == best.lower_bound() => Reason::Shortest,
            Some(best) if best.is_optimal() => Reason::Longer { by: moves - best.lower_bound() },
            Some(best) => {
                Reason::Unproven { least: best.lower_bound(), most: best.moves().len().min(moves) }
            }
        };
        let proven = best.filter(|best| best.is_optimal() || reason == Reason::Shortest);
        Self {
            moves: verdict.illegal.is_none().then_some(moves),
            shortest: proven.map(Solution::lower_bound),
            by_tile_moves: verdict.notation == Notation::Tile,
            ..Self::new(reason, verdict.illegal.clone())
        }
    }

    pub(crate) fn grade(&self) -> Grade {
        match self.reason {
            Reason::Shortest => Grade::Shortest,
            Reason::Longer { .. } => Grade::Longer,
            Reason::Unproven { .. } => Grade::Solved,
            Reason::IllegalMove => Grade::Illegal,
            Reason::Unsolvable if self.error.is_some() => Grade::Illegal,
            Reason::StopsShort | Reason::NoAnswer | Reason::Unsolvable => Grade::Unfinished,
            Reason::UnknownProblem { .. }
            | Reason::NotInSet
            | Reason::BadBoard
            | Reason::BadGoal
            | Reason::BadAnswer
            | Reason::CutUp => Grade::Unreadable,
        }
    }

    /// The reason in English.
    pub(crate) fn detail(&self) -> String {
        let error = self.error.as_ref().map(Error::to_string).unwrap_or_default();
        let mut detail = match self.reason {
            Reason::Shortest => "no path is shorter".into(),
            Reason::Longer { by } => format!("{by} moves more than the shortest"),
            Reason::Unproven { least, most } => format!("the shortest has {least} to {most} moves"),
            Reason::StopsShort => "the moves do not end on the goal".into(),
            Reason::NoAnswer => "there is no answer".into(),
            Reason::Unsolvable => "this board cannot reach the goal".into(),
            Reason::IllegalMove => error,
            Reason::UnknownProblem { last } => format!("the set has only problems 1 to {last}"),
            Reason::NotInSet => "this puzzle is not in the set".into(),
            Reason::BadBoard => format!("in the board: {error}"),
            Reason::BadGoal => format!("in the goal: {error}"),
            Reason::BadAnswer => format!("in the answer: {error}"),
            Reason::CutUp => {
                "the row has more cells than the header: put an answer with commas in quotes".into()
            }
        };
        if self.by_tile_moves {
            detail += "; read as the tiles' moves";
        }
        if self.zero_restored {
            detail += "; a leading 0 was put back on the board";
        }
        detail
    }
}
