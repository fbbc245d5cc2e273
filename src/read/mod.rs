//! People's text → boards and moves.
//!
//! A board is a permutation, so a wrong reading is nearly always invalid. That lets the reader
//! accept many forms, as long as it reports each guess. One pipeline serves a puzzle and a batch:
//!
//! 1. `lines` decodes the bytes.
//! 2. `splitter` cuts each line into `tokens` (marks and `word`s), leaves out the `prose`, and
//!    gathers the rest into `row`s. It notes what the prose `statements` say.
//! 3. `finder` sets `aside` titles, sizes and counts, and takes the `extent` of the next board
//!    from a `tally` of its tiles.
//! 4. `flat` or `grid` puts its cells in order, with any `gap`, and `board` validates them.
//! 5. `pair` makes a start and a goal of the boards, or `batch` hands them out.

mod answer;
mod aside;
mod batch;
mod board;
mod extent;
mod finder;
mod flat;
mod gap;
mod grid;
mod lines;
mod moves;
mod note;
mod pair;
mod prose;
mod row;
mod splitter;
mod statements;
mod tally;
mod tokens;
mod word;

use std::str::FromStr;

pub(crate) use answer::Answer;
pub use answer::parse_moves;
pub use batch::Batch;
pub use note::Note;
pub(crate) use {flat::flat_size, lines::decode, note::Guess};

use self::{
    board::Sizes,
    finder::Finder,
    lines::Lines,
    pair::{one_or_two, side_by_side},
};
use crate::{Board, Error, NamedGoal, Size, error::Problem};

/// The most text that one puzzle, one line of a batch or one sequence of moves may have: 1 MB.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// What a text says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board to solve.
    pub start: Board,
    /// The goal, if the text has a second board.
    pub goal: Option<Board>,
    /// Each guess that the reading rests on.
    pub notes: Vec<Note>,
}

/// Reads a start, and a goal if there is one, from text or from the bytes of a file.
///
/// With a `size`, the boards must have it, and a flat list takes its shape from it.
///
/// ```
/// let reading = tilepath::parse("start = [[1, 3, None], [4, 2, 5], [7, 8, 6]]", None)?;
/// assert_eq!(reading.start.to_string(), "1 3 0/4 2 5/7 8 6");
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>, size: Option<Size>) -> Result<Reading, Error> {
    read(input.as_ref(), Sizes { required: size, likely: None })
}

/// Reads a goal, by name or as a board, for a start of this size.
///
/// ```
/// let goal = tilepath::parse_goal("spiral", "3x3".parse()?)?;
/// assert_eq!(goal, "123804765".parse()?);
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn parse_goal(text: &str, size: Size) -> Result<Board, Error> {
    if let Some(goal) = NamedGoal::from_name(text) {
        return Ok(goal.board(size));
    }
    let sizes = Sizes { required: None, likely: Some(size) };
    let reading = read(text.as_bytes(), sizes).map_err(|error| match &*error.problem {
        Problem::BadToken { .. } if !text.bytes().any(|c| c.is_ascii_digit()) => {
            Error::bad_option("goal", text, "standard, blank-first, spiral or a board")
        }
        Problem::AmbiguousShape { shapes, .. } => {
            Problem::GoalSize { start: size, goal: shapes[0] }.into()
        }
        _ => error,
    })?;
    let goal = reading.goal.unwrap_or(reading.start);
    if goal.size() != size {
        return Err(Problem::GoalSize { start: size, goal: goal.size() }.into());
    }
    Ok(goal)
}

/// The start that [`parse`] finds.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(parse(text, None)?.start)
    }
}

fn check_length(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MAX_TEXT_BYTES { Err(Problem::TextTooLong.into()) } else { Ok(()) }
}

/// The text as it stands, or else the first other reading of the whole that is valid.
fn read(bytes: &[u8], sizes: Sizes) -> Result<Reading, Error> {
    check_length(bytes)?;
    let finder = |hash_is_comment| {
        let mut finder = Finder::new(Lines::of(bytes), sizes);
        finder.splitter.hash_is_comment = hash_is_comment;
        finder
    };
    let mut plain = finder(false);
    let error = match one_or_two(&mut plain) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let commented = plain.splitter.hash_line.and_then(|_| one_or_two(&mut finder(true)).ok());
    commented.or_else(|| side_by_side(finder(false))).ok_or(error)
}
