//! A row's words as cells, and how much like a board they look.

use super::{
    rows::Row,
    word::{Kind, Word, is_blank_symbol},
};
use crate::error::Place;

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub kind: Kind,
    pub place: Place,
    /// In characters.
    pub width: u32,
    pub word: &'a Word,
}

impl Cell<'_> {
    pub fn is_empty(&self) -> bool {
        self.kind == Kind::Empty
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Tile(0) | Kind::Empty)
    }
}

/// Whether `13` is one cell or two.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Packing {
    Never,
    /// In a row of one word, or of two with a gap between them.
    ShortRows,
    /// As `ShortRows`, with `b` for 11.
    Hex,
    Always,
}

impl Packing {
    /// From a board's first two rows: one of them is full, so the two settle it.
    pub fn of(first: &Row, second: Option<&Row>) -> Self {
        let words = [Some(first), second.or(Some(first))].map(|row| row.and_then(Row::lone_word));
        let packed = match words {
            [Some(first), Some(second)] => first.packable || second.packable,
            [Some(word), None] | [None, Some(word)] => word.is_packed(),
            [None, None] => false,
        };
        if packed { Self::ShortRows } else { Self::Never }
    }
}

impl Row {
    pub fn cells(&self, packing: Packing) -> Vec<Cell<'_>> {
        let unpack = match packing {
            Packing::Never => false,
            Packing::ShortRows | Packing::Hex => self.written().nth(2).is_none(),
            Packing::Always => true,
        };
        let mut cells = Vec::with_capacity(self.words.len().max(16));
        for word in &self.words {
            if unpack && word.packable {
                let has_hex_letter = word.text.bytes().any(|c| b"acdef".contains(&(c | 0x20)));
                let hex =
                    packing == Packing::Hex || word.width > 10 || word.width == 4 && has_hex_letter;
                cells.extend(word.text.chars().zip(word.place.column..).map(|(c, column)| {
                    let kind = match c.to_digit(if hex { 16 } else { 10 }) {
                        Some(tile) => Kind::Tile(tile),
                        None if is_blank_symbol(c) => Kind::Tile(0),
                        None => Kind::Stray,
                    };
                    Cell { kind, place: Place { column, ..word.place }, width: 1, word }
                }));
            } else if !(unpack && word.kind == Kind::Empty) {
                cells.push(Cell {
                    kind: word.kind,
                    place: word.place,
                    width: word.width as u32,
                    word,
                });
            }
        }
        cells
    }
}

/// The tiles seen so far. A board is a permutation, so repeats show where the next one starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// A bit for each number below 128.
    seen: u128,
    /// The written cells.
    pub cells: usize,
    pub blanks: usize,
}

impl Tally {
    pub fn of(cells: &[Cell]) -> Self {
        let mut tally = Self::default();
        for cell in cells.iter().filter(|cell| !cell.is_empty()) {
            tally.cells += 1;
            if let Kind::Tile(tile @ ..128) = cell.kind {
                tally.seen |= 1 << tile;
                tally.blanks += usize::from(tile == 0);
            }
        }
        tally
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            seen: self.seen | other.seen,
            cells: self.cells + other.cells,
            blanks: self.blanks + other.blanks,
        }
    }

    /// How many of `other`'s tiles have been seen.
    pub fn repeats(self, other: Self) -> usize {
        (self.seen & other.seen).count_ones() as usize
    }

    /// How many cells are repeated, unreadable or too high for a board of this many.
    pub fn faults(self) -> usize {
        let in_range = self.seen << (127 - self.cells.min(127));
        self.cells.saturating_sub(in_range.count_ones() as usize)
    }

    /// True of a board with a slip or two, and seldom of a date, a count or one row of a grid.
    pub fn looks_like_board(self) -> bool {
        self.cells >= 3 && self.faults() * 4 <= self.cells
    }
}
