//! What can be wrong with input, and where.

use std::fmt;

use crate::{Move, Size};

/// Bad input: a cause and, where the input was text, a place.
///
/// ```
/// use tilepath::{Board, ErrorCode, Size};
///
/// let error = Board::new(Size::new(2, 2)?, &[1, 1, 3, 0]).unwrap_err();
/// assert_eq!(error.code(), ErrorCode::BadTiles);
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) problem: Box<Problem>,
}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

impl ErrorCode {
    /// The code as JavaScript spells it, such as `bad-tiles`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::BadToken => "bad-token",
            Self::BadShape => "bad-shape",
            Self::BadTiles => "bad-tiles",
            Self::Ambiguous => "ambiguous",
            Self::SizeMismatch => "size-mismatch",
            Self::TooLarge => "too-large",
            Self::IllegalMove => "illegal-move",
            Self::BadOption => "bad-option",
        }
    }
}

/// The cause of an [`Error`], with the facts that a translation needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("a {rows}x{cols} board is too large: the limit is 10 rows and 10 columns")]
    BoardTooLarge { rows: usize, cols: usize },
    #[error("a {rows}x{cols} board is too small: it needs 2 rows and 2 columns")]
    BoardTooSmall { rows: usize, cols: usize },
    #[error("a {size} board has {} cells, not {found}", size.cells())]
    CellCount { size: Size, found: usize },
    #[error("repeated: {repeated:?}, missing: {missing:?}, out of range: {out_of_range:?}")]
    BadTiles { repeated: Vec<u32>, missing: Vec<u32>, out_of_range: Vec<u32> },
    #[error("the start is {start} but the goal is {goal}")]
    GoalSize { start: Size, goal: Size },
    #[error("move {number} ({step}) takes the blank off the board")]
    IllegalMove { number: usize, step: Move },
    #[error("{option} cannot be \"{value}\": expected {expected}")]
    BadOption { option: &'static str, value: String, expected: String },
}

impl Error {
    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        match *self.problem {
            Problem::BoardTooLarge { .. } => ErrorCode::TooLarge,
            Problem::BoardTooSmall { .. } | Problem::CellCount { .. } => ErrorCode::BadShape,
            Problem::BadTiles { .. } => ErrorCode::BadTiles,
            Problem::GoalSize { .. } => ErrorCode::SizeMismatch,
            Problem::IllegalMove { .. } => ErrorCode::IllegalMove,
            Problem::BadOption { .. } => ErrorCode::BadOption,
        }
    }

    /// `option` is its name in JavaScript, and `expected` completes "expected …".
    pub(crate) fn bad_option(option: &'static str, value: &str, expected: &str) -> Self {
        Problem::BadOption { option, value: value.into(), expected: expected.into() }.into()
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem: Box::new(problem) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl std::error::Error for Error {}
