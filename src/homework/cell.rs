//! What one cell of a sheet holds.

use crate::{Batch, Board, Error, Path, Reading, Size, read::parse_text};

/// Whether the cell is a 3×3 board that has lost its first tile, the 0. A spreadsheet takes
/// `012345678` for a number, and drops that zero.
pub(super) fn lost_its_zero(cell: &str) -> bool {
    cell.len() == 8 && ('1'..='8').all(|digit| cell.contains(digit))
}

/// A board's cell, with any zero put back that a spreadsheet has dropped.
pub(super) fn with_its_zero(cell: &str) -> String {
    if lost_its_zero(cell) { format!("0{cell}") } else { cell.to_owned() }
}

pub(super) fn read_board(cell: &str) -> Result<Reading, Error> {
    parse_text(&with_its_zero(cell), None)
}

/// The boards of a list, in order.
pub(super) fn read_boards(
    cell: &str,
    size: Option<Size>,
) -> impl Iterator<Item = Result<Board, Error>> + use<> {
    // A batch takes two boards on a line for a start and its goal, so both are handed on.
    Batch::of_text(&with_its_zero(cell), size)
        .flat_map(|item| match item {
            Ok(Reading { start, goal, .. }) => [Some(Ok(start)), goal.map(Ok)],
            Err(error) => [Some(Err(error)), None],
        })
        .flatten()
}

/// Whether the cell has one board, and not a start and a goal or the boards along a path.
pub(super) fn is_one_board(cell: &str) -> bool {
    read_board(cell).is_ok_and(|reading| reading.goal.is_none())
}

/// Whether the cell was meant for a board, even a damaged one. A colon marks a time of day instead.
pub(super) fn resembles_board(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    digit_count(cell) >= 4 && letters <= 2 && !cell.contains(':')
}

/// Whether the cell has nearly all the digits of a 3×3 board, as no date has.
pub(super) fn is_nearly_a_board(cell: &str) -> bool {
    let digits = ('0'..='9').filter(|&digit| cell.contains(digit)).count();
    resembles_board(cell) && digits >= 7 && !cell.contains('.')
}

pub(super) fn digit_count(cell: &str) -> usize {
    cell.bytes().filter(u8::is_ascii_digit).count()
}

/// Reads a number of up to three digits: `7`, `#7`, `Problem 7` or `第 7 题`.
pub(super) fn small_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok().filter(|_| digits.len() < 4)
}

/// Whether the cell is a name such as Lu or Dudu, which would pass for moves.
pub(super) fn is_name_in_moves(cell: &str) -> bool {
    cell.chars().all(|c| "UDLRudlr ".contains(c))
        && cell.contains(char::is_uppercase)
        && cell.contains(char::is_lowercase)
}

/// How many directions the cell spells out, such as 4 for `LDRD` or `left down right down`. A code
/// such as R101 spells none, though it would pass for a move and its repeat count.
pub(super) fn direction_count(cell: &str) -> usize {
    let count = cell.parse::<Path>().map_or(0, |path| path.len());
    if is_name_in_moves(cell) || count > cell.len() { 0 } else { count }
}

/// Whether two cells in a row look like steps of one answer that its own commas have cut up:
/// two directions, two tiles or two boards.
pub(super) fn are_steps(first: &str, second: &str) -> bool {
    let is_direction = |cell: &str| direction_count(cell) == 1;
    let is_tile = |cell: &str| small_number(cell).is_some();
    let kinds: [fn(&str) -> bool; 3] = [is_direction, is_tile, is_one_board];
    kinds.iter().any(|is_step| is_step(first) && is_step(second))
}
