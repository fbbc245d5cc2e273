//! A student's counts and order of expansion, set against the key.

use std::fmt;

use serde::Serialize;
use strum::Display;
use tsify::Tsify;

use super::{cell::read_boards, key::Key, sheet::Written};
use crate::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CountCheck {
    pub written: String,
    pub key: usize,
    pub agrees: bool,
}

impl CountCheck {
    /// Reads a count as a spreadsheet or a student writes it: `1234`, `1,234`, `12.0`, `12 nodes`.
    pub(super) fn new(written: &str, key: usize) -> Option<Self> {
        let number = written.trim_end_matches(|c: char| !c.is_ascii_digit());
        let whole = number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(number);
        let agrees = whole.replace([',', ' ', '\u{a0}'], "").parse() == Ok(key);
        (!written.is_empty()).then(|| Self { written: written.to_owned(), key, agrees })
    }
}

impl fmt::Display for CountCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.agrees {
            true => f.write_str("right"),
            false => write!(f, "wrong: {}, key {}", self.written, self.key),
        }
    }
}

/// Whether a list of boards is the key's or, if not, its first wrong step, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Display, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OrderCheck {
    #[strum(to_string = "right")]
    Right,
    /// The search is longer than a key lists.
    #[strum(to_string = "the first {steps} are right")]
    RightSoFar { steps: usize },
    #[strum(to_string = "wrong at step {step}: {written}, key {key}")]
    Differs { step: usize, written: String, key: String },
    #[strum(to_string = "wrong at step {step}: nothing, key {key}")]
    StopsShort { step: usize, key: String },
    #[strum(to_string = "wrong at step {step}: {written}, after the search has ended")]
    GoesOn { step: usize, written: String },
    #[strum(to_string = "unreadable at step {step}")]
    Unreadable { step: usize },
}

impl OrderCheck {
    /// The list may end with the goal, which is not expanded, but which most books list last.
    pub(super) fn new(written: &Written, key: &Key, goal: &Board) -> Option<Self> {
        let boards_in = |text| read_boards(text, Some(goal.size()));
        let text = match written {
            Written::Whole("") => return None,
            // One board in a row with too many cells is a list that its own commas have cut up.
            Written::Overflowing(cell, joined) if boards_in(cell).nth(1).is_none() => {
                joined.as_str()
            }
            Written::Crowded(cell) if boards_in(cell).nth(1).is_none() => {
                return Some(Self::Unreadable { step: 1 });
            }
            Written::Whole(cell) | Written::Crowded(cell) | Written::Overflowing(cell, _) => cell,
        };
        let mut boards = boards_in(text).peekable();
        for (step, key) in (1..).zip(key.order.iter().cloned()) {
            match boards.next().map(|board| board.map(|board| board.short_text())) {
                Some(Ok(written)) if written == key => {}
                Some(Ok(written)) => return Some(Self::Differs { step, written, key }),
                None if step > 1 => return Some(Self::StopsShort { step, key }),
                _ => return Some(Self::Unreadable { step }),
            }
        }
        let steps = key.order.len();
        let lists_goal = boards.next_if(|board| key.moves.is_some() && board.as_ref() == Ok(goal));
        let step = steps + usize::from(lists_goal.is_some()) + 1;
        Some(match boards.next() {
            _ if steps < key.expanded => Self::RightSoFar { steps },
            None => Self::Right,
            Some(Ok(board)) => Self::GoesOn { step, written: board.short_text() },
            Some(Err(_)) => Self::Unreadable { step },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_as_people_write_it() {
        let agrees = |written| CountCheck::new(written, 1200).map(|check| check.agrees);
        for written in ["1200", "1,200", "1 200", "1200.0", "1200 nodes", "1200个"] {
            assert_eq!(agrees(written), Some(true), "{written}");
        }
        assert_eq!(["120.0", "many", ""].map(agrees), [Some(false), Some(false), None]);
    }
}
