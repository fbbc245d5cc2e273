//! People's text → boards and moves.
//!
//! A board is a permutation, so a wrong reading is nearly always invalid. That lets the reader
//! accept many forms, as long as it reports each guess. One pipeline serves a puzzle and a batch:
//!
//! 1. `lines` decodes the bytes.
//! 2. `tokens` cuts a line into marks and `word`s, and `rows` gathers them, leaving out `prose`.
//! 3. `finder` sets `aside` titles, sizes and counts, and takes the `extent` of the next board.
//! 4. `flat` or `grid` turns those rows into `cells`, with any `gap`, and `board` validates them.

mod batch;
mod board;
mod cells;
mod extent;
mod finder;
mod flat;
mod gap;
mod grid;
mod lines;
mod moves;
mod note;
mod prose;
mod rows;
mod tokens;
mod word;

use std::{collections::VecDeque, str::FromStr};

pub use batch::Batch;
pub(crate) use note::Guess;
pub use note::Note;
#[cfg(target_arch = "wasm32")]
pub(crate) use {board::flat_size, lines::decode};

use self::{
    board::Sizes,
    finder::{Finder, Found},
    lines::Lines,
    rows::{Row, Splitter},
    word::Role,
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
    let with_comments = |hash_is_comment| {
        let mut finder = Finder::new(Lines::of(bytes), sizes);
        finder.splitter.hash_is_comment = hash_is_comment;
        one_or_two(finder)
    };
    with_comments(false).or_else(|error| {
        let commented = bytes.contains(&b'#').then(|| with_comments(true).ok()).flatten();
        commented.or_else(|| side_by_side(bytes, sizes)).ok_or(error)
    })
}

fn one_or_two(mut finder: Finder) -> Result<Reading, Error> {
    let first = finder.next().ok().flatten().ok_or(Problem::Empty)?;
    let start = first.board?;
    let Some(Found { board, role, place }) = finder.next().ok().flatten() else {
        return Ok(Reading { start, goal: None, notes: finder.notes });
    };
    let second = board?;
    if let Some(third) = finder.next().ok().flatten() {
        third.board?;
        return Err(Problem::ExtraBoard.at(third.place));
    }
    let mut notes = finder.notes;
    let (start, goal) = match (first.role, role) {
        (Some(Role::Start), Some(Role::Goal)) => (start, second),
        (Some(Role::Goal), Some(Role::Start)) => (second, start),
        (Some(_), Some(_)) => return Err(Problem::ExtraBoard.at(place)),
        (Some(Role::Goal), None) | (None, Some(Role::Start)) => {
            notes.push(Guess::GoalFirst.at(first.place));
            (second, start)
        }
        _ => {
            notes.push(Guess::GoalSecond.at(place));
            (start, second)
        }
    };
    if start.size() != goal.size() {
        return Err(Problem::GoalSize { start: start.size(), goal: goal.size() }.at(place));
    }
    Ok(Reading { start, goal: Some(goal), notes })
}

/// Each line has a row of one board, then a row of the other.
fn side_by_side(bytes: &[u8], sizes: Sizes) -> Option<Reading> {
    let (mut lines, mut splitter, mut rows) =
        (Lines::of(bytes), Splitter::default(), VecDeque::new());
    let (mut left, mut right, mut role) = (Vec::new(), Vec::new(), None);
    while let Some(line) = lines.take() {
        rows.clear();
        splitter.split(line, &mut rows);
        role = role.or(rows.front().and_then(|row| row.role));
        let mut words: Vec<_> =
            rows.iter().filter(|row| row.has_tiles()).flat_map(Row::written).cloned().collect();
        if words.len() % 2 == 1 || left.len() > Size::MAX_SIDE {
            return None;
        }
        if let Some(line) = words.first().map(|word| word.place.line) {
            right.push(Row { words: words.split_off(words.len() / 2), line, ..Row::default() });
            left.push(Row { words, line, ..Row::default() });
        }
    }
    let mut notes = vec![Guess::SideBySide.at(left.first()?.place())];
    let mut half = |rows: &[Row]| {
        let (board, more) = finder::board_of(rows, sizes).ok()?;
        notes.extend(more);
        sizes.required.is_none_or(|size| size == board.size()).then_some(board)
    };
    let (left, right) = (half(&left)?, half(&right)?);
    let (start, goal) = if role == Some(Role::Goal) { (right, left) } else { (left, right) };
    (start.size() == goal.size()).then_some(Reading { start, goal: Some(goal), notes })
}
