//! The words that boards are made of, each with what stands round it.

use std::{ops::Range, sync::Arc};

use super::{label::Role, lexeme::has_digit, spelling::Spellings};
use crate::{NamedGoal, Size, error::Place};

/// A word that may be a part of a board, and what the text round it says.
#[derive(Clone, Default)]
pub(super) struct Word {
    pub kind: Kind,
    /// The whole line, which all of its words share, and the bytes that this one has in it.
    pub line: Arc<str>,
    pub bytes: Range<u32>,
    /// The tile that the word is when it is read as one cell.
    pub tile: Option<u32>,
    /// The ways in which it could be read as several cells.
    pub spellings: Spellings,
    pub place: Place,
    /// What parts the word from the one before it.
    pub before: Break,
    pub starts_line: bool,
    /// The room before the word.
    pub gap: Gap,
    /// The room after the word, if it ends its row. A blank that is written as nothing may be there.
    pub gap_after: Gap,
    pub setting: Setting,
    /// Whether the word is in a comment that has no prose. That may be no comment at all: `# 1 3`
    /// is also a row whose blank is `#`.
    pub in_comment: bool,
    /// Whether debris lies between it and the word before or after it.
    pub beside_debris: bool,
    /// Whether a label calls the board a start or a goal. Only one word of a labelled board has
    /// this.
    pub role: Option<Role>,
    /// The size that the prose gives, as in `"rows": 2, "cols": 8`.
    pub stated_size: Option<Size>,
    /// Which outermost bracket it is in, counting from 1, or 0 outside brackets.
    pub bracket: u16,
    /// Which `{"key": …}` record it is in, counting from 1, or 0 before the first.
    pub record: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Cell,
    /// A whole line that the short cut of `plain.rs` can read.
    PlainBoard,
    /// A whole line of prose.
    Title,
    /// A goal's name, as in `goal: spiral`.
    Goal(NamedGoal),
    /// A label with neither a board nor a name after it, as in `goal: spirall`.
    BadLabel,
    /// A line that is over the limit.
    TooLong,
}

/// What lies between a cell and the one before it, from the weakest break to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    /// Nothing: both are in one packed word.
    #[default]
    None,
    Space,
    Line,
    EmptyLine,
    /// A bracket, a slash or a quote.
    Mark,
    /// Prose, an arrow or `]]`. No board runs across it.
    Boundary,
}

/// The room between two cells, or between a cell and an end of its row.
/// Of two gaps, the one with more separators is the wider, and only then do spaces count.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub separators: u8,
    pub spaces: u8,
}

/// How a word's row stands among prose.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Setting {
    /// The row's line has no prose.
    #[default]
    Bare,
    /// The row is part of a sentence, and may be about anything: `Homework 2013`, `nodes: 1203`.
    Sentence,
    /// Brackets or a colon set the row apart from the prose: `x = [1, 2, 3, 0]`.
    Apart,
    /// The prose calls the row a board: `goal: 1230`, `board = 1230`.
    Labelled,
}

impl Word {
    pub fn text(&self) -> &str {
        &self.line[self.bytes.start as usize..self.bytes.end as usize]
    }

    pub fn width(&self) -> usize {
        self.text().chars().count()
    }

    /// Whether it may be a packed 3×3 that a spreadsheet has taken for a number, and has written as
    /// `2.83E+08` or `283.164.705`.
    pub fn is_board_as_number(&self) -> bool {
        let text = self.text();
        let is_grouped = matches!(text.as_bytes(), [.., b'.', _, _, _, b'.', _, _, _])
            && text.len() <= 11
            && ('1'..='8').all(|tile| text.contains(tile));
        is_grouped || ["E+07", "E+08", "e+07", "e+08"].iter().any(|it| text.ends_with(it))
    }

    /// The number that it would be in a numbering: 123 for `123`, `123.` and `#123`.
    pub fn number(&self) -> Option<u32> {
        self.text().trim_start_matches('#').trim_end_matches('.').parse().ok()
    }

    pub fn is_cell(&self) -> bool {
        self.kind == Kind::Cell
    }

    /// Whether a board that has the word before this one can go on into it.
    pub fn can_continue(&self) -> bool {
        self.is_cell() && self.before < Break::Boundary
    }

    pub fn starts_row(&self) -> bool {
        self.before > Break::Space
    }

    /// Whether it is a title, or begins a row that prose or a label introduces.
    pub fn ends_block(&self) -> bool {
        let is_introduced = self.setting != Setting::Bare || self.role.is_some();
        !self.is_cell() || self.before == Break::Boundary && is_introduced
    }

    /// Whether a title is like `Level 2` or `Hard:`, and not like a bad board such as `junk`.
    pub fn is_like_heading(&self) -> bool {
        self.bracket > 0 || has_digit(self.text()) || self.text().contains(':')
    }

    /// Whether a comment, or what may be one, begins with it.
    pub fn starts_comment(&self) -> bool {
        self.in_comment && self.text().starts_with(['#', '%', '/'])
    }
}

/// The first word, and those after it for as long as they pass the test.
pub(super) fn first_run(words: &[Word], test: impl Fn(&Word) -> bool) -> &[Word] {
    let others = words.iter().skip(1).take_while(|word| test(word)).count();
    &words[..words.len().min(1 + others)]
}

pub(super) fn first_row(words: &[Word]) -> &[Word] {
    first_run(words, |word| !word.starts_row())
}

pub(super) fn first_line(words: &[Word]) -> &[Word] {
    first_run(words, |word| !word.starts_line)
}

pub(super) fn rows_of(words: &[Word]) -> impl DoubleEndedIterator<Item = &[Word]> {
    words.chunk_by(|_, next| !next.starts_row())
}
