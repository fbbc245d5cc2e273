//! One value in a table.

use std::fmt;

use tsify::Tsify;

use crate::Board;

/// A cell's type decides how each format aligns, escapes and shortens it.
#[derive(Clone, Debug, PartialEq, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cell {
    Empty,
    /// Any text, a user's included. No format can take it for markup or for a formula.
    Text(String),
    Number(f64),
    /// A number, and how many decimal places to write.
    Decimal(f64, u8),
    Board(Board),
    /// The letters of a path.
    Moves(String),
}

impl Cell {
    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) | Self::Decimal(number, _) => Some(number),
            _ => None,
        }
    }
}

/// The cell as plain text, before any escaping.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) | Self::Moves(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Decimal(number, places) => write!(f, "{number:.*}", usize::from(*places)),
            Self::Board(board) => f.write_str(&board.short_text()),
        }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
