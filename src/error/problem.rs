//! Each cause of an error, and how it reads in English.

use std::fmt::{self, Formatter};

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::{ErrorCode, Move, Size};

/// The cause of an error, with the facts that a translation needs. In JavaScript a size is
/// written as `"3x4"`, and the blank is 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Problem {
    #[error("there is no board here: write its rows, such as 1 3 0/4 2 5/7 8 6")]
    Empty,
    #[error("\"{token}\" is not a tile: use whole numbers, and 0 for the blank")]
    BadToken { token: String },
    #[error("\"{token}\" is not a move: use U, D, L or R")]
    BadMove { token: String },
    #[error("{what} cannot be {value}: expected {expected}")]
    #[cfg_attr(not(feature = "js-game"), allow(dead_code))]
    BadValue { what: &'static str, value: String, expected: &'static str },
    #[error("{rows}x{cols} is too large for a board: the limit is 10 rows and 10 columns")]
    BoardTooLarge { rows: usize, cols: usize },
    #[error("{rows}x{cols} is too small for a board: it needs 2 rows and 2 columns")]
    BoardTooSmall { rows: usize, cols: usize },
    #[error("a board of {size} has {} cells, not {found}", size.cells())]
    CellCount {
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        size: Size,
        found: usize,
    },
    #[error("row {row} should have {expected} cells, not {found}")]
    RowLength { row: usize, found: usize, expected: usize },
    #[error(
        "the number of cells, {found}, does not fit: an 8-puzzle has 9 and a 15-puzzle 16, counting the blank"
    )]
    NoShape { found: usize },
    #[error(fmt = bad_tiles)]
    BadTiles { repeated: Vec<u32>, missing: Vec<u32>, out_of_range: Vec<u32> },
    #[error("row {row} is a cell short and there is no blank: write 0 where the blank is")]
    LostBlank { row: usize },
    #[error(
        "a row is missing: these tiles make a {side}x{side} board, which has {side} rows, not {rows}"
    )]
    MissingRow { rows: usize, side: usize },
    #[error("the cell before this one is empty, but the blank is elsewhere")]
    EmptyCell,
    #[error("the other cells have a separator before them, and this one has none")]
    LostSeparator,
    #[error(
        "\"{text}\" gives no board: write its rows, or name the goal as standard, blank-first or spiral"
    )]
    BadLabel { text: String },
    #[error(
        "this {size} board has other numbers or words beside it, so it may be a part of something else: give its size, or put it on lines of its own"
    )]
    NotAlone {
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        size: Size,
    },
    #[error("{found} cells are too many: the limit is 10 rows and 10 columns")]
    TooManyCells { found: usize },
    #[error("the text is too long: the limit is 1 MB")]
    TextTooLong,
    #[error("there are too many numbers that are in no board: the limit is 10,000 rows of them")]
    TooManyNumbers,
    #[error("the rest is not read, because there are 10,000 more bad boards than good ones")]
    TooManyBadBoards,
    #[error("there are too many moves: the limit is 1,000,000")]
    TooManyMoves,
    #[error("the trace is too long: give its beginning, of up to 1,000,000 boards and 50 MB")]
    #[cfg_attr(not(any(feature = "cli", feature = "js-tools")), allow(dead_code))]
    TraceTooLong,
    /// `with_blank` is the square that one more cell would make, if no blank is written.
    #[error(fmt = ambiguous_shape)]
    AmbiguousShape {
        #[serde(serialize_with = "each_as_text")]
        #[tsify(type = "string[]")]
        shapes: Vec<Size>,
        #[serde(serialize_with = "any_as_text", skip_serializing_if = "Option::is_none")]
        #[tsify(type = "string")]
        with_blank: Option<Size>,
    },
    #[error("→ could be a move or a separator: put spaces or commas between the moves")]
    AmbiguousArrow,
    #[error("the number of moves is given as {stated}, but there are {found}")]
    MoveCount { stated: usize, found: usize },
    #[error("the board could be {first} or {second}: put it on a line of its own")]
    TwoReadings { first: String, second: String },
    #[error("this line has one board, but the lines round it have a start and a goal")]
    LoneBoard,
    #[error(
        "this board has a stray symbol or an unpaired bracket beside it, so a part of it may be lost"
    )]
    Debris,
    #[error(
        "these numbers look like a part of the puzzle, but make no board: mend them, or take them out"
    )]
    Pieces,
    #[error("this is one board too many: give one start, and at most one goal")]
    ExtraBoard,
    #[error("the size is given as {expected} but the board is {found}")]
    WrongSize {
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        expected: Size,
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        found: Size,
    },
    #[error("this file is not text: save it as plain text or CSV, in UTF-8")]
    NotText,
    #[error("this file is not in UTF-8: save it again as UTF-8, or paste its text")]
    NotUtf8,
    #[error("the input could not be read: {cause}")]
    #[serde(skip)]
    Unreadable { cause: String },
    #[error("the start is {start} but the goal is {goal}")]
    GoalSize {
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        start: Size,
        #[serde(serialize_with = "as_text")]
        #[tsify(type = "string")]
        goal: Size,
    },
    #[error("move {number} ({step}) takes the blank off the board")]
    IllegalMove {
        number: usize,
        #[serde(rename = "move")]
        step: Move,
    },
    #[error("move {number} slides tile {tile}, which is not next to the blank")]
    IllegalTile { number: usize, tile: u32 },
    #[error("the board after move {number} is not one move from the board before it")]
    IllegalBoard { number: usize },
    #[error("{option} cannot be \"{value}\": expected {expected}")]
    BadOption {
        option: &'static str,
        value: String,
        expected: String,
        /// For a formula, the name of what is `expected` at the error's column.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(type = "Fault")]
        fault: Option<&'static str>,
    },
}

impl Problem {
    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::Empty => ErrorCode::Empty,
            Self::Unreadable { .. } => ErrorCode::Unreadable,
            Self::BadToken { .. } | Self::BadMove { .. } | Self::BadLabel { .. } => {
                ErrorCode::BadToken
            }
            Self::BadValue { .. } | Self::NotText | Self::NotUtf8 => ErrorCode::BadToken,
            Self::BoardTooLarge { .. }
            | Self::TooManyCells { .. }
            | Self::TextTooLong
            | Self::TooManyNumbers
            | Self::TooManyBadBoards
            | Self::TraceTooLong
            | Self::TooManyMoves => ErrorCode::TooLarge,
            Self::BoardTooSmall { .. }
            | Self::CellCount { .. }
            | Self::RowLength { .. }
            | Self::LostBlank { .. }
            | Self::MissingRow { .. }
            | Self::EmptyCell
            | Self::LostSeparator
            | Self::NoShape { .. } => ErrorCode::BadShape,
            Self::BadTiles { .. } => ErrorCode::BadTiles,
            Self::AmbiguousShape { .. }
            | Self::AmbiguousArrow
            | Self::MoveCount { .. }
            | Self::TwoReadings { .. }
            | Self::LoneBoard
            | Self::Debris
            | Self::Pieces
            | Self::NotAlone { .. }
            | Self::ExtraBoard => ErrorCode::Ambiguous,
            Self::GoalSize { .. } | Self::WrongSize { .. } => ErrorCode::SizeMismatch,
            Self::IllegalMove { .. } | Self::IllegalTile { .. } | Self::IllegalBoard { .. } => {
                ErrorCode::IllegalMove
            }
            Self::BadOption { .. } => ErrorCode::BadOption,
        }
    }
}

pub(crate) fn as_text<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(size)
}

fn any_as_text<S: Serializer>(size: &Option<Size>, serializer: S) -> Result<S::Ok, S::Error> {
    size.map(|size| size.to_string()).serialize(serializer)
}

fn each_as_text<S: Serializer>(sizes: &[Size], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(sizes.iter().map(Size::to_string))
}

fn ambiguous_shape(shapes: &[Size], with_blank: &Option<Size>, f: &mut Formatter) -> fmt::Result {
    f.write_str("the board could be ")?;
    for (index, shape) in shapes.iter().enumerate() {
        write!(f, "{}{shape}", separator(index, shapes.len(), " or "))?;
    }
    f.write_str(": give its size, or write it in rows")?;
    with_blank.map_or(Ok(()), |size| write!(f, "; if it is {size}, write 0 where the blank is"))
}

/// Writes a message such as "5 appears twice and 6 is missing".
fn bad_tiles(
    repeated: &[u32],
    missing: &[u32],
    out_of_range: &[u32],
    f: &mut Formatter,
) -> fmt::Result {
    const MAX_NAMED: usize = 8;
    // Each missing tile has made room for one extra copy or one number out of range. So if those
    // counts agree, no tile appears three times.
    let only_pairs = repeated.len() + out_of_range.len() == missing.len();
    let faults = [
        (repeated, ["appears", "appear"], if only_pairs { "twice" } else { "more than once" }, ""),
        (out_of_range, ["is", "are"], "out of range", if repeated.is_empty() { "" } else { ", " }),
        (missing, ["is", "are"], "missing", " and "),
    ];
    for &(tiles, verbs, fault, before) in faults.iter().filter(|(tiles, ..)| !tiles.is_empty()) {
        f.write_str(before)?;
        let named = tiles.len().min(MAX_NAMED + 1);
        for (index, tile) in tiles[..named].iter().enumerate() {
            f.write_str(separator(index, named, " and "))?;
            match tile {
                _ if index == MAX_NAMED && tiles.len() > named => {
                    write!(f, "{} more", tiles.len() - index)?
                }
                0 => f.write_str("the blank")?,
                _ => write!(f, "{tile}")?,
            }
        }
        write!(f, " {} {fault}", verbs[usize::from(named > 1)])?;
    }
    Ok(())
}

/// What comes before an item in "a, b and c".
fn separator(index: usize, count: usize, last: &'static str) -> &'static str {
    match index {
        0 => "",
        _ if index + 1 == count => last,
        _ => ", ",
    }
}
