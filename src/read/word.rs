//! The words that boards are made of, and what one can stand for: a cell, several cells, or prose.

use std::ops::Range;

use super::{gap::Offset, label::Role};
use crate::{Error, NamedGoal, Size, error::Place};

/// The word for a cell that is quotes round nothing.
pub(super) const EMPTY_QUOTES: &str = "\"\"";

/// A word that may be a part of a board, and what the text round it says.
#[derive(Clone, Default)]
pub(super) struct Word {
    pub text: String,
    pub kind: Kind,
    pub place: Place,
    pub before: Break,
    pub starts_line: bool,
    /// Where it lies across its row, and how far it could reach without meeting a neighbour.
    pub span: Range<Offset>,
    pub room: Range<Offset>,
    /// Prose touches its row, whose numbers may therefore be about something else: `nodes: 1203`.
    pub in_prose: bool,
    /// It is, or it follows, a `#` that may be either the blank or the start of a comment.
    pub in_comment: bool,
    /// What the label before it says. Only the first word after a label has this.
    pub role: Option<Role>,
    /// The size that the prose gives, as in `"rows": 2, "cols": 8`.
    pub stated: Option<Size>,
    /// Where the outermost bracket round it opens.
    pub bracket: Option<Place>,
    /// Which `{"key": …}` record it is in, counting from 1.
    pub record: u32,
}

impl Word {
    /// Whether a board that has the word before this one can go on into it.
    pub fn can_continue(&self) -> bool {
        self.kind == Kind::Cell && self.before < Break::Boundary
    }

    pub fn starts_row(&self) -> bool {
        self.before > Break::Space
    }

    /// Whether it starts a line that has no prose round it, as a count or a size does.
    pub fn is_bare(&self) -> bool {
        self.starts_line && !self.in_prose
    }

    /// Whether it could give a board's size by itself, as `3` and `3x4` can.
    pub fn is_size(&self) -> bool {
        let is_side = |side| Size::new(side, side).is_ok();
        self.is_bare() && (self.text.parse().is_ok_and(is_side) || size_in(&self.text).is_some())
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Cell,
    /// A whole line that has no cells.
    Title,
    /// A goal's name, as in `goal: spiral`.
    Goal(NamedGoal),
    /// A line or a row that is over its limit.
    TooLarge(Error),
}

/// What lies between a word and the one before it, from the weakest break to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    #[default]
    Space,
    Line,
    EmptyLine,
    /// A bracket, a slash or a quote.
    Mark,
    /// A label, a title or an arrow. No board runs across it.
    Boundary,
}

/// The first word, and those after it for as long as they pass the test.
pub(super) fn first_run(words: &[Word], test: fn(&Word) -> bool) -> &[Word] {
    &words[..1 + words[1..].iter().take_while(|word| test(word)).count()]
}

pub(super) fn first_row(words: &[Word]) -> &[Word] {
    first_run(words, |word| !word.starts_row())
}

pub(super) fn first_line(words: &[Word]) -> &[Word] {
    first_run(words, |word| !word.starts_line)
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
    const NAMES: [&str; 10] =
        [EMPTY_QUOTES, "-1", "none", "null", "nil", "nan", "blank", "empty", "空格", "空白"];
    let is_name = |name: &str| name.eq_ignore_ascii_case(word);
    whole_number(word).or_else(|| {
        let is_symbol = word.chars().all(|c| is_blank_symbol(c) && word.starts_with(c));
        (is_symbol || NAMES.into_iter().any(is_name)).then_some(0)
    })
}

fn is_blank_symbol(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'b' | 'B' | '_' | '.' | '*' | '-' | '#' | '□' | '空')
}

/// `17`, and also `017`, `17.`, `17.0` and `1.70e+01`, as spreadsheets and NumPy write it.
fn whole_number(word: &str) -> Option<u32> {
    let (word, shift) = match word.as_bytes() {
        [mantissa @ .., b'e' | b'E', b'+', b'0', power @ (b'0' | b'1')] => (mantissa, power - b'0'),
        digits => (digits, 0),
    };
    // A point further on is the blank of a packed board, as in `12345678.`.
    let point = word.iter().take(3).position(|&c| c == b'.').unwrap_or(word.len());
    let (whole, mut fraction) = (&word[..point], word.iter().skip(point + 1));
    // An exponent of 1 moves one digit across the point.
    let shifted = (shift == 1).then(|| fraction.next().unwrap_or(&b'0'));
    let number = whole.iter().chain(shifted).try_fold(0u32, |number, &digit| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    });
    number.filter(|_| !whole.is_empty() && fraction.all(|&digit| digit == b'0'))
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
    // A whole board may also have one slip.
    let others = usize::from(word.contains(is_blank_symbol)) + usize::from(width > 4);
    matches!(width, 4 | 15..=17) && digits + others >= width
}

/// Whether a word could be several cells, one a character, such as `13x`. `10.0` is a number.
pub(super) fn is_packable(word: &str) -> bool {
    let (width, digits) = (word.chars().count(), count(word, char::is_ascii_digit));
    let is_decimal = digits < width && word.contains('0') && whole_number(word).is_some();
    let is_dense = digits * 2 >= width && count(word, |&c| c == '-') < 2;
    width > 1 && !is_decimal && (is_dense || is_hex(word))
}

/// Whether a word is packable and too long to be a tile's number.
pub(super) fn is_packed(word: &str) -> bool {
    word.chars().count() > 2 && word != "100" && is_packable(word)
}

/// Whether a word is long and has hardly a character twice, as a whole packed board has.
pub(super) fn is_packed_board(word: &str) -> bool {
    let repeats = word.char_indices().filter(|&(at, c)| word[..at].contains(c));
    word.len() >= 6 && repeats.take(2).count() < 2 && is_packable(word)
}

/// Whether a word is language rather than a mistyped tile. A Chinese character is two letters.
pub(super) fn is_prose(word: &str) -> bool {
    let weight = |c| match c {
        '空' => 0,
        '\u{3040}'.. => 2,
        'a'..='z' | 'A'..='Z' | '\u{c0}'..'\u{2000}' => 1,
        _ => 0,
    };
    let letters: usize = word.chars().map(weight).sum();
    letters >= 2
        && letters * 2 > count(word, char::is_ascii_digit)
        && tile_of(word).is_none()
        && !is_hex(word)
}
