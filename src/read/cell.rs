//! Words → cells, in each of the ways to spell them.

use super::word::{Word, is_hex, is_packable, is_packed, tile_of};
use crate::error::Place;

/// More cells than a board can have, so that one that is too large is refused as a whole.
pub(super) const MAX_CELLS: usize = 256;

/// A word, or the part of one that stands for a cell.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// The blank is 0.
    pub tile: Option<u32>,
    pub text: &'a str,
    pub place: Place,
    /// As those of a [`Word`].
    pub extent: (u32, u32),
    pub room: (u32, u32),
    pub starts_row: bool,
}

/// How words stand for cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `1 3 0`
    Plain,
    /// `1-3-0`
    Hyphens,
    /// `130`
    Packed,
    /// `9a7b`, where `b` is 11 and not the blank.
    Hex,
}

impl Spelling {
    /// The spellings that are worth trying on a board that begins with these words.
    pub fn of(words: &[Word]) -> impl Iterator<Item = Self> {
        let any = |count, test: fn(&str) -> bool| words.iter().take(count).any(|it| test(&it.text));
        let all = [
            (Self::Plain, true),
            (Self::Hyphens, any(2, |text| text.contains('-'))),
            // A packed row may begin with one cell and a gap.
            (Self::Packed, any(3, is_packed) || any(2, is_packable)),
            (
                Self::Hex,
                any(4, |text| is_hex(text) && text.contains(|c: char| c.is_ascii_alphabetic())),
            ),
        ];
        all.into_iter().filter_map(|(spelling, applies)| applies.then_some(spelling))
    }

    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Hex)
    }

    /// Adds the cells of a word.
    pub fn spell<'a>(self, word: &'a Word, cells: &mut Vec<Cell<'a>>) {
        let text = word.text.as_str();
        let mut add = |at: usize, part: &'a str| {
            let offset = text[..at].chars().count() as u32;
            let is_last = at + part.len() == text.len();
            let digit =
                u32::from_str_radix(part, 16).ok().filter(|_| self == Self::Hex && part.len() == 1);
            let left = word.extent.0 + offset;
            cells.push(Cell {
                tile: digit.or_else(|| tile_of(part)),
                text: part,
                place: Place { column: word.place.column + offset, ..word.place },
                extent: (left, if is_last { word.extent.1 } else { left + 1 }),
                room: word.room,
                starts_row: false,
            });
        };
        if self.is_packed() && is_packable(text) {
            text.char_indices().for_each(|(at, c)| add(at, &text[at..at + c.len_utf8()]));
        } else if self == Self::Hyphens && (text == "-" || !text.starts_with('-')) {
            // A hyphen at the start of a word is a minus sign.
            let starts = [0].into_iter().chain(text.match_indices('-').map(|(at, _)| at + 1));
            starts
                .zip(text.split('-'))
                .filter(|(_, part)| !part.is_empty())
                .for_each(|(at, part)| add(at, part));
        } else {
            add(0, text);
        }
    }
}

pub(super) fn rows_of<'a, 'b>(cells: &'b [Cell<'a>]) -> impl Iterator<Item = &'b [Cell<'a>]> {
    cells.chunk_by(|_, next| !next.starts_row)
}

/// How many different tiles of a board with `count` cells there are among these.
pub(super) fn tiles_among(cells: &[Cell], count: usize) -> usize {
    let mut seen = [0u64; MAX_CELLS / 64];
    for tile in cells.iter().filter_map(|cell| cell.tile.or_else(|| is_letter(cell).then_some(0))) {
        let tile = if tile as usize == count { 0 } else { tile as usize };
        if tile < count.min(MAX_CELLS) {
            seen[tile / 64] |= 1 << (tile % 64);
        }
    }
    seen.iter().map(|bits| bits.count_ones() as usize).sum()
}

pub(super) fn is_letter(cell: &Cell) -> bool {
    matches!(cell.text.as_bytes(), [c] if c.is_ascii_alphabetic())
}
