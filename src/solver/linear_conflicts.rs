//! The Manhattan distance plus linear conflicts: a lower bound that needs no large table.
//!
//! Tiles that are in their home row cannot pass each other in it. All but a longest increasing
//! subsequence of them must leave the row and come back. Each such *conflict* costs two moves that
//! the Manhattan distance does not count. The same holds for columns.

use super::grid::{Position, TABLE_SIZE};
use crate::{Size, puzzle::frame::Shape};

pub(super) struct LinearConflicts {
    size: Size,
    /// The row and the column of each cell, and so of each tile's home.
    coordinates: [[u8; 2]; TABLE_SIZE],
    /// The rows, and then the columns.
    lines: Box<[Line]>,
}

impl LinearConflicts {
    pub fn new(Shape { size, home }: Shape) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        let mut coordinates = [[0; 2]; TABLE_SIZE];
        for (cell, coordinates) in coordinates.iter_mut().enumerate().take(size.cells()) {
            *coordinates = [(cell / cols) as u8, (cell % cols) as u8];
        }
        let lines = (0..rows).map(|row| Line::new(row * cols, 1, cols, home));
        let lines = lines.chain((0..cols).map(|col| Line::new(col, cols, rows, home))).collect();
        Self { size, coordinates, lines }
    }

    pub fn estimate(&self, position: &Position) -> usize {
        let conflicts: usize = self.lines.iter().map(|line| line.conflicts(&position.tiles)).sum();
        position.manhattan(self.size) + 2 * conflicts
    }

    /// How the estimate changes when the tile in `from` slides to the blank in `to`.
    #[inline(always)]
    pub fn change(&self, tiles: &[u8], from: usize, to: usize) -> i32 {
        let tile = usize::from(tiles[from]) % TABLE_SIZE;
        // A vertical move changes the tile's row (axis 0), and a sideways one its column (axis 1).
        let axis = usize::from(from.abs_diff(to) == 1);
        let home = self.coordinates[tile][axis];
        let old = self.coordinates[from % TABLE_SIZE][axis];
        let new = self.coordinates[to % TABLE_SIZE][axis];
        let manhattan = i32::from(home.abs_diff(new)) - i32::from(home.abs_diff(old));
        if home != old && home != new {
            return manhattan;
        }
        // The tile enters or leaves its home line, and takes its conflict with it if it has one.
        // A conflict counts for two moves, so it turns a step nearer into a step farther, and back.
        let line = &self.lines[axis * self.size.rows() + usize::from(home)];
        let place = usize::from(self.coordinates[to % TABLE_SIZE][1 - axis]);
        if line.adds_conflict(tiles, tile, place) { -manhattan } else { manhattan }
    }
}

/// A row or a column.
struct Line {
    first: usize,
    stride: usize,
    length: usize,
    /// For a tile whose home is in this line, a bit for the place of that home. For others, 0.
    home_bits: [u16; TABLE_SIZE],
}

impl Line {
    fn new(first: usize, stride: usize, length: usize, blank_home: usize) -> Self {
        let mut home_bits = [0; TABLE_SIZE];
        for place in 0..length {
            home_bits[first + place * stride] = 1 << place;
        }
        home_bits[blank_home] = 0;
        Self { first, stride, length, home_bits }
    }

    #[inline(always)]
    fn home_bit(&self, tiles: &[u8], place: usize) -> u32 {
        self.home_bits[usize::from(tiles[self.first + place * self.stride]) % TABLE_SIZE].into()
    }

    fn conflicts(&self, tiles: &[u8]) -> usize {
        let bits = (0..self.length).map(|place| self.home_bit(tiles, place));
        bits.clone().filter(|&bit| bit != 0).count() - bits.fold(0, deal).count_ones() as usize
    }

    /// Whether `tile`, standing at `own_place`, fails to lengthen the longest increasing
    /// subsequence.
    #[inline(always)]
    fn adds_conflict(&self, tiles: &[u8], tile: usize, own_place: usize) -> bool {
        let (mut with, mut without) = (0, 0);
        for place in 0..self.length {
            let bit = self.home_bit(tiles, place);
            with = deal(with, if place == own_place { self.home_bits[tile].into() } else { bit });
            without = deal(without, if place == own_place { 0 } else { bit });
        }
        with.count_ones() == without.count_ones()
    }
}

/// One step of patience sorting, which ends with as many piles as the longest increasing
/// subsequence has members. `tops` has a bit for the top of each pile. The new `bit` covers the
/// lowest top that is higher than itself, or else starts a pile. A `bit` of 0 changes nothing.
#[inline(always)]
fn deal(tops: u32, bit: u32) -> u32 {
    let higher = tops & bit.wrapping_neg();
    tops ^ (higher & higher.wrapping_neg()) | bit
}
