//! Lines → rows, with labels and rules taken out.

use std::{mem::take, sync::Arc};

use super::{
    lines::Line,
    prose::Prose,
    row::{Before, Packing, Row},
    statements::Statements,
    tally::Tally,
    tokens::{Mark, Token, tokenise},
    word::{Kind, Role, Word, role_in},
};
use crate::{Size, error::Place};

/// Carries labels and open brackets from one line to the next.
#[derive(Default)]
pub(super) struct Splitter {
    pub hash_is_comment: bool,
    /// The first line with a `#`.
    pub hash_line: Option<u32>,
    /// The rows so far, for the caller to take.
    pub rows: Vec<Row>,
    /// Whether the last of them has a line for each cell, and so may yet grow.
    pub is_growing: bool,
    pub statements: Statements,
    /// The row being built.
    next: Row,
    depth: usize,
}

impl Splitter {
    pub fn split(&mut self, mut line: Line) {
        line.normalise();
        let Line { number, chars, is_overlong } = line;
        let (mut tokens, comment_role) = tokenise(&chars, number, self.hash_is_comment);
        self.hash_line = self.hash_line.or(chars.contains(&'#').then_some(number));
        let prose = Prose::mark(&mut tokens, &chars);
        if prose.first.is_some() {
            self.statements.read(&chars, &prose, number);
        }
        if chars.iter().all(|&c| c <= ' ') {
            self.next.before = self.next.before.max(Before::EmptyLine);
            self.depth = 0;
        }
        (self.next.chars, self.next.line) = (Arc::new(chars), number);
        self.next.in_prose = prose.first.is_some();

        let cell = listed_cell(&tokens, &self.next.chars).filter(|_| self.depth > 0);
        let was_growing = std::mem::replace(&mut self.is_growing, cell.is_some());
        if let Some(cell) = cell {
            return self.grow(cell, was_growing);
        }
        let first = self.rows.len();
        self.read_runs(&tokens, &prose);
        if self.rows.len() == first {
            return self.read_title(&prose, comment_role, is_overlong);
        }
        let rows = &mut self.rows[first..];
        let shares_line = rows.len() > 1;
        for row in rows.iter_mut() {
            (row.shares_line, row.wraps) = (shares_line, self.depth > 0);
            // Columns then count from the margin, as those of the lines below do.
            row.span.0 = if shares_line { row.span.0 } else { 1 };
        }
        rows[0].remark = prose.remark;
        if !prose.ends_in_label {
            // A label after the board: `1 2 3 0 (goal)`.
            rows[0].role = rows[0].role.or(self.next.role.take()).or(comment_role);
        }
    }

    /// A label that no row has followed yet.
    pub fn pending_role(&self) -> Option<Role> {
        self.next.role
    }

    /// Adds to a list that has a line for each cell, as indented JSON does.
    fn grow(&mut self, cell: Word, was_growing: bool) {
        match self.rows.last_mut() {
            Some(row) if was_growing && row.words.len() <= Size::MAX_CELLS => row.words.push(cell),
            _ => {
                // Its columns say nothing of gaps, so it opens after all of them.
                (self.next.words, self.next.span, self.next.wraps) =
                    (vec![cell], (1 << 24, 0), true);
                self.push();
            }
        }
    }

    /// A line that has no rows. If it is neither a label nor a rule, it has to be accounted for.
    fn read_title(&mut self, prose: &Prose, comment_role: Option<Role>, is_overlong: bool) {
        let role = prose.role.or(comment_role).or(self.next.role);
        let title = prose.first.filter(|_| !prose.is_label);
        if let Some(first) = title {
            let place = Place { column: 1, ..first.place };
            let width = self.next.chars.len();
            self.next.words.push(Word { place, width, kind: Kind::Text, packable: false, ..first });
        }
        if title.is_some() || is_overlong {
            self.push();
        }
        if prose.first.is_some() {
            self.next.before = Before::Boundary;
        }
        self.next.role = role;
    }

    /// Gathers the runs of cells between row ends and prose.
    fn read_runs(&mut self, tokens: &[Token], prose: &Prose) {
        self.next.span.0 = 1;
        let mut brackets_opened = 0;
        // Whether a separator has opened a cell that nothing has filled, and whether prose came last.
        let (mut unfilled, mut after_prose) = (false, false);
        for &Token { mark, word } in tokens {
            let is_prose = word.kind == Kind::Text && !prose.is_one_slip;
            brackets_opened = if mark == Mark::Open { brackets_opened + 1 } else { 0 };
            let is_separator = mark == Mark::Separator;
            let is_cell = match mark {
                Mark::Space => continue,
                Mark::Word => !is_prose,
                _ => unfilled || is_separator && self.next.words.is_empty(),
            };
            if is_cell {
                self.next.words.push(word);
            }
            unfilled = is_separator;
            if is_separator || mark == Mark::Word && !is_prose {
                continue;
            }

            self.next.span.1 = word.place.column;
            if !self.end_run(after_prose || is_prose) {
                return;
            }
            self.next.span.0 = word.place.column + word.width.max(1) as u32;
            after_prose = is_prose;
            let role = prose.role.and_then(|_| role_in(word.chars(&self.next.chars)));
            self.next.role = role.or(self.next.role);
            if role.is_some() || mark == Mark::Arrow || brackets_opened > 1 {
                self.next.before = Before::Boundary;
            }
            self.depth = match mark {
                Mark::Close => self.depth.saturating_sub(1),
                // Counting afresh at `[[` gets over a bracket that was never closed.
                Mark::Open if brackets_opened > 1 => brackets_opened,
                Mark::Open => self.depth + 1,
                _ => self.depth,
            };
        }
    }

    /// Makes a row of the run, or one of each packed word in it. False if it starts a comment.
    fn end_run(&mut self, touches_prose: bool) -> bool {
        if has_packed_rows(&self.next) {
            for word in take(&mut self.next.words).into_iter().filter(|word| !word.is_empty()) {
                if word.is_packed() && !self.end_row(touches_prose) {
                    return false;
                }
                self.next.words.push(word);
                if word.is_packed() {
                    self.push();
                }
            }
            // What trails a packed board, such as its answer, is a remark.
            self.next.in_prose = true;
            return self.end_row(true);
        }
        self.end_row(touches_prose)
    }

    /// Drops a rule, or the number in `Puzzle 2`. False at a lone `#`, which is then a comment.
    fn end_row(&mut self, touches_prose: bool) -> bool {
        let lone = self.next.lone_word();
        if self.next.has_tiles() && !(touches_prose && lone.is_some_and(|word| word.width <= 2)) {
            self.push();
        }
        self.next.words.clear();
        !lone.is_some_and(|word| word.initial == '#' && !word.has_tiles)
    }

    fn push(&mut self) {
        let Row { line, span, in_prose, .. } = self.next;
        let next = Row { chars: self.next.chars.clone(), line, span, in_prose, ..Row::default() };
        self.rows.push(std::mem::replace(&mut self.next, next));
    }
}

/// The cell on a line that has one and no more, but for a comma.
fn listed_cell(tokens: &[Token], chars: &[char]) -> Option<Word> {
    let mut cell = None;
    for &Token { mark, word } in &tokens[..tokens.len() - 1] {
        match mark {
            Mark::Separator | Mark::Space => {}
            Mark::Word if cell.is_none() && !word.is_foreign() => cell = Some(word),
            _ => return None,
        }
    }
    let is_row = |word: &Word| word.is_packed() || word.packable && chars.contains(&'"');
    cell.filter(|word| !is_row(word)).map(|word| Word { packable: false, ..word })
}

/// Whether a run is packed rows (`130 425 786`) or has whole packed boards (`7 130425786`).
fn has_packed_rows(run: &Row) -> bool {
    let (mut packed, mut others, mut width, mut area) = (0, 0, 0, 1);
    let mut could_be_tiles = true;
    for word in &run.words {
        if word.is_packed() {
            if packed > 0 && word.width != width && word.width.max(width) < 9 {
                return false;
            }
            (packed, width) = (packed + 1, word.width);
            could_be_tiles &= matches!(word.kind, Kind::Tile(..=121)) && width == 3;
        } else {
            others += usize::from(!word.is_empty());
            if let Kind::Tile(side @ ..=10) = word.kind
                && others <= 2
            {
                area *= side as usize;
            }
        }
    }
    // Two numbers beside a packed board are its size, or else the three are a row with a slip.
    let is_one_board =
        width >= 4 && (others == 1 || area == width || run.words[0].is_packed() && width >= 9);
    if could_be_tiles
        || others > 2
        || packed == 1 && (others == 0 || !is_one_board)
        || packed > 10 && width == 3
    {
        return false;
    }
    // `1234 5678` is one list, with a gap for its blank.
    let tally = Tally::of(run, Packing::Always);
    !(packed + others == 2
        && tally.blanks == 0
        && tally.repeats == 0
        && matches!(tally.cells, 5 | 7..=9))
}
