//! Words become cells, in each of the ways to spell a board.

use super::gap::Gap;
use super::word::{Break, Word, first_run, is_hex, is_packable, tile_of};
use crate::error::Place;

/// No board that is written as one word is longer, so a longer word is not taken apart.
const MAX_JOINED_BYTES: usize = 400;

/// A word, or the part of one that stands for a cell.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// The blank is 0.
    pub tile: Option<u32>,
    pub text: &'a str,
    pub place: Place,
    /// These three are as in a [`Word`].
    pub before: Break,
    pub gap: Gap,
    pub tail: Gap,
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
    /// `1,3,0_4,2,5_7,8,6`
    Underscores,
    /// `13x_425_786`
    PackedUnderscores,
}

/// A set of spellings. Each word keeps those that would take it apart, since it is tried often.
#[derive(Clone, Copy, Default)]
pub(super) struct Spellings(u8);

impl Spellings {
    pub fn of(text: &str) -> Self {
        let suits = |spelling: &Spelling| match spelling {
            _ if text.len() > MAX_JOINED_BYTES => false,
            Spelling::Plain => false,
            Spelling::Hyphens => text.contains('-'),
            _ if text.len() == 1 => false,
            Spelling::Packed => is_packable(text),
            Spelling::Hex => text.bytes().any(|c| c.is_ascii_alphabetic()) && is_hex(text),
            Spelling::Underscores => text.len() > 2 && text.contains('_'),
            // `1234_5670` is a mistyped 8-puzzle more often than it is two rows.
            Spelling::PackedUnderscores => text.matches('_').count() > usize::from(text.len() == 9),
        };
        Self(Spelling::ALL.into_iter().filter(suits).map(|it| 1 << it as u8).sum())
    }
}

impl Spelling {
    const ALL: [Self; 6] = [
        Self::Plain,
        Self::Packed,
        Self::Hex,
        Self::Hyphens,
        Self::Underscores,
        Self::PackedUnderscores,
    ];

    /// The spellings that are worth trying on a board that begins with these words.
    pub fn of(words: &[Word]) -> impl Iterator<Item = Self> {
        let words = first_run(&words[..words.len().min(10)], Word::can_continue);
        let set = words.iter().fold(1 << Self::Plain as u8, |set, word| set | word.spellings.0);
        Self::ALL.into_iter().filter(move |&spelling| set & 1 << spelling as u8 != 0)
    }

    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Hex | Self::PackedUnderscores)
    }

    pub fn cells(self, words: &[Word]) -> Vec<Cell<'_>> {
        let mut cells = Vec::with_capacity(words.len());
        words.iter().for_each(|word| self.spell(word, &mut cells));
        cells
    }

    /// Adds the cells of a word.
    pub fn spell<'a>(self, word: &'a Word, cells: &mut Vec<Cell<'a>>) {
        let text = word.text();
        let Word { tile, mut place, mut before, mut gap, tail, .. } = *word;
        if self == Self::Plain
            || word.spellings.0 == 0 && tile > Some(0)
            || text.len() > MAX_JOINED_BYTES
        {
            return cells.push(Cell { tile, text, place, before, gap, tail });
        }
        let is_spaced_hyphen = text == "-" && !word.starts_row() && word.gap.separators == 0;
        let (joiner, joint) = match self {
            // A hyphen at the start of a number is a minus sign.
            Self::Hyphens if is_spaced_hyphen || text.rfind('-') > Some(0) => {
                (Some('-'), Break::Space)
            }
            Self::Underscores | Self::PackedUnderscores if !text.split('_').any(str::is_empty) => {
                (Some('_'), Break::Mark)
            }
            _ => (None, Break::None),
        };

        for part in text.split(|c| Some(c) == joiner) {
            let is_packed = self.is_packed() && is_packable(part);
            for text in part.split_inclusive(|_| is_packed) {
                let is_hex_digit = self == Self::Hex && text.len() == 1;
                let hex = is_hex_digit.then(|| u32::from_str_radix(text, 16).ok()).flatten();
                let tile = hex.or_else(|| tile_of(text));
                cells.push(Cell { tile, text, place, before, gap, tail });
                place.column += text.chars().count() as u32;
                (before, gap) = (Break::None, Gap::default());
            }
            place.column += 1;
            (before, gap.separators) = (joint, u8::from(joint == Break::Space));
        }
    }
}

/// A set of tiles. Numbers too large for any board are left out.
#[derive(Clone, Copy, Default)]
pub(super) struct Tiles(u128);

impl Tiles {
    pub fn of(cells: &[Cell]) -> Self {
        let mut tiles = Self::default();
        tiles.extend(cells);
        tiles
    }

    pub fn extend(&mut self, cells: &[Cell]) {
        for tile in cells.iter().filter_map(|cell| cell.tile) {
            self.insert(tile);
        }
    }

    /// Adds a tile, and says whether it is new.
    pub fn insert(&mut self, tile: u32) -> bool {
        let before = self.0;
        self.0 |= 1u128.checked_shl(tile).unwrap_or(0);
        self.0 != before
    }

    /// How many of them are from `low` up to, but not including, `high`.
    pub fn count(self, low: usize, high: usize) -> usize {
        let from = |tile: usize| self.0.checked_shr(tile as u32).unwrap_or(0).count_ones();
        from(low).saturating_sub(from(high)) as usize
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
