//! Decides how many rows a board has.

use super::{
    board::Sizes,
    cells::{Packing, Tally},
    rows::{Before, Row},
};
use crate::Size;

/// The answer depends on input that has not arrived.
pub(super) struct Starved;

/// More rows than a board can have, so that one a little too large is refused as a whole.
pub(super) const MAX_ROWS: usize = 16;

/// The rows from where a board may start.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a> {
    pub rows: &'a [Row],
    /// Whether more may follow.
    pub open: bool,
}

impl<'a> Ahead<'a> {
    pub fn get(self, index: usize) -> Result<Option<&'a Row>, Starved> {
        match self.rows.get(index) {
            None if self.open => Err(Starved),
            row => Ok(row),
        }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { rows: &self.rows[count..], ..self }
    }

    /// The row after the first `count`, unless the layout alone shows that it is not in their board.
    pub fn adjoining(self, count: usize) -> Result<Option<&'a Row>, Starved> {
        let last = &self.rows[count - 1];
        let same_line = self.rows.get(count).is_some_and(|row| row.line == last.line);
        let line_is_board = count > 1 && self.rows[count - 2].line == last.line && !last.wraps;
        if count == MAX_ROWS || !last.has_tiles() || line_is_board && !same_line {
            return Ok(None);
        }
        Ok(self.get(count)?.filter(|row| {
            let starts_own_line = row.shares_line && !same_line && !last.wraps && !row.in_prose;
            row.has_tiles() && row.before != Before::Boundary && !starts_own_line
        }))
    }

    /// How many rows make the first board, and its tiles.
    pub fn extent(self, sizes: Sizes) -> Result<(usize, Tally), Starved> {
        let first = &self.rows[0];
        let alone = Tally::of(&first.cells(Packing::of(first, None)));
        let second = match self.adjoining(1) {
            Err(Starved) if is_surely_whole(first, alone, sizes) => None,
            second => second?,
        };
        let packing = Packing::of(first, second);
        let mut tally = Tally::of(&first.cells(packing));
        let width = tally.cells;
        let mut count = 1;
        // An empty line in a grid that has none elsewhere, and the tiles above it.
        let mut doubtful = None;
        let mut next = second;
        while let Some(row) = next {
            let tiles = Tally::of(&row.cells(packing));
            let whole = if count == 1 { alone } else { tally };
            if !continues(whole, tally, count, width, row, tiles, sizes) {
                if row.before == Before::Nothing {
                    (count, tally) = doubtful.unwrap_or((count, tally));
                }
                break;
            }
            if row.before == Before::EmptyLine
                && count > 1
                && self.rows[count - 1].before == Before::Nothing
            {
                doubtful = Some((count, tally));
            }
            (count, tally) = (count + 1, tally.plus(tiles));
            next = self.adjoining(count)?;
        }
        Ok((count, if count == 1 { alone } else { tally }))
    }
}

/// Whether a list is so unlikely to be a grid's first row that it need not wait for the next line.
fn is_surely_whole(row: &Row, tally: Tally, sizes: Sizes) -> bool {
    let expected = sizes.expected();
    let is_long = tally.cells >= 9 || tally.cells >= 6 && row.lone_word().is_some();
    let is_expected = expected.is_some_and(|size| size.cells() == tally.cells);
    tally.cells > Size::MAX_SIDE
        || tally.looks_like_board()
            && (is_expected || is_long && expected.is_none_or(|size| size.cols() != tally.cells))
}

/// Whether `row`, with its `tiles`, belongs under the `count` rows of this `width` in `tally`.
fn continues(
    whole: Tally,
    tally: Tally,
    count: usize,
    width: usize,
    row: &Row,
    tiles: Tally,
    sizes: Sizes,
) -> bool {
    let repeats = tally.repeats(tiles);
    let is_complete = whole.cells >= 4 && whole.faults() == 0;
    // An empty cell or a gap makes a row one short.
    let misfit = tiles.cells.abs_diff(width);
    let rows_expected =
        sizes.expected().filter(|size| size.cols().abs_diff(width) <= 1).map(Size::rows);

    if misfit > 0
        && (row.in_prose && is_complete && tiles.cells < width
            || misfit > 1 && tiles.cells > 3 && tiles.looks_like_board())
    {
        return false;
    }
    if misfit > 1
        && (row.before == Before::EmptyLine
            || count == 1 && whole.cells > 3 && whole.looks_like_board())
    {
        return false;
    }
    if count == 1 && width > 5 && whole.looks_like_board() {
        return misfit <= 1 && repeats <= 1 && Packing::of(row, None) == Packing::Never;
    }
    if count > 1 && (row.before == Before::EmptyLine && is_complete || rows_expected == Some(count))
    {
        return repeats == 0 && misfit <= 1;
    }
    repeats * 2 <= tiles.cells
        && !(is_complete && repeats * 2 == tiles.cells && count > 1 && width > 2)
}
