//! The shape of a board, and how its cells adjoin.

use std::{fmt, str::FromStr};

use serde::Serialize;
use tsify::Tsify;

use crate::{Error, Move, error::Problem};

/// A number of rows and a number of columns, each from 2 to 10.
///
/// Cells are numbered row by row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    pub(crate) const MIN_SIDE: usize = 2;
    pub(crate) const MAX_SIDE: usize = 10;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIDE * Self::MAX_SIDE;

    /// Checks that both sides are from 2 to 10.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if rows.max(cols) > Self::MAX_SIDE {
            Err(Problem::BoardTooLarge { rows, cols }.into())
        } else if rows.min(cols) < Self::MIN_SIDE {
            Err(Problem::BoardTooSmall { rows, cols }.into())
        } else {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells, the blank's included.
    ///
    /// ```
    /// let size: tilepath::Size = "3x4".parse()?;
    /// assert_eq!((size.rows(), size.cols(), size.cells()), (3, 4, 12));
    /// # Ok::<(), tilepath::Error>(())
    /// ```
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The cell one step from `cell`, unless that is off the board.
    pub(crate) fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let (row, col) = self.row_col(cell);
        match direction {
            Move::Up => (row > 0).then(|| cell - self.cols()),
            Move::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
            Move::Left => (col > 0).then(|| cell - 1),
            Move::Right => (col + 1 < self.cols()).then(|| cell + 1),
        }
    }

    /// The Manhattan distance between two cells: the rows between them plus the columns.
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_col(from), self.row_col(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }
}

/// The 8-puzzle's 3×3.
impl Default for Size {
    fn default() -> Self {
        Self { rows: 3, cols: 3 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Reads `3x4` or `3×4`, rows first, and `4` as `4x4`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim_ascii().parse(), cols.trim_ascii().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(Error::bad_option("size", text, "rows by columns, such as 3x4")),
        }
    }
}
