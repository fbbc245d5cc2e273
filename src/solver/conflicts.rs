//! The Manhattan distance plus linear conflicts: a lower bound that needs no large table.
//!
//! Tiles that are in their goal row cannot pass each other in it. All but a longest increasing
//! subsequence of them must leave the row and come back, at two moves each. Columns are alike.

use super::grid::Position;
use crate::{Size, puzzle::frame::Shape};

/// Rounds the cell count up so that a byte can index it with a mask.
const TILES: usize = 128;

pub(super) struct Conflicts {
    size: Size,
    /// The row and the column of each cell, and so of each tile's home.
    places: [[u8; 2]; TILES],
    /// The rows, then the columns, then empty lines.
    lines: [Line; 2 * Size::MAX_SIDE],
}

#[derive(Clone, Copy)]
struct Line {
    first: usize,
    stride: usize,
    length: usize,
    /// For a tile that belongs in this line, a bit for its place there. Otherwise 0.
    bits: [u16; TILES],
}

impl Conflicts {
    pub fn new(Shape { size, home }: Shape) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        let (mut places, mut lines) = (
            [[0; 2]; TILES],
            [Line { first: 0, stride: 0, length: 0, bits: [0; TILES] }; 2 * Size::MAX_SIDE],
        );
        for (cell, place) in places.iter_mut().enumerate().take(size.cells()) {
            let (row, col) = size.row_col(cell);
            *place = [row as u8, col as u8];
            for &(index, place, stride, length) in
                &[(row, col, 1, cols), (rows + col, row, cols, rows)]
            {
                let line = &mut lines[index];
                (line.first, line.stride, line.length) = (cell - place * stride, stride, length);
                line.bits[cell] = u16::from(cell != home) << place;
            }
        }
        Self { size, places, lines }
    }

    pub fn estimate(&self, position: &Position) -> usize {
        let mut estimate = 0;
        for (cell, &tile) in position.tiles.iter().enumerate() {
            estimate +=
                if cell == position.blank { 0 } else { self.size.distance(cell, tile.into()) };
        }
        for line in &self.lines {
            let (mut own, mut tops) = (0, 0);
            for place in 0..line.length {
                let bit = line.bit(&position.tiles, place);
                (own, tops) = (own | bit, extend(tops, bit));
            }
            estimate += 2 * (own.count_ones() - tops.count_ones()) as usize;
        }
        estimate
    }

    /// How the Manhattan distance and the number of tiles that must leave a line change when the
    /// tile in `from` slides to the blank in `to`.
    #[inline(always)]
    pub fn change(&self, tiles: &[u8], from: usize, to: usize) -> (i32, i32) {
        let tile = usize::from(tiles[from]) % TILES;
        let axis = usize::from(from.abs_diff(to) == 1);
        let (home, old, new) = (
            self.places[tile][axis],
            self.places[from % TILES][axis],
            self.places[to % TILES][axis],
        );
        let farther = i32::from(home.abs_diff(new)) - i32::from(home.abs_diff(old));
        if (home != old) & (home != new) {
            return (farther, 0);
        }
        let line = &self.lines[axis * self.size.rows() + usize::from(home)];
        let own_place = usize::from(self.places[to % TILES][1 - axis]);
        let (mut with, mut without) = (0, 0);
        for place in 0..line.length {
            let bit = line.bit(tiles, place);
            with = extend(with, if place == own_place { line.bits[tile].into() } else { bit });
            without = extend(without, if place == own_place { 0 } else { bit });
        }
        let in_conflict = with.count_ones() == without.count_ones();
        (farther, -farther * i32::from(in_conflict))
    }
}

impl Line {
    #[inline(always)]
    fn bit(&self, tiles: &[u8], place: usize) -> u32 {
        self.bits[usize::from(tiles[self.first + place * self.stride]) % TILES].into()
    }
}

/// One step of patience sorting. `tops` has a bit for the top of each pile, and there are as many
/// piles as the longest increasing subsequence has tiles.
#[inline(always)]
fn extend(tops: u32, bit: u32) -> u32 {
    let higher = tops & bit.wrapping_neg();
    tops ^ (higher & higher.wrapping_neg()) | bit
}
