//! People's text → boards and moves.
//!
//! A reading must account for every cell. The reader cuts the text into words, and tries a fixed
//! list of shapes on each block of them. One valid shape is the reading, and two are an `ambiguous`
//! error. With none, the error is that of the cells just as they are written. So a damaged board
//! never gives way to a smaller one with some numbers left over.
//!
//! | Term | Means |
//! | --- | --- |
//! | Prose | Language, such as a title or a label. It is never part of a board. |
//! | Row | Cells up to the end of a line, a slash, a bracket or a quote |
//! | Grid, list | A board written as several rows, or as one |
//! | Packed | Written with one character a cell and nothing between them: `130425786` |
//! | Small board | A 2×2 or oblong board, which a few numbers may well form by chance |
//! | Slip | A typing mistake: a character or a cell that is lost, doubled or changed |
//! | Debris | What a slip leaves outside any row: a bracket with no partner, or symbols such as `.*` |
//! | Statistics | The numbers that a program prints beside a board, such as a count of nodes |
//! | Record | An object with keys, as in JSON: `{"start": …, "goal": …}` |
//!
//! | Stage | Modules |
//! | --- | --- |
//! | Bytes → words | `decode`, `lines`, `lexeme`, `label`, `scan`, `token`, `splitter`, `debris`, `word` |
//! | Words → a valid board | `spelling`, `cell`, `gap`, `shape`, `fit`, `side_by_side` |
//! | Is it the board that was meant? | `context`, `choice`, `extras`, `candidate`, `trust`, `fragment`, `stack`, `alone`, `damage` |
//! | One board after another | `finder`, `leftovers`, `pieces`, `found` |
//! | Boards → puzzles | `pair` for one, and `batch` for many. `plain` and `run` are short cuts. |
//! | Text → moves | `moves` for directions, and `answer` for tiles and boards |

mod alone;
mod answer;
mod batch;
mod candidate;
mod cell;
mod choice;
mod context;
mod damage;
mod debris;
mod decode;
mod extras;
mod finder;
mod fit;
mod found;
mod fragment;
mod gap;
mod label;
mod leftovers;
mod lexeme;
mod lines;
mod moves;
mod note;
mod pair;
mod pieces;
pub(crate) mod plain;
mod run;
mod scan;
mod shape;
mod side_by_side;
mod spelling;
mod splitter;
mod stack;
mod token;
mod trust;
mod word;

use std::str::FromStr;

#[cfg(any(feature = "cli", feature = "js-game"))]
pub(crate) use answer::Answer;
pub use answer::parse_moves;
pub use batch::Batch;
pub(crate) use decode::{Content, decode, utf8};
#[cfg(any(feature = "cli", feature = "js-tools"))]
pub(crate) use lines::lines_of;
pub use note::Note;
#[cfg(feature = "js-game")]
pub(crate) use {label::Role, note::Guess, shape::flat_size};

use self::{context::Context, pair::Contents};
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
    /// The line on which the start begins, from 1.
    pub line: usize,
    /// The line on which the start ends.
    pub last_line: usize,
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
    check_length(input.as_ref())?;
    match utf8(input.as_ref()) {
        Ok(text) => parse_text(text, size),
        Err(_) => parse_text(&decode(input.as_ref(), Content::Boards)?, size),
    }
}

/// As [`parse`], for text that needs no decoding. Code that runs in the page calls this, so that
/// its wasm does not hold the tables of every encoding.
pub(crate) fn parse_text(text: &str, size: Option<Size>) -> Result<Reading, Error> {
    Contents::of(text, Context { required: size, ..Context::default() })?.reading()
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
    let contents = Contents::of(text, Context { usual: Some(size), ..Context::default() });
    if let Ok(Contents { boards, named_goal: Some(goal), .. }) = &contents
        && boards.is_empty()
    {
        return goal.goal(size);
    }
    let reading = contents.and_then(Contents::reading).map_err(|error| match &*error.problem {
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

/// Whether a text with only one board, or only a goal's name, labels that as the start or the goal.
#[cfg(feature = "js-game")]
pub(crate) fn label_of(text: &str) -> Option<Role> {
    let contents = Contents::of(text, Context::default()).ok()?;
    match (&contents.boards[..], &contents.named_goal) {
        ([only], None) | ([], Some(only)) => only.role.or(contents.caption),
        _ => None,
    }
}

/// The start that [`parse`] finds.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(parse_text(text, None)?.start)
    }
}

fn check_length(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MAX_TEXT_BYTES { Err(Problem::TextTooLong.into()) } else { Ok(()) }
}

/// The item, if there is exactly one.
fn only_one<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
