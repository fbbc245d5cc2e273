//! A run of words, and the cells that it can be read as.

use std::sync::Arc;

use super::word::{Kind, Role, Word, is_blank_symbol, whole_number};
use crate::{
    Error, Size,
    error::{Place, excerpt_of},
};

/// What lies between a row and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Before {
    #[default]
    Nothing,
    EmptyLine,
    /// A label, a title, an arrow or `[[`: no board runs across it.
    Boundary,
}

/// A row of a grid, a whole flat list, or something beside a board, such as its size or title.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// The whole of its line, or of its first if it has a line for each cell.
    pub chars: Arc<Vec<char>>,
    pub line: u32,
    /// None for a line that is over the limit.
    pub words: Vec<Word>,
    /// The columns between its opening and closing marks, which show a gap at either end.
    pub span: (u32, u32),
    pub before: Before,
    pub role: Option<Role>,
    /// Its line has prose too, so it may be no part of a board.
    pub in_prose: bool,
    /// Prose that was left out of its line.
    pub remark: Option<Word>,
    /// Its line has other rows.
    pub shares_line: bool,
    /// Its line leaves a bracket open.
    pub wraps: bool,
}

/// Whether `13` is one cell or two.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Packing {
    Never,
    /// Two in a row of one word, or of two words with a gap between them.
    Decimal,
    /// As `Decimal`, but a word of 4 or 16 is hexadecimal, so its `b` is 11 and not the blank.
    Hex,
    Always,
}

impl Packing {
    /// From a board's first two rows: one of them is full, so the two settle it.
    pub fn of(first: &Row, second: Option<&Row>) -> Self {
        let is_packed = match (first.lone_word(), second.unwrap_or(first).lone_word()) {
            (Some(first), Some(second)) => first.packable || second.packable,
            (Some(word), None) | (None, Some(word)) => word.is_packed(),
            (None, None) => false,
        };
        if is_packed { Self::Hex } else { Self::Never }
    }
}

impl Row {
    /// The first few words that are written, as empty cells are not.
    fn opening(&self) -> [Option<Word>; 4] {
        let mut opening = [None; 4];
        for (slot, word) in
            opening.iter_mut().zip(self.words.iter().filter(|word| !word.is_empty()))
        {
            *slot = Some(*word);
        }
        opening
    }

    pub fn lone_word(&self) -> Option<Word> {
        let [first, second, ..] = self.opening();
        first.filter(|_| second.is_none())
    }

    pub fn place(&self) -> Place {
        self.opening()[0].map_or(Place { line: self.line, column: 1 }, |word| word.place)
    }

    pub fn has_tiles(&self) -> bool {
        self.words.iter().any(|word| word.has_tiles)
    }

    /// The text of some of its words, for a message.
    pub fn quote(&self, words: &[Word]) -> String {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { return String::new() };
        let width = last.place.column.saturating_sub(first.place.column) as usize + last.width;
        excerpt_of(Word { width, ..*first }.chars(&self.chars))
    }

    pub fn as_size(&self) -> Option<Size> {
        self.as_size_line()?.ok()
    }

    /// What it would say as a size line: `3 4`, `3x4` or `3 x 4`.
    pub fn as_size_line(&self) -> Option<Result<Size, Error>> {
        let is_times = |c: char| matches!(c, 'x' | 'X' | '*');
        let (rows, cols) = match self.opening() {
            [Some(word), None, ..] => {
                let chars = word.chars(&self.chars);
                let times = chars.iter().position(|&c| is_times(c))?;
                (whole_number(&chars[..times])?, whole_number(&chars[times + 1..])?)
            }
            [Some(_), Some(times), Some(_), _] if !is_times(times.initial) => return None,
            [Some(rows), Some(cols), None, _] | [Some(rows), _, Some(cols), None] => {
                let (Kind::Tile(rows @ 1..), Kind::Tile(cols @ 1..)) = (rows.kind, cols.kind)
                else {
                    return None;
                };
                (rows, cols)
            }
            _ => return None,
        };
        Some(Size::new(rows as usize, cols as usize))
    }

    pub fn cells(&self, packing: Packing) -> Vec<Word> {
        if packing == Packing::Never || packing != Packing::Always && self.opening()[2].is_some() {
            return self.words.clone();
        }
        let mut cells = Vec::with_capacity(16);
        for &word in self.words.iter().filter(|word| !word.is_empty()) {
            if !word.packable {
                cells.push(word);
                continue;
            }
            let is_hex = packing == Packing::Hex && matches!(word.width, 4 | 15..=17);
            for (&c, column) in word.chars(&self.chars).iter().zip(word.place.column..) {
                let kind = match c.to_digit(if is_hex { 16 } else { 10 }) {
                    Some(tile) => Kind::Tile(tile),
                    None if is_blank_symbol(c) => Kind::Tile(0),
                    None => Kind::Stray,
                };
                cells.push(Word { kind, place: Place { column, ..word.place }, width: 1, ..word });
            }
        }
        cells
    }
}
