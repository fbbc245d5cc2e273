//! What can be wrong with input, and where.

mod problem;

use std::{fmt, io};

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

pub(crate) use problem::{Problem, as_text};

/// Bad input: a cause and, where the input was text, a place.
///
/// ```
/// let error = tilepath::parse("1 3 0\n4 2 5\n7 8 5", None).unwrap_err();
/// assert_eq!(error.code(), tilepath::ErrorCode::BadTiles);
/// assert!(error.to_string().ends_with("5 appears twice and 6 is missing"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) problem: Box<Problem>,
    pub(crate) place: Option<Place>,
}

/// A spot in a text. Lines and columns count from 1, and each character is one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

/// The kind of an error. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// There is no board.
    Empty,
    /// Something is neither a tile nor a move.
    BadToken,
    /// The cells do not form a board.
    BadShape,
    /// Tiles are repeated, missing or out of range.
    BadTiles,
    /// The text has more than one valid reading.
    Ambiguous,
    /// Two sizes that must agree do not.
    SizeMismatch,
    /// A board or a text is over its limit.
    TooLarge,
    /// A move takes the blank off the board.
    IllegalMove,
    /// An option has a value that it cannot take.
    BadOption,
    /// The stream that the text comes from has failed.
    Unreadable,
}

impl ErrorCode {
    /// The code as JavaScript spells it, such as `bad-tiles`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.problem.code()
    }

    /// The line at fault, from 1, if the input was text and one place is to blame.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line as usize)
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column as usize)
    }

    /// The error for a value that an option cannot take. `option` is the option's name in
    /// JavaScript, and `expected` completes "expected …".
    pub(crate) fn bad_option(option: &'static str, value: &str, expected: &str) -> Self {
        let (value, expected) = (excerpt(value), expected.into());
        Problem::BadOption { option, value, expected, fault: None }.into()
    }

    /// The error for an option that must be one of two or more `names`.
    pub(crate) fn not_one_of(option: &'static str, value: &str, names: &[&str]) -> Self {
        let (others, last) = names.split_at(names.len() - 1);
        Self::bad_option(option, value, &format!("{} or {}", others.join(", "), last[0]))
    }

    /// Why a stream could not be read, which may be that it is not text.
    pub(crate) fn from_io(error: io::Error) -> Self {
        let unreadable = |error: io::Error| Problem::Unreadable { cause: error.to_string() }.into();
        error.downcast().unwrap_or_else(unreadable)
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl Problem {
    pub(crate) fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

/// The start of a user's text, to quote in a message. Control characters are replaced, so that a
/// terminal cannot act on them.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut excerpt = String::new();
    for (index, c) in text.chars().take(MAX_CHARS + 1).enumerate() {
        excerpt.push(match c {
            _ if index == MAX_CHARS => '…',
            '\t' | '\n' | '\r' => ' ',
            '\0'..' ' | '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
            _ => c,
        });
    }
    excerpt
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem: Box::new(problem), place: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for Error {}
