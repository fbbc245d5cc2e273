//! A board as one number, so that comparing and hashing boards takes one instruction.
//!
//! A key is the exclusive or of one part for each tile, so a move updates it in constant time
//! (Zobrist hashing). Up to 16 cells, a tile's part is its number in its cell's four bits, and the
//! key is the whole board. On larger boards the parts are scrambled, and equal keys only make it
//! likely that the boards are equal.

use crate::{Board, Size};

pub(super) type Key = u64;

/// 2⁶⁴ divided by the golden ratio, whose multiples are spread evenly.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// Makes the keys of boards of one size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    /// Whether a key holds its whole board.
    pub(super) are_exact: bool,
}

impl Keys {
    pub(super) fn new(size: Size) -> Self {
        Self { are_exact: size.cells() <= 16 }
    }

    pub(super) fn of(self, board: &Board) -> Key {
        (0..).zip(board.tiles()).fold(0, |key, (cell, &tile)| key ^ self.part(tile, cell))
    }

    #[inline(always)]
    pub(super) fn after_move(self, key: Key, tile: u8, from: u8, to: u8) -> Key {
        key ^ self.part(tile, from) ^ self.part(tile, to)
    }

    /// Reads a cell of an exact key.
    #[inline(always)]
    pub(super) fn tile_in(key: Key, cell: u8) -> u8 {
        (key >> (4 * cell)) as u8 & 0b1111
    }

    /// Spreads a key's bits, as a hash table needs.
    #[inline(always)]
    pub(super) fn hash(key: Key) -> u64 {
        (key ^ (key >> 32)).wrapping_mul(SPREAD).rotate_left(32)
    }

    /// The blank's part is always 0, so a move changes only the parts of the tile that slides.
    #[inline(always)]
    fn part(self, tile: u8, cell: u8) -> Key {
        if self.are_exact {
            Key::from(tile) << (4 * cell)
        } else {
            Self::hash(Self::hash(Key::from(tile) * (1 + (Key::from(cell) << 8))))
        }
    }
}
