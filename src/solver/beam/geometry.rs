//! Cells and the ways between them, as rows and columns.

use std::ops::{Neg, Sub};

use crate::Size;

/// Where a cell is on its board.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub at: Vector,
    /// 1 if it is in the first or last row, and 1 if it is in the first or last column.
    pub is_on_edge: [usize; 2],
}

impl Cell {
    #[inline(always)]
    pub fn new(size: Size, cell: usize) -> Self {
        let (row, col) = (cell / size.cols(), cell % size.cols());
        let is_end = |line, count| usize::from(line == 0 || line == count - 1);
        let is_on_edge = [is_end(row, size.rows()), is_end(col, size.cols())];
        Self { at: Vector(row as i32, col as i32), is_on_edge }
    }

    #[inline(always)]
    pub fn touches_edge(self) -> bool {
        self.is_on_edge[0] + self.is_on_edge[1] > 0
    }

    /// The number of the cell at `offset` from this one, unless that is off the board.
    pub fn partner(self, size: Size, offset: Vector) -> Option<usize> {
        let (row, col) = ((self.at.0 + offset.0) as usize, (self.at.1 + offset.1) as usize);
        (row < size.rows() && col < size.cols()).then(|| row * size.cols() + col)
    }
}

/// So many rows down, and so many columns to the right.
#[derive(Clone, Copy)]
pub(super) struct Vector(pub i32, pub i32);

impl Vector {
    /// Numbers the vectors of up to `most` steps on each axis. A longer one is cut short.
    #[inline(always)]
    pub fn number(self, most: i32) -> usize {
        let Self(down, across) = self.clamp(most);
        ((down + most) * (2 * most + 1) + across + most) as usize
    }

    /// The inverse of [`Vector::number`].
    #[inline(always)]
    pub fn with_number(number: usize, most: i32) -> Self {
        Self(number as i32 / (2 * most + 1) - most, number as i32 % (2 * most + 1) - most)
    }

    /// How many rows and how many columns it crosses.
    #[inline(always)]
    pub fn lengths(self) -> [usize; 2] {
        [self.0.unsigned_abs() as usize, self.1.unsigned_abs() as usize]
    }

    #[inline(always)]
    pub fn clamp(self, most: i32) -> Self {
        Self(self.0.max(-most).min(most), self.1.max(-most).min(most))
    }

    /// The vector when the board is turned so that `offset` points down, or down and to the right,
    /// and then its mirror image about that line.
    #[inline(always)]
    pub fn seen_towards(self, offset: Self) -> [Self; 2] {
        let (down, across) = (self.0 * offset.0.signum(), self.1 * offset.1.signum());
        match offset {
            Self(_, 0) => [Self(down, self.1), Self(down, -self.1)],
            Self(0, _) => [Self(across, self.0), Self(across, -self.0)],
            _ => [Self(down, across), Self(across, down)],
        }
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Neg for Vector {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}
