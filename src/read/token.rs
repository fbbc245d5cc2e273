//! The tokens of a line, and what each mark means in the light of the others.

use std::{ops::Range, sync::Arc};

use super::lexeme::{has_digit, is_packable, is_packed};
use super::{label, lines::normalise, only_one, scan::scan, word::Gap};

/// What a token is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    /// A word that may be a part of a board.
    Cell,
    Prose,
    /// A comma or the like. It ends a cell, so two in a row have an empty cell between them.
    Separator,
    RowEnd,
    Open,
    Close,
    Arrow,
    /// `:` or `=`, which ends a label.
    Colon,
    // The meaning of the marks below depends on the rest of the line. `Tokens::of` drops each of
    // them, or turns it into one of those above.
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
pub(super) struct Tokens {
    pub text: Arc<str>,
    /// The tokens before any comment that has prose.
    pub list: Vec<Token>,
    /// The byte at which that comment begins, or else the line's length.
    pub end: usize,
    pub has_prose: bool,
    /// Whether the line only parts others, as `|:-:|:-:|` and `* * *` do.
    pub is_rule: bool,
    /// The first token of a comment with no prose. It may be a blank and the rest of its row, as in
    /// `# 1 3`, or a part of a mistyped board, as in `1 3 0/4 2 5//7 8 6`.
    pub doubtful_comment: Option<usize>,
}

impl Tokens {
    pub fn of(line: &str) -> Self {
        let text: Arc<str> = normalise(line).into();
        let (list, end) = (scan(&text), text.len());
        let is_rule = list.len() > 2
            && text.chars().all(|c| "-+*=:| ".contains(c))
            && !text.replace(' ', "").contains("||");
        let mut tokens =
            Self { text, list, end, has_prose: false, is_rule, doubtful_comment: None };
        if let Some(at) = tokens.prose_comment() {
            tokens.end = tokens.list[at].start as usize;
            tokens.list.truncate(at);
        }
        tokens.drop_bullet();
        tokens.settle_quotes();
        tokens.settle_separators();
        tokens.settle_slip();
        tokens.has_prose = tokens.list.iter().any(|token| token.mark == Mark::Prose);
        tokens.doubtful_comment = tokens.find_doubtful_comment();
        tokens
    }

    pub fn mark(&self, at: usize) -> Option<Mark> {
        self.list.get(at).map(|token| token.mark)
    }

    pub fn mark_before(&self, at: usize) -> Option<Mark> {
        self.mark(at.checked_sub(1)?)
    }

    pub fn bytes_of(&self, tokens: Range<usize>) -> Range<u32> {
        let tokens = self.list.get(tokens).unwrap_or_default();
        tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.start..last.end)
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &str {
        let bytes = self.bytes_of(tokens);
        &self.text[bytes.start as usize..bytes.end as usize]
    }

    /// A token's text, which is empty beyond either end of the line.
    pub fn word(&self, at: usize) -> &str {
        self.text_of(at..at.saturating_add(1))
    }

    /// Whether a word of prose names what follows it, as in `h=4` and `h(n)`.
    pub fn is_name(&self, at: usize) -> bool {
        matches!(self.mark(at + 1), Some(Mark::Colon | Mark::Open))
    }

    /// Those of the tokens that are not separators.
    pub fn written(&self, tokens: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        tokens.filter(|&at| self.list[at].mark != Mark::Separator)
    }

    /// The room between the tokens on either side of these separators, of which there may be none.
    pub fn gap(&self, separators: Range<usize>) -> Gap {
        let (left, right) = (separators.start.wrapping_sub(1), separators.end);
        let start = self.list.get(left).map_or(0, |token| token.end as usize);
        let end = self.list.get(right).map_or(self.end, |token| token.start as usize);
        // One space beside punctuation may be only padding, as in `13 / 20`, `13; 20` and
        // `"142", "67"`, and then it is not counted. But in `[13 ]`, `"13 "` and `13 /425` the
        // space is the blank.
        let is_padded = |at| match self.word(at) {
            "/" => self
                .text
                .get(self.list[at].start.wrapping_sub(1) as usize..)
                .is_some_and(|it| it.starts_with(" / ")),
            ";" => at == left,
            "\"" | "'" => {
                at == left && !separators.is_empty() || self.text[start..end].contains(['"', '\''])
            }
            "" => at == right && self.end < self.text.len(),
            _ => !matches!(self.mark(at), Some(Mark::Cell | Mark::Open | Mark::Close)),
        };
        let padding = usize::from(is_padded(left)) + usize::from(is_padded(right));
        // A separator beside a field of prose, as in `board,1,3,easy`, makes no empty cell.
        let is_field = |&&at: &&usize| self.mark(at) == Some(Mark::Prose) && !self.is_name(at);
        let fields = [left, right].iter().filter(is_field).count();
        let less = |count: usize, less| count.saturating_sub(less).min(99) as u8;
        let spaces = self.text[start..end].bytes().filter(|&byte| byte == b' ').count();
        Gap { separators: less(separators.len(), fields), spaces: less(spaces, padding) }
    }

    /// The token that begins a comment with prose in it.
    fn prose_comment(&self) -> Option<usize> {
        let last_prose = self.list.iter().rposition(|token| token.mark == Mark::Prose);
        (0..self.list.len()).find(|&at| match (self.word(at), self.mark(at + 1)) {
            ("//" | "%", next) => last_prose > Some(at) || next.is_none(),
            // In `start: 1 2 3 # goal: …` the `#` is the blank, and the prose is the next label.
            ("#", Some(Mark::Prose)) => {
                at == 0 || !self.is_name(at + 1) || label::mentioned_in(self.word(at + 1)).is_none()
            }
            ("#", Some(next)) => {
                at == 0 && (next == Mark::Open || next == Mark::Cell && !has_digit(self.word(1)))
            }
            _ => false,
        })
    }

    /// The token that may begin a comment of nothing but numbers. A `#` that cells follow may do
    /// so, unless it is clearly a cell itself, as in `[#, 1, 3]`, or stands for "number", as in
    /// `Case #12`.
    fn find_doubtful_comment(&self) -> Option<usize> {
        let last_cell = self.list.iter().rposition(|token| token.mark == Mark::Cell)?;
        let is_number_sign = |at: usize| {
            let after = self.text[self.list[at].start as usize + 1..].bytes();
            matches!(after.take_while(u8::is_ascii_digit).count(), 1..=4)
        };
        let is_doubtful_hash = |&at: &usize| {
            let word = self.word(at);
            word.starts_with('#')
                && (is_packable(word) || word == "#" && at < last_cell)
                && self.mark_before(at) != Some(Mark::Open)
                && !(self.mark_before(at) == Some(Mark::Prose) && is_number_sign(at))
                && self.mark(at + 1) != Some(Mark::Separator)
        };
        let slashes = (0..last_cell).find(|&at| matches!(self.word(at), "//" | "%"));
        slashes.or_else(|| (0..=last_cell).rfind(is_doubtful_hash))
    }

    /// Drops a bullet or a numbering that a bracket or a LaTeX command follows: `-`, `(a)`, `12)` or
    /// `100.`. The board is then set apart, so this cannot be one of its cells.
    fn drop_bullet(&mut self) {
        let is_number = |word: &str| word.bytes().all(|c| c.is_ascii_digit());
        let length = match [0, 1, 2].map(|at| self.word(at)) {
            ["(", word, ")"] if word.len() == 1 => 3,
            [word, ")", _] if word.len() == 1 || is_number(word) && word.len() <= 4 => 2,
            ["-" | "*" | "+" | ".", ..] => 1,
            [word, ..] if word.len() <= 6 && word.strip_suffix('.').is_some_and(is_number) => 1,
            _ => return,
        };
        if self.mark(length) == Some(Mark::Open) || self.word(length).starts_with("\\begin") {
            self.list.drain(..length);
        }
    }

    /// Decides what each pair of quotes means. Empty quotes are the blank, quotes round one cell
    /// are dropped, and any others enclose a row.
    fn settle_quotes(&mut self) {
        let mut inside = false;
        for index in 0..self.list.len() {
            match &mut self.list[index..] {
                [open, ..] if open.mark != Mark::Quote => {}
                [open, close, ..] if !inside && close.mark == Mark::Quote => {
                    (open.mark, open.end, close.mark) = (Mark::Cell, close.end, Mark::Space);
                }
                // A packed word keeps its quotes: `"425"` is a row, and so is `"13 "`, whose space
                // is the blank.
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

    /// Decides what semicolons and tabs mean. A semicolon ends a row in `1 2; 3 0`, but only a cell
    /// in `1;2;3;0`. A tab is a separator, unless the line has separators of another kind.
    fn settle_separators(&mut self) {
        // These count how often a semicolon parts two cells, and how often anything else does.
        let (mut semicolons, mut others) = (0, 0);
        let (mut last, mut has_separator) = (Mark::Space, false);
        for (at, token) in self.list.iter().enumerate() {
            match (last, token.mark) {
                (Mark::Cell, Mark::Separator) => has_separator = true,
                (Mark::Cell, Mark::Cell) => others += 1,
                // Packed words of equal width, as in `130;425;786`, are rows and not cells.
                (Mark::Semicolon, Mark::Cell)
                    if is_packed(self.word(at))
                        && self.word(at).chars().count()
                            == self.word(at.wrapping_sub(2)).chars().count() =>
                {
                    others += 1
                }
                (Mark::Semicolon, Mark::Cell) => semicolons += 1,
                _ => {}
            }
            if !matches!(token.mark, Mark::Separator | Mark::Tab) {
                last = token.mark;
            }
        }
        let count = |mark| self.list.iter().filter(|token| token.mark == mark).count();
        // With one cell written, as in `3,;`, the comma shows that the `;` ends the row.
        let ends_line = semicolons == 0 && last == Mark::Semicolon && count(Mark::Separator) > 0;
        let ends_row = others >= semicolons.max(1) || ends_line;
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

    /// Makes a line's only word of prose a cell if it stands among tiles, as in `4 two 5` or
    /// `13/20/oops`. It is then reported as a bad tile, and not skipped.
    fn settle_slip(&mut self) {
        let all = 0..self.list.len();
        let is_prose = |&at: &usize| self.list[at].mark == Mark::Prose && !self.is_name(at);
        let Some(at) = only_one(all.clone().filter(is_prose)) else { return };
        let is_tile =
            |&at: &usize| self.list[at].mark == Mark::Cell && self.word(at).chars().count() <= 2;
        let beside = [self.written(0..at).next_back(), self.written(at + 1..all.end).next()];
        // One number is not enough, or `-- board 2` would be a row.
        let is_in_row = |&at: &usize| {
            matches!(self.list[at].mark, Mark::Cell | Mark::Separator) || self.word(at) == "/"
        };
        let row =
            (0..at).rev().take_while(is_in_row).chain((at + 1..all.end).take_while(is_in_row));
        let numbers = row.clone().filter(is_tile).filter(|&at| has_digit(self.word(at))).count();
        // A blank symbol stands in for the second number in a table, or beside further rows.
        let has_symbol =
            row.clone().filter(is_tile).filter(|&at| self.word(at) != "-").count() > numbers;
        let is_in_grid = || {
            row.clone().filter(|&at| self.list[at].mark == Mark::Separator).count() > 1
                || all.clone().filter(is_tile).count() > 5
        };
        let is_among_tiles = numbers > 1 || numbers == 1 && has_symbol && is_in_grid();
        let is_label = || {
            self.list[at..].iter().any(|token| token.mark == Mark::Colon)
                || label::before_board(self.word(at)).is_some()
        };
        let is_row = self.mark_before(at) == Some(Mark::RowEnd)
            && matches!(self.word(at - 1), "/" | ";")
            && self.mark(at.wrapping_sub(2)) == Some(Mark::Cell)
            && has_digit(self.word(at - 2));
        // In an inner list, as in `[[1, 2], [oops, 5]]`, one tile beside it is enough.
        let depth = |at: usize| {
            let count = |mark| self.list[..at].iter().filter(|token| token.mark == mark).count();
            count(Mark::Open).saturating_sub(count(Mark::Close))
        };
        let is_inner =
            depth(at) > 1 && self.mark(row.fold(at, usize::max) + 1) == Some(Mark::Close);
        if (is_row || (is_among_tiles || is_inner) && beside.iter().flatten().any(is_tile))
            && !is_label()
        {
            self.list[at].mark = Mark::Cell;
        }
    }
}
