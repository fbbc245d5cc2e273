//! Words become cells, in each of the ways to spell a board.

use super::lexeme::{is_packable, tile_of};
use super::spelling::{MAX_JOINED_BYTES, Spelling};
use super::word::{Break, Gap, Word, first_line, first_run, rows_of};
use crate::error::Place;

/// A word, or the part of one that stands for a cell.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// The tile, with 0 for the blank, or `None` if the text is no tile.
    pub tile: Option<u32>,
    pub text: &'a str,
    pub place: Place,
    /// This and the two gaps mean the same as in a [`Word`].
    pub before: Break,
    pub gap: Gap,
    pub gap_after: Gap,
}

impl Cell<'_> {
    /// A lone letter, such as the `e` of `1 2 e`, is the blank if nothing else is.
    pub fn is_letter(&self) -> bool {
        self.tile.is_none() && matches!(self.text.as_bytes(), [c] if c.is_ascii_alphabetic())
    }
}

impl Spelling {
    /// The spellings that are worth trying on a board that begins with these words: the plain one,
    /// and any that would take one of the first ten words apart.
    pub fn of(words: &[Word]) -> impl Iterator<Item = Self> {
        let words = first_run(&words[..words.len().min(10)], Word::can_continue);
        let set = words.iter().fold(1 << Self::Plain as u8, |set, word| set | word.spellings.0);
        Self::ALL.into_iter().filter(move |&spelling| set & 1 << spelling as u8 != 0)
    }

    pub fn cells(self, words: &[Word]) -> Vec<Cell<'_>> {
        let mut cells = Vec::with_capacity(words.len());
        words.iter().for_each(|word| self.spell(word, &mut cells));
        cells
    }

    /// Whether the spelling holds for all of these words and their cells. A few hyphens among other
    /// separators are slips, minus signs or blanks, and one long cell among packed ones is a slip.
    pub fn is_uniform(self, words: &[Word], cells: &[Cell]) -> bool {
        match self {
            Self::Hyphens => {
                // Only the hyphens between two cells of a row count.
                let text = |row: &[Word]| {
                    String::from_iter(row.iter().map(Word::text).filter(|&it| it != "-1"))
                };
                let hyphens =
                    rows_of(words).map(|row| text(row).trim_matches('-').matches('-').count());
                let gaps = cells.iter().skip(1).filter(|cell| cell.before == Break::Space).count();
                3 * hyphens.sum::<usize>() >= 2 * gaps.max(1)
            }
            Self::Underscores => first_line(words).len() == words.len(),
            Self::PackedUnderscores if words.len() > 1 => false,
            _ => !self.is_packed() || cells.iter().all(|cell| cell.text.chars().count() == 1),
        }
    }

    /// Adds the cells that a word stands for in this spelling.
    pub fn spell<'a>(self, word: &'a Word, cells: &mut Vec<Cell<'a>>) {
        let text = word.text();
        let Word { tile, mut place, mut before, mut gap, gap_after, .. } = *word;
        if self == Self::Plain
            || word.spellings.0 == 0 && tile > Some(0)
            || text.len() > MAX_JOINED_BYTES
        {
            return cells.push(Cell { tile, text, place, before, gap, gap_after });
        }
        let is_spaced_hyphen = text == "-" && !word.starts_row() && word.gap.separators == 0;
        // The `joiner` is the character at which the word is cut, and the `joint` is the break that
        // it stands for: a hyphen parts two cells, and an underscore two rows.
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
                cells.push(Cell { tile, text, place, before, gap, gap_after });
                place.column += text.chars().count() as u32;
                (before, gap) = (Break::None, Gap::default());
            }
            place.column += 1;
            (before, gap.separators) = (joint, u8::from(joint == Break::Space));
        }
    }
}

/// A set of tiles, with a bit for each. Numbers too large for any board are left out.
#[derive(Clone, Copy, Default, PartialEq)]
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

    /// How many tiles of the set lie in `low..high`.
    pub fn count(self, low: usize, high: usize) -> usize {
        let from = |tile: usize| self.0.checked_shr(tile as u32).unwrap_or(0).count_ones();
        from(low).saturating_sub(from(high)) as usize
    }

    pub fn without_blank(self) -> Self {
        Self(self.0 & !1)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
