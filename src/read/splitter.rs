//! Tokens → the words of rows, each with what the prose before it says.

use std::{collections::VecDeque, mem, ops::Range};

use super::{
    label,
    lines::Line,
    token::{Mark, Tokens},
    word::{Break, Kind, Word, has_digit, is_packable, is_prose, size_in, tile_of},
};
use crate::{
    Size,
    error::{Place, Problem, excerpt},
};

/// More words than two boards have. A longer row is refused unread, which bounds the memory.
const MAX_ROW: usize = 256;
/// How wide a cell counts as in a row whose separators, and not its spacing, show where cells are.
pub(super) const SLOT: u32 = 32;

/// Cuts one row at a time, so that a line with a million rows never holds them all.
#[derive(Default)]
pub(super) struct Splitter {
    /// The finished words, for the caller to take.
    pub words: VecDeque<Word>,
    /// What is known of the next word. Its role is that of any heading that no row has followed.
    pub next: Word,
    /// How many brackets are open.
    pub depth: usize,
    /// How many were open at the last row. The rows of a board are equally deep, and `]]` ends it.
    row_depth: usize,
    line: Tokens,
    /// The index of the next token, unless the line is finished.
    at: Option<usize>,
    /// The index of the line's last `#` that has more after it.
    hash: Option<usize>,
    /// The rows and columns that keys have given, as in `"rows": 2`.
    sides: [usize; 2],
    after_brace: bool,
}

impl Splitter {
    pub fn start(&mut self, Line { number, text }: Line) {
        self.line = Tokens::of(text.as_deref().unwrap_or_default());
        (self.next.place, self.next.room.0) = (Place { line: number, column: 1 }, 1);
        (self.at, self.next.starts_line) = (Some(0), true);
        let (line, all) = (&self.line, 0..self.line.list.len());
        let last = all.clone().rfind(|&at| line.list[at].mark == Mark::Cell).unwrap_or(0);
        self.hash = all.rev().find(|&at| {
            let (word, is) = (line.word(at), |at: usize, mark| line.mark(at) == Some(mark));
            let has_more =
                if word == "#" { at < last } else { is_packable(word) || tile_of(word).is_some() };
            word.starts_with('#')
                && has_more
                && !is(at.wrapping_sub(1), Mark::Open)
                && !is(at + 1, Mark::Separator)
        });
        self.break_at_least(Break::Line);
        if text.is_none() {
            self.push(Kind::TooLarge(Problem::TextTooLong.into()), String::new());
        } else if self.line.list.is_empty() && self.line.comment.is_empty() {
            self.break_at_least(Break::EmptyLine);
            self.depth = 0;
        }
    }

    /// Cuts the line's next row, or else ends the line. It is false if the line had ended already.
    pub fn advance(&mut self) -> bool {
        let Some(at) = self.at else { return false };
        let row = self.next_row(at);
        let prose = at..row.as_ref().map_or(self.line.list.len(), |row| row.start);
        self.take_marks(prose.clone());
        self.take_statements(prose.clone());
        self.at = row.as_ref().map(|row| row.end);
        match row {
            Some(row) => self.take_row(prose, row),
            None => self.end_line(prose),
        }
        true
    }

    /// The next run of cells and separators that is a row. Packed boards may run on without limit,
    /// so they are taken a part at a time.
    fn next_row(&self, mut start: usize) -> Option<Range<usize>> {
        let line = &self.line;
        while start < line.list.len() {
            let goes_on = |&at: &usize| match line.mark(at) {
                Some(Mark::Cell) => at < start + MAX_ROW / 2 || line.word(at).len() < 9,
                mark => mark == Some(Mark::Separator),
            };
            let run = start..start + (start..).take_while(goes_on).count();
            if self.is_row(run.clone()) {
                return Some(run);
            }
            start = run.end + 1;
        }
        None
    }

    /// A table's rule is not a row, and nor is the 2 of `Puzzle 2` or the 3x3 of `Goal (3x3)`.
    fn is_row(&self, run: Range<usize>) -> bool {
        let line = &self.line;
        let mut words = line.written(run.clone()).map(|at| line.word(at));
        let has_tiles = words.clone().any(|word| has_digit(word) || is_packable(word));
        let (Some(word), None) = (words.next(), words.next()) else { return has_tiles };
        if !line.has_prose {
            // With one cell a line, the blank has a line to itself.
            let is_blank = word.len() == 1 || tile_of(word).is_some() && !word.starts_with("--");
            return has_tiles || is_blank && run.len() == line.list.len() && run.len() <= 2;
        }
        let before = |count| line.mark(run.start.wrapping_sub(count));
        let touches = |mark| before(1) == Some(mark) || line.mark(run.end) == Some(mark);
        // The 12 of `array([(12), (30)])` is a packed row, but the 10 of `tiles[10]` is not.
        let is_index = run.len() == 1
            && touches(Mark::Open)
            && !matches!(before(2), Some(Mark::Open | Mark::Separator));
        let is_short = word.len() <= 2 || size_in(word).is_some() && !touches(Mark::RowEnd);
        has_tiles && !(is_short && (is_index || touches(Mark::Prose) || touches(Mark::Colon)))
    }

    /// Follows the brackets and arrows between two rows.
    fn take_marks(&mut self, tokens: Range<usize>) {
        for at in tokens {
            let (mark, word) = (self.line.list[at].mark, self.line.word(at));
            // One space after a word or a slash is no gap, but inside a quote it is.
            let space = u32::from(!matches!(word, "[" | "(" | "{" | "\"" | "'"));
            self.next.room.0 = self.line.column(at) + word.chars().count() as u32 + space;
            self.depth = (self.depth + usize::from(mark == Mark::Open))
                .saturating_sub(usize::from(mark == Mark::Close));
            // `{"id": …` opens a record, unless it is the value of a key.
            self.next.record += u32::from(self.after_brace && mark == Mark::Prose);
            self.after_brace =
                word == "{" && self.line.mark(at.wrapping_sub(1)) != Some(Mark::Colon);
            let ends_board = mark == Mark::Arrow || self.depth + 2 <= self.row_depth;
            self.break_at_least(if ends_board { Break::Boundary } else { Break::Mark });
        }
    }

    /// Takes what the prose between two rows states: a goal's name, or a size.
    fn take_statements(&mut self, tokens: Range<usize>) {
        let prose = self.line.text_of(tokens.clone()).to_owned();
        if let Some(goal) =
            label::clauses(&prose).find_map(|it| label::named_goal(it, self.next.role))
        {
            self.push(Kind::Goal(goal), String::new());
        }
        let mut size = tokens.rev().find_map(|at| size_in(self.line.word(at)));
        for (side, length) in label::clauses(&prose).filter_map(label::side) {
            self.sides[side] = length;
            size = Size::new(self.sides[0], self.sides[1]).ok();
        }
        // The size also holds for the words above it in the same record.
        let record = self.next.record;
        let above = self
            .words
            .iter_mut()
            .rev()
            .take_while(|it| it.record == record && (record > 0 || it.stated.is_none()));
        if size.is_some() {
            above.chain([&mut self.next]).for_each(|word| word.stated = size);
        }
    }

    fn take_row(&mut self, prose: Range<usize>, row: Range<usize>) {
        let phrase = self.line.text_of(prose.clone());
        if phrase.to_ascii_lowercase().contains("size") {
            self.next.stated =
                size_in(&self.line.text_of(row.clone()).replace(',', " ")).or(self.next.stated);
        }
        let role = label::before_board(phrase);
        let in_prose = prose.clone().any(|at| self.line.list[at].mark == Mark::Prose)
            || is_prose(self.line.word(row.start));
        // `Moves: 3 2 5` is not a further row of the grid above it, unless that row had a name too.
        let is_named = in_prose && !prose.is_empty() && !self.next.in_prose;
        if mem::replace(&mut self.row_depth, self.depth) != self.depth || role.is_some() || is_named
        {
            self.break_at_least(Break::Boundary);
        }
        (self.next.role, self.after_brace) = (role.or(self.next.role), false);
        self.next.in_prose = in_prose || self.line.mark(row.end) == Some(Mark::Prose);
        let found = self.line.written(row.clone()).count();
        if found > MAX_ROW {
            return self
                .push(Kind::TooLarge(Problem::TooManyCells { found }.into()), String::new());
        }
        let (extents, (mut open, close)) = self.measure(row.clone(), found);
        for (index, at) in Vec::from_iter(self.line.written(row)).into_iter().enumerate() {
            let close = extents.get(index + 1).map_or(close, |next| next.0 - 1);
            (self.next.extent, self.next.room) =
                (extents[index], (mem::replace(&mut open, extents[index].1 + 1), close));
            self.next.in_comment = self.hash.is_some_and(|hash| at >= hash);
            self.next.place.column = self.line.column(at);
            // The longest word with a meaning is a 10×10 board with hyphens between its cells.
            let word = self.line.word(at);
            self.push(Kind::Cell, if word.len() > 400 { excerpt(word) } else { word.into() });
        }
    }

    /// Where each word lies across a row, and where the row opens and closes. An empty cell between
    /// separators comes out as a gap, just as a blank does that is written as spaces.
    fn measure(&self, row: Range<usize>, words: usize) -> (Vec<(u32, u32)>, (u32, u32)) {
        let line = &self.line;
        let is = |at: usize, mark| line.mark(at) == Some(mark);
        let neighbours =
            (row.start + 1..row.end).filter(|&at| is(at - 1, Mark::Cell) && is(at, Mark::Cell));
        if row.len() - words <= neighbours.count() {
            let is_padded = !matches!(line.mark(row.end), None | Some(Mark::Close))
                && !matches!(line.word(row.end), "\"" | "'");
            let extent =
                |at| (line.column(at), line.column(at) + line.word(at).chars().count() as u32);
            return (
                line.written(row.clone()).map(extent).collect(),
                (self.next.room.0, line.column(row.end) - u32::from(is_padded)),
            );
        }
        let (mut extents, mut left) = (Vec::new(), 0);
        for at in row.clone() {
            extents.extend(is(at, Mark::Cell).then_some((left, left + SLOT)));
            left += if is(at, Mark::Separator) || is(at + 1, Mark::Cell) { SLOT } else { 0 };
        }
        // The comma of `board, 1, 3` has no empty cell before it.
        let after_prose =
            is(row.start.wrapping_sub(1), Mark::Prose) && is(row.start, Mark::Separator);
        (extents, (if after_prose { SLOT } else { 0 }, left + SLOT))
    }

    /// Prose that no row follows is a label of the line's board, a heading, or a title.
    fn end_line(&mut self, prose: Range<usize>) {
        if let Some(goal) = label::named_goal(&self.line.comment, None) {
            self.push(Kind::Goal(goal), String::new());
        }
        let phrase = self.line.text_of(prose.clone());
        let is_assignment = phrase.ends_with(['=', '[', '(', '{']) || phrase.ends_with("\"\"\"");
        let introduces = self.line.has_prose && (is_assignment || phrase.ends_with(':'));
        let role = if is_assignment { label::before_board(phrase) } else { label::heading(phrase) };
        let role = role.or_else(|| label::heading(&self.line.comment));
        let is_word = |at| matches!(self.line.mark(at), Some(Mark::Cell | Mark::Prose));
        let is_rule = |at| self.line.word(at).chars().all(|c| "-+_*#.~".contains(c));

        if !self.next.starts_line && !introduces {
            self.words.back_mut().into_iter().for_each(|word| word.role = word.role.or(role));
        } else if role.is_some() || introduces {
            (self.next.role, self.next.before) = (role.or(self.next.role), Break::Boundary);
        } else if prose.clone().any(|at| is_word(at) && !is_rule(at)) {
            (self.next.place.column, self.next.in_prose) = (self.line.column(0), false);
            self.push(Kind::Title, excerpt(phrase));
        }
    }

    fn break_at_least(&mut self, strength: Break) {
        self.next.before = self.next.before.max(strength);
    }

    fn push(&mut self, kind: Kind, text: String) {
        let (after, before) = match kind {
            Kind::Cell => (Break::Space, self.next.before),
            _ => (Break::Boundary, self.next.before.max(Break::Line)),
        };
        self.words.push_back(Word {
            kind,
            text,
            before,
            in_brackets: self.depth > 0,
            ..self.next.clone()
        });
        (self.next.before, self.next.starts_line, self.next.role) = (after, false, None);
    }
}
