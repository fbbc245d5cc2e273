//! One line → words and punctuation, with its comment cut off and each mark's meaning settled.

use std::ops::Range;

use super::word::{
    EMPTY_QUOTES, has_digit, is_hex, is_packable, is_packed, is_prose, starts_with, tile_of,
};
use super::{gap::only_one, label, lines::normalise};

/// What a token is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    /// A word that may be a part of a board.
    Cell,
    Prose,
    /// Ends a cell, so that two in a row hold an empty one.
    Separator,
    RowEnd,
    Open,
    Close,
    Arrow,
    /// `:` or `=`, which ends a label.
    Colon,
    // The rest of the line decides what these mean, so none is left in the end.
    Space,
    Tab,
    Semicolon,
    Quote,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub mark: Mark,
    /// Where it is in the line, in bytes.
    pub start: u32,
    pub end: u32,
    /// Where it starts in characters, from 1.
    pub column: u32,
}

/// A line, cut into tokens.
#[derive(Default)]
pub(super) struct Tokens {
    /// The line up to its comment.
    pub text: String,
    pub comment: String,
    pub list: Vec<Token>,
    pub has_prose: bool,
    /// The last `#` that may be either the blank or the start of a comment, as in `# 1 3`.
    pub doubtful_hash: Option<usize>,
}

impl Tokens {
    pub fn of(line: &str) -> Self {
        let mut tokens = Self { text: normalise(line), ..Self::default() };
        let comment = tokens.scan();
        let comment = tokens.hash_comment().unwrap_or(comment);
        tokens.comment = tokens.text.split_off(comment);
        tokens.list.retain_mut(|token| {
            // The comment may start inside a word, as in `130425786#the-easy-one`.
            if token.end as usize > comment {
                (token.mark, token.end) = (Mark::Cell, comment as u32);
            }
            token.start < token.end
        });
        tokens.settle_quotes();
        tokens.settle_separators();
        tokens.settle_slip();
        tokens.has_prose =
            tokens.list.iter().any(|it| matches!(it.mark, Mark::Prose | Mark::Colon));
        tokens.doubtful_hash = tokens.doubtful_hash();
        tokens
    }

    pub fn mark(&self, at: usize) -> Option<Mark> {
        self.list.get(at).map(|token| token.mark)
    }

    pub fn mark_before(&self, at: usize) -> Option<Mark> {
        self.mark(at.checked_sub(1)?)
    }

    /// Where a token starts, or where the line ends.
    pub fn column(&self, at: usize) -> u32 {
        self.list.get(at).map_or_else(|| self.text.chars().count() as u32 + 1, |it| it.column)
    }

    /// A token's text. Empty quotes of any kind are `""`, and a blank such as LaTeX's `\square` is `_`.
    pub fn word(&self, at: usize) -> &str {
        match self.text_of(at..at + 1) {
            word if self.list[at].mark == Mark::Cell && word.starts_with(['"', '\'']) => {
                EMPTY_QUOTES
            }
            word if self.list[at].mark == Mark::Cell && word.starts_with('\\') => "_",
            // With a 0 for the blank, the dot can only end a sentence.
            word if word.len() > 6 && word.contains('0') => word.trim_end_matches('.'),
            word => word,
        }
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &str {
        let tokens = &self.list[tokens];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.start as usize..last.end as usize])
    }

    /// Those of the tokens that are not separators.
    pub fn written(&self, tokens: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        tokens.filter(|&at| self.list[at].mark != Mark::Separator)
    }

    /// Whether one space beside this token is only padding, as in `start: 13 / 20`. In `[13 ]`,
    /// `"13 "` and `13 /425` it is a gap.
    pub fn is_padded(&self, at: usize) -> bool {
        let Some(token) = self.list.get(at) else { return false };
        match self.word(at) {
            "/" => {
                let (before, rest) = self.text.split_at(token.start as usize);
                before.ends_with(' ') && rest.starts_with("/ ")
            }
            word => !matches!(token.mark, Mark::Open | Mark::Close) && !"\"';".contains(word),
        }
    }

    /// Whether a token follows a board's name and its colon, as the 45 of `start: 45` does.
    pub fn is_after_board_name(&self, at: usize) -> bool {
        at >= 2 && self.list[at - 1].mark == Mark::Colon && label::is_board_name(self.word(at - 2))
    }

    /// Lists the tokens, and gives the place of a `//` or `%` comment or else of the line's end.
    fn scan(&mut self) -> usize {
        let (mut at, mut column) = (0, 1);
        loop {
            let rest = &self.text[at..];
            if rest.is_empty() || rest.starts_with('%') || rest.starts_with("//") {
                return at;
            }
            let (length, mark) = punctuation(rest).unwrap_or_else(|| word_at(rest));
            if mark != Mark::Space {
                self.list.push(Token { mark, start: at as u32, end: (at + length) as u32, column });
            }
            (at, column) = (at + length, column + rest[..length].chars().count() as u32);
        }
    }

    /// The place of a `#` that cannot be the blank, because of what follows it.
    fn hash_comment(&self) -> Option<usize> {
        (0..self.list.len()).find_map(|at| {
            let word = self.word(at);
            let hash = word.find('#').filter(|_| spreadsheet_error(word).is_none())?;
            let is_comment = match self.mark(at + 1).filter(|_| tile_of(word).is_some()) {
                // `#easy`
                None => is_prose(&word[hash..]) && !is_hex(word),
                // In `start: 1 2 3 # goal: …` the prose is the next board's label.
                Some(Mark::Prose) if at > 0 && self.mark(at + 2) == Some(Mark::Colon) => {
                    label::mentioned_in(self.word(at + 1)).is_none()
                }
                // `# easy`, and at the start of a line also `# ???` or `# [1, 2, 3, 0]`.
                Some(Mark::Cell) => at == 0 && !has_digit(self.word(at + 1)),
                Some(next) => next == Mark::Prose || next == Mark::Open && at == 0,
            };
            is_comment.then_some(self.list[at].start as usize + hash)
        })
    }

    /// A `#` is doubtful if cells follow it, unless it is clearly a cell itself, as in `[#, 1, 3]`.
    fn doubtful_hash(&self) -> Option<usize> {
        let last_cell = self.list.iter().rposition(|token| token.mark == Mark::Cell)?;
        (0..=last_cell).rfind(|&at| {
            let word = self.word(at);
            let has_cells = || if word == "#" { at < last_cell } else { is_packable(word) };
            let is_listed = self.mark_before(at) == Some(Mark::Open)
                || self.mark(at + 1) == Some(Mark::Separator);
            word.starts_with('#') && has_cells() && !is_listed
        })
    }

    /// Quotes round nothing are the blank, round one cell mean nothing, and otherwise hold a row.
    fn settle_quotes(&mut self) {
        let mut inside = false;
        for index in 0..self.list.len() {
            match &mut self.list[index..] {
                [open, ..] if open.mark != Mark::Quote => {}
                [open, close, ..] if !inside && close.mark == Mark::Quote => {
                    (open.mark, close.mark) = (Mark::Cell, Mark::Space);
                }
                // `"425"` is a row, and so is `"13 "`, whose space is the blank.
                [open, word, close, ..]
                    if !inside
                        && close.mark == Mark::Quote
                        && matches!(word.mark, Mark::Cell | Mark::Prose)
                        && !is_packed(&self.text[open.end as usize..close.start as usize]) =>
                {
                    (open.mark, close.mark) = (Mark::Space, Mark::Space);
                }
                [quote, ..] => (quote.mark, inside) = (Mark::RowEnd, !inside),
                [] => {}
            }
        }
        self.list.retain(|token| token.mark != Mark::Space);
    }

    /// `;` ends a row in `1 2; 3 0` but a cell in `1;2;3;0`. A tab is space beside another separator.
    fn settle_separators(&mut self) {
        // These count what parts one cell from the next, ignoring separators and tabs.
        let (mut spaces, mut semicolons) = (0, 0);
        let (mut last, mut has_separator) = (Mark::Space, false);
        for token in &self.list {
            match (last, token.mark) {
                (Mark::Cell, Mark::Separator) => has_separator = true,
                (Mark::Cell, Mark::Cell) => spaces += 1,
                (Mark::Semicolon, Mark::Cell) => semicolons += 1,
                _ => {}
            }
            if !matches!(token.mark, Mark::Separator | Mark::Tab) {
                last = token.mark;
            }
        }
        let count = |mark| self.list.iter().filter(|token| token.mark == mark).count();
        // With one cell written, as in `3,;`, the comma shows that the `;` ends the row.
        let ends_line =
            semicolons == 0 && self.mark_before(self.list.len()) == Some(Mark::Semicolon);
        let ends_row = spaces >= semicolons.max(1) || ends_line && count(Mark::Separator) > 0;
        has_separator |= !ends_row && count(Mark::Semicolon) > 1;
        self.list.retain_mut(|token| {
            token.mark = match token.mark {
                Mark::Semicolon if ends_row => Mark::RowEnd,
                Mark::Tab if has_separator => Mark::Space,
                Mark::Semicolon | Mark::Tab => Mark::Separator,
                mark => mark,
            };
            token.mark != Mark::Space
        });
    }

    /// A line's only word of prose, beside tiles, may be a cell that went wrong: `4 two 5`.
    fn settle_slip(&mut self) {
        let all = 0..self.list.len();
        let is_name = |at: usize| matches!(self.mark(at + 1), Some(Mark::Colon | Mark::Open));
        let is_prose = |&at: &usize| self.list[at].mark == Mark::Prose && !is_name(at);
        let Some(at) = only_one(all.clone().filter(is_prose)) else { return };
        let is_tile =
            |&at: &usize| self.list[at].mark == Mark::Cell && self.word(at).chars().count() <= 2;
        let beside = [self.written(0..at).next_back(), self.written(at + 1..all.end).next()];
        // One number is not enough, or `-- board 2` would be a row.
        let numbers = all.filter(is_tile).filter(|&at| has_digit(self.word(at))).count();
        let is_label = self.list[at..].iter().any(|token| token.mark == Mark::Colon)
            || label::before_board(self.word(at)).is_some();
        if numbers > 1 && beside.iter().flatten().any(is_tile) && !is_label {
            self.list[at].mark = Mark::Cell;
        }
    }
}

/// The length and meaning of the word that `text` starts with.
fn word_at(text: &str) -> (usize, Mark) {
    if let Some(error) = spreadsheet_error(text) {
        return (error.len(), Mark::Cell);
    }
    // Chinese has no spaces to set a board apart from its label.
    let parts = |a: char, b: char| matches!(a, '一'..='鿿') && a != '空' && b.is_ascii_digit();
    let mut ends = text.char_indices().skip(1).zip(text.chars());
    let end = ends.find(|&((at, c), last)| {
        c == '%' || punctuation(&text[at..]).is_some() || parts(last, c) || parts(c, last)
    });
    let word = &text[..end.map_or(text.len(), |((at, _), _)| at)];
    // Even one letter is a name before a colon, as in `f=12 g=3`.
    let is_name = word.len() == 1
        && word.starts_with(|c: char| c.is_ascii_alphabetic())
        && text[1..].trim_start_matches(' ').starts_with([':', '=']);
    (word.len(), if is_name || is_prose(word) { Mark::Prose } else { Mark::Cell })
}

/// What a spreadsheet puts in a cell that has no value. Its `#` and `/` are not punctuation.
fn spreadsheet_error(text: &str) -> Option<&'static str> {
    let errors = ["n/a", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "infinity"];
    errors.into_iter().find(|error| starts_with(text, error))
}

/// The length and meaning of the punctuation that `text` starts with, if it does.
fn punctuation(text: &str) -> Option<(usize, Mark)> {
    let first = text.chars().next()?;
    let mark = match (first, text.as_bytes()) {
        (_, [b'-', b'-', b'>', ..]) => return Some((3, Mark::Arrow)),
        (_, [b'-' | b'=', b'>', ..]) => return Some((2, Mark::Arrow)),
        (_, [b'#', b'(', ..]) => return Some((2, Mark::Open)), // A vector in Lisp.
        ('"' | '\'', [a, b, c, ..]) if a == b && a == c => return Some((3, Mark::RowEnd)),
        ('\\', _) => return Some(escape(&text[1..])),
        (' ' | '$', _) => Mark::Space,
        ('→' | '⇒' | '⟶' | '⟹', _) => Mark::Arrow,
        ('/' | '<' | '>' | '`', _) => Mark::RowEnd,
        (',' | '|' | '&', _) => Mark::Separator,
        ('[' | '(' | '{', _) => Mark::Open,
        (']' | ')' | '}', _) => Mark::Close,
        (':' | '=', _) => Mark::Colon,
        ('"' | '\'', _) => Mark::Quote,
        ('\t', _) => Mark::Tab,
        (';', _) => Mark::Semicolon,
        _ => return None,
    };
    Some((first.len_utf8(), mark))
}

/// The length and meaning of a backslash with what follows it, in LaTeX or in a string literal.
fn escape(rest: &str) -> (usize, Mark) {
    let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let (length, mark) = match name {
        "" if rest.starts_with(['_', '#']) => (0, Mark::Space),
        "" if rest.starts_with('\\') => (1, Mark::RowEnd),
        "t" => (1, Mark::Tab),
        _ if name.starts_with('n') && name.len() <= 2 => (1, Mark::RowEnd),
        "square" | "blacksquare" | "Box" | "cdot" | "times" | "ast" => (name.len(), Mark::Cell),
        "begin" | "end" if rest[name.len()..].starts_with('{') => {
            let mut closers = rest.match_indices('}').map(|(at, _)| at + 1);
            (closers.find(|&end| !rest[end..].starts_with('{')).unwrap_or(rest.len()), Mark::RowEnd)
        }
        _ => (name.len(), Mark::RowEnd),
    };
    (length + 1, mark)
}
