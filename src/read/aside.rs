//! What stands beside a board: a title, a size, a count or an instance number.

use super::{
    extent::{Ahead, Attempt, Starved},
    row::{Before, Packing, Row},
    tally::Tally,
    word::{Kind, Role},
};
use crate::{
    Error, Size,
    error::{Place, Problem},
};

/// What stood before one board.
#[derive(Default)]
pub(super) struct Preamble {
    pub size: Option<Size>,
    /// The last number on a line of its own. Only the board can show whether it is its size.
    pub number: Option<(u32, Place)>,
    /// How many lines had nothing but numbers.
    pub numeric_lines: usize,
    pub has_title: bool,
    pub role: Option<Role>,
    /// What to report if no board follows after all.
    pub orphan: Option<Error>,
}

impl Preamble {
    /// A date, a count, an instance number and a size are as many as a board can have.
    pub fn has_room_for(&self, row: &Row) -> bool {
        row.in_prose || self.numeric_lines < 4
    }

    /// In a batch of one board a line, another line is a bad board unless each board has one like it.
    pub fn allows_again(&self, row: &Row) -> bool {
        match (row.lone_word().map(|word| word.kind), self.number) {
            _ if row.shares_line || row.as_size().is_some() => true,
            _ if row.in_prose => self.has_title,
            (Some(Kind::Tile(0)), _) => row.words[0].width == 1,
            (Some(Kind::Tile(number)), Some((last, _))) => number.wrapping_sub(last) <= 1,
            _ => false,
        }
    }
}

/// Whether the first row is better set aside than read, as `plain` has it, as a part of a board.
///
/// `last` stood before the board before this one.
pub(super) fn is_aside(
    ahead: Ahead,
    plain: &Attempt,
    last: Option<&Preamble>,
) -> Result<bool, Starved> {
    let first = &ahead.rows[0];
    let size = first.as_size();
    let is_number = first.lone_word().is_some_and(|word| {
        // A date has a packed board's length, but two blanks.
        let is_dated = word.kind == Kind::Stray && Tally::of_list(first).blanks > 2;
        is_dated || word.width < 8 && !(word.width > 4 && ahead.sizes.expects(word.width))
    });
    if !(first.in_prose || is_number || size.is_some()) {
        return Ok(false);
    }
    let is_lost_blank = match &plain.board {
        Err(error) => matches!(*error.problem, Problem::LostBlank { .. }),
        Ok(_) => false,
    };
    if plain.rows == 1 {
        // `1024` is a count, and not a 2×2 board, at the head of larger boards.
        let may_be_count = plain.tally.cells <= 5 && last.is_none() && first.role.is_none();
        return Ok(plain.board.is_err() && !plain.tally.looks_like_board()
            || may_be_count && ahead.get(1)?.is_some_and(|next| Tally::of_list(next).cells > 5));
    }
    if plain.board.is_ok() && size.is_none() {
        return Ok(false);
    }

    let mut below = ahead.skip(1);
    below.sizes.required = size.or(ahead.sizes.required);
    let rest = below.attempt()?;
    let has_that_size = rest.board.as_ref().is_ok_and(|board| Some(board.size()) == size);
    if plain.board.is_ok() {
        let sizes_are_usual = last.is_none_or(|last| last.size.is_some());
        return Ok(has_that_size && sizes_are_usual && !is_two_boards(ahead, rest.rows)?);
    }
    let packing = Packing::of(&below.rows[0], below.rows.get(1));
    let width = Tally::of(first, packing).cells;
    let is_as_wide = width > 1 && width == Tally::of(&below.rows[0], packing).cells;
    // Otherwise it takes a board below that is sound, or at least no worse without this row.
    Ok(if has_that_size || !plain.tally.looks_like_board() && !is_lost_blank {
        true
    } else if is_lost_blank {
        is_number && rest.board.is_ok()
    } else if is_as_wide && !first.in_prose {
        // It is more likely a damaged first row: the rest may have borrowed one from the next board.
        (rest.board.is_ok() && rest.rows != plain.rows
            || size.is_some_and(|size| size.rows() == rest.rows))
            && rest.tally.faults() < plain.tally.faults()
    } else {
        let is_no_worse =
            rest.tally.looks_like_board() && rest.tally.faults() <= plain.tally.faults();
        rest.board.is_ok() || !is_as_wide && is_no_worse
    })
}

/// `3 2` may be the size of the board below it, or the first row of one. Only a count can tell.
fn is_two_boards(ahead: Ahead, height: usize) -> Result<bool, Starved> {
    let mut rows = 1;
    while rows <= 2 * height && ahead.get(rows)?.is_some_and(|row| row.before != Before::Boundary) {
        rows += 1;
    }
    Ok(rows == 2 * height)
}
