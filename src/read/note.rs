//! The guesses that a reading rests on.

use std::fmt;

use crate::{Size, error::Place};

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Guess {
    #[error("{number} was read as the blank")]
    NumberAsBlank { number: u32 },
    #[error("the empty cell was read as the blank")]
    EmptyAsBlank,
    #[error("empty cells were ignored")]
    EmptiesIgnored,
    #[error("the size was read as {size}")]
    SizeLine { size: Size },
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
}

impl Guess {
    /// What a number before a board of this size was.
    pub(super) fn leading(number: u32, size: Size) -> Self {
        if [size.rows(), size.cols()] == [number as usize; 2] {
            Self::SizeLine { size }
        } else {
            Self::LeadingNumber { number }
        }
    }

    pub(super) fn at(self, place: Place) -> Note {
        Note { guess: self, line: place.line }
    }
}

impl Note {
    /// The kind of guess, such as `size-line`. More kinds may be added.
    pub fn code(&self) -> &'static str {
        match self.guess {
            Guess::NumberAsBlank { .. } => "number-as-blank",
            Guess::EmptyAsBlank => "empty-as-blank",
            Guess::EmptiesIgnored => "empties-ignored",
            Guess::SizeLine { .. } => "size-line",
            Guess::LeadingNumber { .. } => "leading-number",
            Guess::Skipped { .. } => "skipped",
            Guess::HashComment => "hash-comment",
            Guess::GoalSecond => "goal-second",
            Guess::GoalFirst => "goal-first",
            Guess::SideBySide => "side-by-side",
        }
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> usize {
        self.line as usize
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.guess)
    }
}
