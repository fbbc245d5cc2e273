//! Checks boards and moves from JavaScript.
//!
//! Every argument arrives as a `JsValue`, because the generated glue would wrap 256 to 0, round a
//! fraction, and trap on a string that is not one.

use js_sys::{Array, ArrayBuffer};
use wasm_bindgen::{JsCast, JsValue};

use super::{
    options::Options,
    value::{describe, field, text, whole_number},
};
use crate::{
    Board, Error, ErrorCode, Path, Puzzle, Size,
    error::Problem,
    parse_goal,
    read::{flat_size, parse_text, plain},
};

fn bad_value(what: &'static str, value: &JsValue, expected: &'static str) -> Error {
    Problem::BadValue { what, value: describe(value), expected }.into()
}

/// A move sequence in any form that the reader knows.
pub(super) fn path(value: &JsValue) -> Result<Path, Error> {
    moves_text(value)?.parse()
}

/// The text of a move sequence, for a caller that has the board to read it from.
pub(super) fn moves_text(value: &JsValue) -> Result<String, Error> {
    text(value)?.ok_or_else(|| bad_value("moves", value, "a string such as LDRD"))
}

/// A `BoardLike`.
pub(super) fn board(value: &JsValue) -> Result<Board, Error> {
    Ok(start_and_goal(value, None)?.0)
}

/// A `BoardLike` start and its goal, which the `goal` option may give.
pub(super) fn puzzle(start: &JsValue, options: &Options) -> Result<Puzzle, Error> {
    let (start, written_goal) = start_and_goal(start, options.size()?).or_else(|error| {
        // A flat start of six cells may take its shape from a goal of two rows.
        match options.get("goal").map(|goal| board(&goal)) {
            Some(Ok(goal)) if error.code() == ErrorCode::Ambiguous => {
                start_and_goal(start, Some(goal.size()))
            }
            _ => Err(error),
        }
    })?;
    let asked = options.get("goal").map(|value| goal(&value, start.size())).transpose()?;
    Puzzle::with_goal(start, asked, written_goal)
}

/// A goal's name or a `BoardLike`, which must have this size.
pub(super) fn goal(value: &JsValue, size: Size) -> Result<Board, Error> {
    let goal = match text(value)? {
        Some(text) => parse_goal(&text, size)?,
        None => structured_board(value, Some(size))?,
    };
    if goal.size() != size {
        return Err(Problem::GoalSize { start: size, goal: goal.size() }.into());
    }
    Ok(goal)
}

fn start_and_goal(value: &JsValue, size: Option<Size>) -> Result<(Board, Option<Board>), Error> {
    match text(value)? {
        Some(text) => match plain::board(&text) {
            Some(board) if size.is_none_or(|size| size == board.size()) => Ok((board, None)),
            _ => parse_text(&text, size).map(|reading| (reading.start, reading.goal)),
        },
        None => Ok((structured_board(value, size)?, None)),
    }
}

/// Arrays and objects are read strictly: unlike text, they come with no notes to report a guess.
fn structured_board(value: &JsValue, hint: Option<Size>) -> Result<Board, Error> {
    if let Some(list) = as_list(value) {
        return match as_list(&list.get(0)) {
            Some(first_row) => nested_board(list, first_row.length() as usize),
            None => {
                let size = flat_size(list.length() as usize, hint)?;
                Board::from_numbers(size, &tiles(list, size)?)
            }
        };
    }
    if !value.is_object() {
        return Err(bad_value("board", value, "text, an array or {rows, cols, tiles}"));
    }
    let side = |name| {
        let side = field(value, name);
        whole_number(&side).ok_or_else(|| bad_value(name, &side, "a whole number"))
    };
    let size = Size::new(side("rows")? as usize, side("cols")? as usize)?;
    let list = field(value, "tiles");
    let list = as_list(&list).ok_or_else(|| bad_value("tiles", &list, "an array"))?;
    Board::from_numbers(size, &tiles(list, size)?)
}

fn nested_board(rows: &Array, cols: usize) -> Result<Board, Error> {
    let size = Size::new(rows.length() as usize, cols)?;
    let mut all = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = as_list(&row).ok_or_else(|| bad_value("row", &row, "an array"))?;
        let found = row.length() as usize;
        if found != cols {
            return Err(Problem::RowLength { row: index + 1, found, expected: cols }.into());
        }
        all.extend(numbers(row)?);
    }
    Board::from_numbers(size, &all)
}

/// Checks the length first, so that a huge array is refused unread.
fn tiles(list: &Array, size: Size) -> Result<Vec<u32>, Error> {
    match list.length() as usize {
        found if found == size.cells() => numbers(list),
        found => Err(Problem::CellCount { size, found }.into()),
    }
}

fn numbers(list: &Array) -> Result<Vec<u32>, Error> {
    let number =
        |tile| whole_number(&tile).ok_or_else(|| bad_value("tile", &tile, "a whole number"));
    list.iter().map(number).collect()
}

/// An array, or a typed array, which is indexed the same way.
fn as_list(value: &JsValue) -> Option<&Array> {
    (Array::is_array(value) || ArrayBuffer::is_view(value)).then(|| value.unchecked_ref())
}
