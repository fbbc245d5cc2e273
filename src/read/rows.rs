//! Tokens → rows of words, with labels and rules taken out.

use std::collections::VecDeque;

use super::{
    cells::{Packing, Tally},
    lines::Line,
    prose::Prose,
    tokens::{Mark, Token, tokenise},
    word::{Kind, Role, Word},
};
use crate::{Size, error::Place};

/// What lies between a row and the one before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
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
    /// None for a line that is over the limit.
    pub words: Vec<Word>,
    pub line: u32,
    /// The columns from its opening mark to its closing one, which show a gap at either end.
    pub span: (u32, u32),
    pub before: Before,
    pub role: Option<Role>,
    /// Its line has prose too, so it may be no part of a board.
    pub in_prose: bool,
    /// Its line has other rows.
    pub shares_line: bool,
    /// Its line leaves a bracket open.
    pub wraps: bool,
}

impl Row {
    /// The words that are written, as empty cells are not.
    pub fn written(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| word.kind != Kind::Empty)
    }

    pub fn lone_word(&self) -> Option<&Word> {
        let mut written = self.written();
        written.next().filter(|_| written.next().is_none())
    }

    pub fn place(&self) -> Place {
        self.written().next().map_or(Place { line: self.line, column: 1 }, |word| word.place)
    }

    pub fn has_tiles(&self) -> bool {
        self.words.iter().any(Word::has_tiles)
    }

    /// The size that it would give as a size line: `3 4`, `3x4` or `3 x 4`.
    pub fn as_size(&self) -> Option<Size> {
        let mut written = self.written();
        let side = |word: &Word| match word.kind {
            Kind::Tile(side) => Some(side as usize),
            _ => None,
        };
        match [(); 4].map(|()| written.next()) {
            [Some(word), None, ..] if word.kind == Kind::Stray => {
                word.text.replace('*', "x").parse().ok()
            }
            [Some(rows), Some(cols), None, _] => Size::new(side(rows)?, side(cols)?).ok(),
            [Some(rows), Some(by), Some(cols), None] if matches!(&*by.text, "x" | "X" | "*") => {
                Size::new(side(rows)?, side(cols)?).ok()
            }
            _ => None,
        }
    }
}

/// Splits lines into rows, and carries labels and brackets from one line to the next.
#[derive(Default)]
pub(super) struct Splitter {
    pub hash_is_comment: bool,
    /// What is waiting for the next row.
    before: Before,
    role: Option<Role>,
    depth: usize,
}

impl Splitter {
    pub fn split(&mut self, line: Line, queue: &mut VecDeque<Row>) {
        let Some(mut chars) = line.chars else {
            self.before = Before::Boundary;
            return queue.push_back(self.row(line.number, Vec::new(), (0, 0)));
        };
        let (mut tokens, comment_role) = tokenise(&mut chars, line.number, self.hash_is_comment);
        let prose = Prose::mark(&mut tokens);
        if chars.iter().all(|&c| matches!(c, ' ' | '\t')) {
            self.mark(Before::EmptyLine);
            self.depth = 0;
        }

        let mut rows = self.runs(tokens, line.number, &prose);
        if rows.is_empty() {
            self.role = comment_role.or(self.role);
            if let Some(place) = prose.title.filter(|_| prose.role.is_none()) {
                let title = Word::title(&chars, place);
                self.mark(Before::Boundary);
                let role = self.role;
                queue.push_back(Row {
                    in_prose: true,
                    ..self.row(line.number, vec![title], (0, 0))
                });
                self.role = role;
            }
            self.role = prose.role.or(self.role);
            if prose.present {
                self.mark(Before::Boundary);
            }
            return;
        }
        let shares_line = rows.len() > 1;
        if !shares_line {
            rows[0].span.0 = 1;
        }
        if !prose.ends_in_label {
            // A label after the board: `1 2 3 0 (goal)`.
            rows[0].role = rows[0].role.or(self.role.take()).or(comment_role);
        }
        for row in rows {
            let in_prose = row.in_prose || prose.present;
            queue.push_back(Row { in_prose, shares_line, wraps: self.depth > 0, ..row });
        }
    }

    fn mark(&mut self, before: Before) {
        if before > self.before {
            self.before = before;
        }
    }

    fn row(&mut self, line: u32, words: Vec<Word>, span: (u32, u32)) -> Row {
        let (before, role) = (std::mem::take(&mut self.before), self.role.take());
        Row { words, line, span, before, role, ..Row::default() }
    }

    /// The runs of cells between row ends and prose.
    fn runs(&mut self, tokens: Vec<Token>, line: u32, prose: &Prose) -> Vec<Row> {
        let (mut rows, mut words) = (Vec::new(), Vec::<Word>::new());
        let (mut start, mut opened) = (1, 0);
        // Whether a separator has opened a cell that nothing has filled, and whether prose came last.
        let (mut unfilled, mut after_prose) = (false, false);
        for token in tokens {
            let (end, next_start, ends_in_prose) = match &token {
                Token::Word(word) if word.kind == Kind::Text && !prose.is_one_slip => {
                    (word.place, word.width as u32, true)
                }
                Token::Word(_) => {
                    words.extend(token.into_word());
                    (unfilled, opened) = (false, 0);
                    continue;
                }
                Token::Mark(Mark::Separator, place) => {
                    if unfilled || words.is_empty() {
                        words.push(Word::new(&[], *place));
                    }
                    unfilled = true;
                    continue;
                }
                Token::Mark(_, place) => (*place, 1, false),
            };
            if unfilled && !ends_in_prose {
                words.push(Word::new(&[], end));
            }
            let run = Row {
                words: std::mem::take(&mut words),
                span: (start, end.column),
                ..Row::default()
            };
            if !self.add(run, line, after_prose || ends_in_prose, &mut rows) {
                break;
            }
            (start, unfilled, after_prose) = (end.column + next_start, false, ends_in_prose);
            opened = if token.is(Mark::Open) { opened + 1 } else { 0 };
            match token {
                Token::Word(word) if prose.has_labels && word.role().is_some() => {
                    self.role = word.role();
                    self.mark(Before::Boundary);
                }
                Token::Mark(Mark::Arrow, _) => self.mark(Before::Boundary),
                Token::Mark(Mark::Close, _) => self.depth = self.depth.saturating_sub(1),
                Token::Mark(Mark::Open, _) if opened > 1 => {
                    self.mark(Before::Boundary);
                    self.depth = opened;
                }
                Token::Mark(Mark::Open, _) => self.depth += 1,
                _ => {}
            }
        }
        rows
    }

    /// Adds the rows that a run holds. False if it starts a comment.
    fn add(&mut self, run: Row, line: u32, touches_prose: bool, rows: &mut Vec<Row>) -> bool {
        let packed = packed_rows(&run);
        let mut rest = run.words;
        let mut pieces = Vec::new();
        if packed {
            let mut words = Vec::new();
            for word in rest.drain(..).filter(|word| word.kind != Kind::Empty) {
                if word.is_packed() {
                    pieces.extend([std::mem::take(&mut words), vec![word]]);
                } else {
                    words.push(word);
                }
            }
            rest = words;
        }
        let leading = pieces.len();
        for (index, words) in pieces.into_iter().chain([rest]).enumerate() {
            let piece = Row { words, ..Row::default() };
            if !piece.has_tiles() {
                if piece.lone_word().is_some_and(|word| word.text.starts_with('#')) {
                    return false;
                }
            } else if !(touches_prose && piece.lone_word().is_some_and(|word| word.width <= 2)) {
                // What trails a packed board, such as its answer, is a remark.
                let in_prose = packed && index == leading;
                rows.push(Row { in_prose, ..self.row(line, piece.words, run.span) });
            }
        }
        true
    }
}

/// Whether a run is whole packed boards (`130425786 123456780`) or packed rows (`130 425 786`).
fn packed_rows(run: &Row) -> bool {
    let packed = || run.words.iter().filter(|word| word.is_packed());
    let (count, written) = (packed().count(), run.written().count());
    if count == 0 || written == 1 || written > count + 2 {
        return false;
    }
    let as_cells = Row { words: packed().cloned().collect(), ..Row::default() };
    let looks_whole = |word: &Word| {
        let row = Row { words: vec![word.clone()], ..Row::default() };
        word.width >= 4 && Tally::of(&row.cells(Packing::Always)).looks_like_board()
    };
    packed().all(looks_whole)
        && (count > 1 || packed().all(|word| word.width >= 9 || word.text.contains('0')))
        || count > 1 && Tally::of(&as_cells.cells(Packing::Always)).looks_like_board()
}
