//! The words that boards are made of, and what one can stand for: a cell, several cells, or prose.

use std::{ops::Range, sync::Arc};

use super::{cell::Spellings, gap::Gap, label::Role};
use crate::{NamedGoal, Size, error::Place};

/// A word that may be a part of a board, and what the text round it says.
#[derive(Clone, Default)]
pub(super) struct Word {
    pub kind: Kind,
    /// The whole line, which all of its words share, and the bytes that this one has in it.
    pub line: Arc<str>,
    pub bytes: Range<u32>,
    /// The tile that it is as one cell, and the ways in which it may be several.
    pub tile: Option<u32>,
    pub spellings: Spellings,
    pub place: Place,
    pub before: Break,
    pub starts_line: bool,
    /// The room before it and, if it ends its row, the room after it.
    pub gap: Gap,
    pub tail: Gap,
    pub setting: Setting,
    /// It is in a comment that has no prose, and that may therefore be a part of a board.
    pub in_comment: bool,
    /// What its label says. Only one word of a labelled board has this.
    pub role: Option<Role>,
    /// The size that the prose gives, as in `"rows": 2, "cols": 8`.
    pub stated: Option<Size>,
    /// Which outermost bracket it is in, counting from 1, or 0 outside brackets.
    pub bracket: u16,
    /// Which `{"key": …}` record it is in, counting from 1, or 0 before the first.
    pub record: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Cell,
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

/// How a word's row stands among prose.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Setting {
    /// Its line has no prose.
    #[default]
    Bare,
    /// It may be about anything: `Homework 2013`, `nodes: 1203`.
    Sentence,
    /// Brackets or a colon set it apart: `x = [1, 2, 3, 0]`.
    Apart,
    /// It is said to be a board: `goal: 1230`, `board = 1230`.
    Labelled,
}

impl Word {
    pub fn text(&self) -> &str {
        &self.line[self.bytes.start as usize..self.bytes.end as usize]
    }

    pub fn width(&self) -> usize {
        self.text().chars().count()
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

/// The rows and columns in `3 4`, `3, 4`, `3x4` or `3 x 4`.
pub(super) fn sides(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '*', ',']).or(text.split_once(' '))?;
    Some((rows.trim_ascii().parse().ok()?, cols.trim_ascii().parse().ok()?))
}

pub(super) fn size_in(text: &str) -> Option<Size> {
    sides(text).and_then(|(rows, cols)| Size::new(rows, cols).ok())
}

/// The tile that a word is as one cell. Each way to write the blank is 0.
pub(super) fn tile_of(word: &str) -> Option<u32> {
    const NAMES: [&str; 9] = ["-1", "none", "null", "nil", "nan", "blank", "empty", "空格", "空白"];
    whole_number(word).or_else(|| {
        let is_symbol = word.chars().all(|c| is_blank_symbol(c) && word.starts_with(c));
        let is_name = NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
        // The only cells that begin so are empty quotes, and LaTeX's symbols such as `\square`.
        (is_symbol || is_name || word.starts_with(['"', '\'', '\\'])).then_some(0)
    })
}

fn is_blank_symbol(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'b' | 'B' | '_' | '.' | '*' | '-' | '#' | '□' | '空')
}

/// `17`, and also `017`, `17.`, `17.0` and `1.70e+01`, as spreadsheets and NumPy write it.
fn whole_number(word: &str) -> Option<u32> {
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // A point further on is the blank of a packed board, as in `12345678.`.
    let is_decimal = || word.bytes().take(3).any(|c| c == b'.') || word.contains("+0");
    let decimal = || word.parse().ok().filter(|&it: &f64| it.fract() == 0.0 && it < 1000.0);
    word.parse().ok().or_else(|| is_decimal().then(decimal)?.map(|number| number as u32))
}

fn count(word: &str, test: fn(&char) -> bool) -> usize {
    word.chars().filter(test).count()
}

/// As `str::starts_with`, but in either case.
pub(super) fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

pub(super) fn has_digit(word: &str) -> bool {
    word.bytes().any(|c| c.is_ascii_digit())
}

/// Whether a word could be a row or the whole of a 15-puzzle in hexadecimal, such as `9a7b`.
pub(super) fn is_hex(word: &str) -> bool {
    let (width, digits) = (word.chars().count(), count(word, char::is_ascii_hexdigit));
    // With a digit among them, one character may be mistyped. So may one of a whole board's.
    let others = usize::from(word.contains(|c: char| is_blank_symbol(c) && !c.is_ascii_hexdigit()))
        + usize::from(width > 14 || has_digit(word));
    width > 2 && digits + others >= width && (width < 5 || has_digit(word))
}

/// Whether a word could be several cells, one a character, such as `13x`. `10.0` is a number.
pub(super) fn is_packable(word: &str) -> bool {
    let (width, digits) = (word.chars().count(), count(word, char::is_ascii_digit));
    let is_whole = || word.contains('0') && whole_number(word).is_some();
    let is_decimal = digits < width && (word.starts_with("0.") || word.contains('+') || is_whole());
    let is_dense = digits * 2 >= width && count(word, |&c| c == '-') < 2;
    width > 1 && !is_decimal && (is_dense || is_hex(word))
}

/// Whether a word is packable and too long to be a tile's number.
pub(super) fn is_packed(word: &str) -> bool {
    word.chars().count() > 2 && word != "100" && is_packable(word)
}

/// Whether a word is language rather than a mistyped tile. A Chinese character is two letters.
pub(super) fn is_prose(word: &str) -> bool {
    let has_digits = has_digit(word);
    let weight = |c| match c {
        '空' => 0,
        'x' | 'X' | 'b' | 'B' if has_digits => 0,
        '\u{3040}'.. => 2,
        'a'..='z' | 'A'..='Z' | '\u{c0}'..'\u{2000}' => 1,
        _ => 0,
    };
    let letters: usize = word.chars().map(weight).sum();
    let is_date = matches!(word.as_bytes(), [b'2', b'0', b'0'..=b'9', _, b'-', _, _, b'-', _, _]);
    is_date
        || letters >= 2
            && letters * 2 > count(word, char::is_ascii_digit)
            && tile_of(word).is_none()
            && !is_hex(word)
}
