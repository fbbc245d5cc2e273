//! Words → cells, in each of the ways to spell them.

use std::ops::Range;

use super::gap::Offset;
use super::word::{Word, is_hex, is_packable, tile_of};
use crate::error::Place;

/// More cells than a board can have, so that one that is too large is refused as a whole.
pub(super) const MAX_CELLS: usize = 256;

/// A word, or the part of one that stands for a cell.
#[derive(Clone)]
pub(super) struct Cell<'a> {
    /// The blank is 0.
    pub tile: Option<u32>,
    pub text: &'a str,
    pub place: Place,
    /// As those of a [`Word`].
    pub span: Range<Offset>,
    pub room: Range<Offset>,
    pub starts_row: bool,
}

impl Cell<'_> {
    /// A lone letter, such as the `e` of `1 2 e`, is the blank if nothing else is.
    pub fn is_letter(&self) -> bool {
        self.tile.is_none() && matches!(self.text.as_bytes(), [c] if c.is_ascii_alphabetic())
    }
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
        let suits = |spelling, text: &str| match spelling {
            Self::Plain => true,
            Self::Hyphens => text.contains('-'),
            Self::Packed => is_packable(text),
            Self::Hex => is_hex(text) && text.bytes().any(|c| c.is_ascii_alphabetic()),
        };
        let all = [Self::Plain, Self::Hyphens, Self::Packed, Self::Hex].into_iter();
        all.filter(move |&spelling| words.iter().take(4).any(|word| suits(spelling, &word.text)))
    }

    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Hex)
    }

    /// Adds the cells of a word.
    pub fn spell<'a>(self, word: &'a Word, cells: &mut Vec<Cell<'a>>) {
        let text = word.text.as_str();
        let mut add = |at: usize, part: &'a str| {
            let hex = u32::from_str_radix(part, 16).ok().filter(|_| self == Self::Hex);
            let column = word.place.column + text[..at].chars().count() as u32;
            let end = Offset { column: column + part.chars().count() as u32, ..word.span.end };
            cells.push(Cell {
                tile: hex.filter(|_| part.len() == 1).or_else(|| tile_of(part)),
                text: part,
                place: Place { column, ..word.place },
                span: Offset { column, ..word.span.start }..end,
                room: word.room.clone(),
                starts_row: false,
            });
        };
        // A hyphen at the start of a number is a minus sign.
        let is_negative = text.starts_with('-') && text != "-";
        if self.is_packed() && is_packable(text) {
            text.char_indices().for_each(|(at, c)| add(at, &text[at..at + c.len_utf8()]));
        } else if self == Self::Hyphens && !is_negative {
            let mut at = 0;
            for part in text.split('-') {
                if !part.is_empty() {
                    add(at, part);
                }
                at += part.len() + 1;
            }
        } else {
            add(0, text);
        }
    }
}

pub(super) fn rows_of<'a, 'b>(cells: &'b [Cell<'a>]) -> Vec<&'b [Cell<'a>]> {
    cells.chunk_by(|_, next| !next.starts_row).collect()
}

/// How many different tiles of a board with `count` cells there are among these.
pub(super) fn tiles_among(cells: &[Cell], count: usize) -> usize {
    let mut seen = [false; MAX_CELLS];
    for tile in cells.iter().filter_map(|cell| cell.tile.or(cell.is_letter().then_some(0))) {
        // The number of cells is a way to write the blank.
        let tile = if tile as usize == count { 0 } else { tile as usize };
        if tile < count.min(MAX_CELLS) {
            seen[tile] = true;
        }
    }
    seen.iter().take(count).filter(|&&is_seen| is_seen).count()
}
