//! Each cause of an error, and how it reads in English.

use std::fmt::Display;

use crate::{ErrorCode, Move, Size};

/// The cause of an [`Error`](crate::Error), with the facts that a translation needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("there is no board here: write its rows, such as 1 3 0/4 2 5/7 8 6")]
    Empty,
    #[error("\"{token}\" is not a tile: use whole numbers, and 0 for the blank")]
    BadToken { token: String },
    #[error("\"{token}\" is not a move: use U, D, L or R")]
    BadMove { token: String },
    #[cfg(target_arch = "wasm32")]
    #[error("{what} cannot be {value}: expected {expected}")]
    BadValue { what: &'static str, value: String, expected: &'static str },
    #[error("a {rows}x{cols} board is too large: the limit is 10 rows and 10 columns")]
    BoardTooLarge { rows: usize, cols: usize },
    #[error("a {rows}x{cols} board is too small: it needs 2 rows and 2 columns")]
    BoardTooSmall { rows: usize, cols: usize },
    #[error("a {size} board has {} cells, not {found}", size.cells())]
    CellCount { size: Size, found: usize },
    #[error("row {row} has {found} cells where {expected} are needed")]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("{found} cells do not make a board: an 8-puzzle has 9, counting the blank")]
    NoShape { found: usize },
    #[error("{}", bad_tiles(repeated, missing, out_of_range))]
    BadTiles { repeated: Vec<u32>, missing: Vec<u32>, out_of_range: Vec<u32> },
    #[error("the board could be {}: give its size, or write it in rows", list(shapes, "or"))]
    AmbiguousShape { shapes: Vec<Size> },
    #[error("the start is {start} but the goal is {goal}")]
    GoalSize { start: Size, goal: Size },
    #[error("move {number} ({step}) takes the blank off the board")]
    IllegalMove { number: usize, step: Move },
    #[error("{option} cannot be \"{value}\": expected {expected}")]
    BadOption { option: &'static str, value: String, expected: String },
}

impl Problem {
    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::Empty => ErrorCode::Empty,
            Self::BadToken { .. } | Self::BadMove { .. } => ErrorCode::BadToken,
            #[cfg(target_arch = "wasm32")]
            Self::BadValue { .. } => ErrorCode::BadToken,
            Self::BoardTooLarge { .. } => ErrorCode::TooLarge,
            Self::BoardTooSmall { .. }
            | Self::CellCount { .. }
            | Self::RowLength { .. }
            | Self::NoShape { .. } => ErrorCode::BadShape,
            Self::BadTiles { .. } => ErrorCode::BadTiles,
            Self::AmbiguousShape { .. } => ErrorCode::Ambiguous,
            Self::GoalSize { .. } => ErrorCode::SizeMismatch,
            Self::IllegalMove { .. } => ErrorCode::IllegalMove,
            Self::BadOption { .. } => ErrorCode::BadOption,
        }
    }
}

/// "5 appears twice and 6 is missing".
fn bad_tiles(repeated: &[u32], missing: &[u32], out_of_range: &[u32]) -> String {
    const MAX_NAMED: usize = 8;
    let name = |&tile: &u32| if tile == 0 { "the blank".into() } else { tile.to_string() };
    // Each missing tile is accounted for by one copy too many or one stray number.
    let only_pairs = repeated.len() + out_of_range.len() == missing.len();
    let kinds = [
        (repeated, "appears", "appear", if only_pairs { "twice" } else { "more than once" }),
        (out_of_range, "is", "are", "out of range"),
        (missing, "is", "are", "missing"),
    ];
    let mut faults = Vec::new();
    for (tiles, singular, plural, fault) in kinds {
        let mut names: Vec<String> = tiles.iter().take(MAX_NAMED).map(name).collect();
        if tiles.len() > MAX_NAMED {
            names.push(format!("{} more", tiles.len() - MAX_NAMED));
        }
        if !names.is_empty() {
            let verb = if names.len() == 1 { singular } else { plural };
            faults.push(format!("{} {verb} {fault}", list(&names, "and")));
        }
    }
    list(&faults, "and")
}

/// "a, b and c".
fn list(items: &[impl Display], conjunction: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += &match index {
            0 => item.to_string(),
            _ if index + 1 == items.len() => format!(" {conjunction} {item}"),
            _ => format!(", {item}"),
        };
    }
    text
}
