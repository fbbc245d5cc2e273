//! The guesses that a reading rests on.

use std::fmt;

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use crate::Size;
use crate::error::{Place, as_text, excerpt};

/// How many notes on skipped words are kept for one board.
pub(super) const MAX_NOTES: usize = 20;

/// A guess that the reader made. It prints as an English sentence.
///
/// ```
/// let notes = tilepath::parse("1 3 9\n4 2 5\n7 8 6", None)?.notes;
/// assert_eq!(notes[0].code(), "number-as-blank");
/// assert_eq!(notes[0].to_string(), "line 1: 9 was read as the blank");
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) guess: Guess,
    line: u32,
}

/// A kind of guess, with the facts that a translation needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, IntoStaticStr, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Guess {
    #[error("{number} was read as the blank")]
    NumberAsBlank { number: u32 },
    #[error("{text} was read as the blank")]
    LetterAsBlank { text: String },
    #[error("the empty cell was read as the blank")]
    EmptyAsBlank,
    #[error("the tiles were read as counted from 0, with -1 for the blank")]
    TilesFromZero,
    #[error("empty cells were ignored")]
    EmptiesIgnored,
    #[error("the size was read as {size}")]
    SizeLine {
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        size: Size,
    },
    #[error("{number} was read as a count or an instance number")]
    LeadingNumber { number: u32 },
    #[error("\"{text}\" was skipped")]
    Skipped { text: String },
    #[error("# was read as the start of a comment")]
    HashComment,
    #[error("the second board was read as the goal")]
    GoalSecond,
    #[error("the first board was read as the goal")]
    GoalFirst,
    #[error("two boards were read side by side")]
    SideBySide,
    #[error("the {number} boards were read as a path from the start to the goal")]
    PathEnds { number: u32 },
    #[error("the path from the start to the goal was skipped")]
    PathSkipped,
}

impl Guess {
    /// The guess that the first, or else the second, of two unlabelled boards is the goal.
    pub(super) fn goal(is_first: bool) -> Self {
        if is_first { Self::GoalFirst } else { Self::GoalSecond }
    }

    pub(super) fn skipped(text: &str) -> Self {
        Self::Skipped { text: excerpt(text) }
    }

    pub(super) fn at(self, place: Place) -> Note {
        Note { guess: self, line: place.line }
    }
}

impl Note {
    /// The kind of guess, such as `size-line`. More kinds may be added.
    pub fn code(&self) -> &'static str {
        (&self.guess).into()
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// Whether the note says what was taken for the blank.
    pub(super) fn is_on_blank(&self) -> bool {
        self.code().ends_with("blank")
    }

    /// The number, if the note is about a lone one before a board.
    pub(super) fn number(&self) -> Option<u32> {
        if let Guess::LeadingNumber { number } = self.guess { Some(number) } else { None }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.guess)
    }
}
