//! Decides how many rows a board has.

use super::{
    board::{Builder, Sizes},
    note::Note,
    row::{Before, Packing, Row},
    tally::Tally,
};
use crate::{Board, Error, Size};

/// The answer depends on input that has not arrived.
pub(super) struct Starved;

/// More rows than a board can have, so that one a little too large is refused as a whole.
pub(super) const MAX_ROWS: usize = 24;

/// The rows from where a board may start.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a> {
    pub rows: &'a [Row],
    /// Whether more may follow.
    pub open: bool,
    /// Whether more is on its way.
    pub arriving: bool,
    pub sizes: Sizes,
}

/// A reading of the first few rows, which may yet be dropped for a better one.
pub(super) struct Attempt {
    pub rows: usize,
    pub tally: Tally,
    pub board: Result<Board, Error>,
    pub notes: Vec<Note>,
}

impl<'a> Ahead<'a> {
    pub fn get(self, index: usize) -> Result<Option<&'a Row>, Starved> {
        match self.rows.get(index) {
            None if self.open => Err(Starved),
            row => Ok(row),
        }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { rows: &self.rows[count.min(self.rows.len())..], ..self }
    }

    /// Reads the first board.
    pub fn attempt(self) -> Result<Attempt, Starved> {
        let (rows, tally) = self.extent()?;
        let attempt = self.read(rows, tally);
        if attempt.board.is_err() && rows > 1 && !tally.looks_like_board() {
            // What seemed to be a row may be a whole board, as `41 25 03` is.
            let line = self.read(1, tally);
            if line.board.is_ok() {
                return Ok(line);
            }
        }
        Ok(attempt)
    }

    pub fn read(self, rows: usize, tally: Tally) -> Attempt {
        let mut notes = Vec::new();
        let board =
            Builder { rows: &self.rows[..rows], sizes: self.sizes, notes: &mut notes }.read();
        Attempt { rows, tally, board, notes }
    }

    /// The row after the first `count`, unless the layout alone shows that it is not in their board.
    pub fn adjoining(self, count: usize) -> Result<Option<&'a Row>, Starved> {
        let last = &self.rows[count - 1];
        let line_goes_on =
            last.wraps || self.rows.get(count).is_some_and(|row| row.line == last.line);
        let line_has_several = count > 1 && self.rows[count - 2].line == last.line;
        if count == MAX_ROWS || !last.has_tiles() || line_has_several && !line_goes_on {
            return Ok(None);
        }
        Ok(self.get(count)?.filter(|row| {
            let has_own_board = row.shares_line && !line_goes_on && !row.in_prose;
            row.has_tiles() && row.before != Before::Boundary && !has_own_board
        }))
    }

    /// How many rows make the first board, and their tiles. It ends where the tiles start again.
    pub fn extent(self) -> Result<(usize, Tally), Starved> {
        let first = &self.rows[0];
        let list = Tally::of_list(first);
        let mut next = match self.adjoining(1) {
            Err(Starved) if self.is_whole_line(list) => None,
            second => second?,
        };
        let packing = Packing::of(first, next);
        let (mut count, mut tally) = (1, Tally::of(first, packing));
        let width = tally.cells;
        // The board above an empty line, in a grid that has none elsewhere.
        let mut shorter = None;
        while let Some(row) = next {
            let longer = tally.plus(row, packing);
            let (cells, repeats) = (longer.cells - tally.cells, longer.repeats - tally.repeats);
            let is_apart = row.before == Before::EmptyLine;
            let is_complete = tally.looks_like_board() && tally.faults() == 0;
            let fits = match cells.abs_diff(width) {
                0 => width > 1,
                // An empty cell or a gap makes a row one short.
                1 => !(row.in_prose && is_complete && cells < width),
                _ => {
                    count > 1
                        && !is_apart
                        && !row.in_prose
                        && !Tally::of_list(row).looks_like_board()
                }
            };
            let could_end = match self.sizes.expected() {
                _ if count == 1 => list.cells > 5 && list.looks_like_board(),
                Some(size) if size.rows() == count && size.cols().abs_diff(width) <= 1 => true,
                _ => is_apart && (is_complete || self.rows[count - 1].before == Before::Nothing),
            };
            if !fits || repeats * 2 > cells || could_end && repeats > usize::from(count == 1) {
                // If rows follow with no empty line, they began the next board at the last one.
                (count, tally) = shorter.filter(|_| !is_apart).unwrap_or((count, tally));
                break;
            }
            if is_apart && count > 1 && self.rows[count - 1].before == Before::Nothing {
                shorter = Some((count, tally));
            }
            (count, tally) = (count + 1, longer);
            next = self.adjoining(count)?;
        }
        Ok((count, if count == 1 { list } else { tally }))
    }

    /// Whether a list is so unlikely to be a grid's first row that it need not wait for the next.
    fn is_whole_line(self, list: Tally) -> bool {
        let is_packed = self.rows[0].lone_word().is_some();
        let is_long =
            is_packed && list.cells >= 6 || list.cells >= 9 && list.blanks > 0 && !self.arriving;
        let is_usual_row =
            self.sizes.expected().is_some_and(|size| size.cols().abs_diff(list.cells) <= 1);
        list.cells > Size::MAX_SIDE + 1
            || list.looks_like_board()
                && (self.sizes.expects(list.cells) || is_long && !is_usual_row)
    }

    /// Repeats mislead in a damaged board, so this goes by the layout, to keep to one error a board.
    pub fn mend(self, attempt: Attempt, one_a_line: bool) -> Result<Attempt, Starved> {
        let (first, failed) = (&self.rows[0], attempt.board.is_err());
        let is_list = attempt.rows == 1 && !first.shares_line;
        if failed && one_a_line && !first.shares_line && !attempt.tally.looks_like_board() {
            return Ok(self.read(1, attempt.tally));
        }
        let packing = Packing::of(first, self.rows.get(1));
        let width = Tally::of(first, packing).cells;
        if is_list && (!failed || width > 5 || one_a_line) {
            return Ok(attempt);
        }
        let usual = self.sizes.expected().filter(|size| size.cols() == width).map(Size::rows);
        let (height, least) = (usual.unwrap_or(width), usual.unwrap_or(attempt.rows.max(2)));
        let mut rows = attempt.rows;
        while (attempt.rows < height || attempt.tally.faults() > 1)
            && let Some(row) = self.adjoining(rows)?
            && (row.line == first.line || rows < height && row.before == Before::Nothing)
            && (if failed { 1 } else { width - 1 }..=width + 1)
                .contains(&Tally::of(row, packing).cells)
            && (failed || !row.in_prose && self.sizes.required.is_none() && row.as_size().is_none())
        {
            // Where a board could start either here or at the usual height, keep to the height.
            if self.skip(rows).starts_board(if failed { least } else { 2 })?
                && !(failed
                    && usual.is_some()
                    && rows < height
                    && self.skip(height).starts_board(least)?)
            {
                break;
            }
            rows += 1;
        }
        Ok(if rows == attempt.rows { attempt } else { self.read(rows, attempt.tally) })
    }

    fn starts_board(self, least_rows: usize) -> Result<bool, Starved> {
        if self.get(0)?.is_none() {
            return Ok(false);
        }
        let (rows, tally) = self.extent()?;
        Ok(rows >= least_rows && tally.faults() <= 1)
    }
}
