//! Tokens → the words of rows, each with what the prose before it says.

use std::{collections::VecDeque, ops::Range};

use super::gap::Offset;
use super::label::{self, Role};
use super::lines::Line;
use super::token::{Mark, Tokens};
use super::word::{
    Break, Kind, Word, has_digit, is_packable, is_prose, size_in, starts_with, tile_of,
};
use crate::error::{Place, Problem, excerpt};
use crate::{NamedGoal, Size};

/// More words than two boards have. A longer row is refused unread, which bounds the memory.
const MAX_ROW: usize = 256;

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
    /// The column at which the next row's room begins.
    margin: u32,
    /// The rows and columns that keys have given, as in `"rows": 2`.
    sides: [usize; 2],
    /// The last token was a `{` that may open a record.
    after_brace: bool,
}

impl Splitter {
    /// Begins a line, once [`Splitter::advance`] has finished the last.
    pub fn start(&mut self, Line { number, text }: Line) {
        self.line = Tokens::of(text.as_deref().unwrap_or_default());
        (self.next.place, self.margin) = (Place { line: number, column: 1 }, 1);
        (self.at, self.next.starts_line) = (Some(0), true);
        self.break_at_least(Break::Line);
        if text.is_none() {
            self.push(Kind::TooLarge(Problem::TextTooLong.into()), "");
        } else if self.line.list.is_empty() && self.line.comment.is_empty() {
            self.break_at_least(Break::EmptyLine);
            // A bracket that was never closed ends here.
            self.row_depth = self.row_depth.saturating_sub(self.depth);
            (self.depth, self.next.bracket) = (0, None);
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

    /// Whether a run of cells and separators is a row. A table's rule is not.
    fn is_row(&self, run: Range<usize>) -> bool {
        let line = &self.line;
        let mut words = line.written(run.clone()).map(|at| line.word(at));
        let has_tiles = words.clone().any(|word| has_digit(word) || is_packable(word));
        let (Some(word), None) = (words.next(), words.next()) else { return has_tiles };
        if !line.has_prose {
            // With one cell a line, the blank has a line to itself. So has a slip in indented JSON.
            let is_blank = word.len() == 1 || tile_of(word).is_some() && !word.starts_with("--");
            let is_cell = is_blank || self.depth > 0;
            return has_tiles || is_cell && run.len() == line.list.len() && run.len() <= 2;
        }
        // A short word may belong to the prose: `Puzzle 2`, `Goal (3x3)` or `tiles[10]`. But the
        // 12 of `array([(12), (30)])` is a packed row, and so is the 45 of `start: 45/20/31`.
        let touches =
            |mark| [line.mark_before(run.start), line.mark(run.end)].contains(&Some(mark));
        let outside = line.mark_before(run.start.wrapping_sub(1));
        let is_listed = run.len() > 1 || matches!(outside, Some(Mark::Open | Mark::Separator));
        let is_index = touches(Mark::Open) && !touches(Mark::RowEnd) && !is_listed;
        let is_short = word.len() <= 2 || size_in(word).is_some() && !touches(Mark::RowEnd);
        let is_value = touches(Mark::Colon) && !line.is_after_board_name(run.start);
        has_tiles && !(is_short && (is_index || is_value || touches(Mark::Prose)))
    }

    /// Follows the brackets and arrows between two rows.
    fn take_marks(&mut self, tokens: Range<usize>) {
        for at in tokens {
            let (mark, word) = (self.line.list[at].mark, self.line.word(at));
            let space = u32::from(word == ";" || self.line.is_padded(at));
            self.margin = self.line.column(at) + word.chars().count() as u32 + space;
            self.depth += usize::from(mark == Mark::Open);
            self.depth = self.depth.saturating_sub(usize::from(mark == Mark::Close));
            let here = Place { column: self.line.column(at), ..self.next.place };
            self.next.bracket = self.next.bracket.or(Some(here)).filter(|_| self.depth > 0);
            // `{"id": …` opens a record, unless it is the value of a key.
            self.next.record += u32::from(self.after_brace && mark == Mark::Prose);
            self.after_brace = word == "{" && self.line.mark_before(at) != Some(Mark::Colon);
            let ends_board = mark == Mark::Arrow || self.depth + 2 <= self.row_depth;
            self.break_at_least(if ends_board { Break::Boundary } else { Break::Mark });
        }
    }

    /// Takes what the prose between two rows states: a goal's name, or a size.
    fn take_statements(&mut self, tokens: Range<usize>) {
        let prose = self.line.text_of(tokens.clone()).to_owned();
        self.push_goal(label::clauses(&prose).find_map(|it| label::named_goal(it, self.next.role)));
        let mut size = tokens.rev().find_map(|at| size_in(self.line.word(at)));
        for (side, length) in label::clauses(&prose).filter_map(label::side) {
            self.sides[side] = length;
            size = Size::new(self.sides[0], self.sides[1]).ok();
        }
        if size.is_some() {
            // The size also holds for the words above it: those of its record, or that have none.
            let record = self.next.record;
            let shares =
                |word: &Word| word.record == record && (record > 0 || word.stated.is_none());
            let above = self.words.iter_mut().rev().take_while(|word| shares(word));
            above.chain([&mut self.next]).for_each(|word| word.stated = size);
        }
    }

    /// Takes a row, and what the prose before it says of it.
    fn take_row(&mut self, prose: Range<usize>, row: Range<usize>) {
        let (line, next) = (&self.line, &mut self.next);
        let phrase = line.text_of(prose.clone());
        // `size: 2 8`, `"size": [2, 8]` or `start: 2x8`.
        let is_size = phrase.char_indices().any(|(at, _)| starts_with(&phrase[at..], "size"));
        if is_size || row.len() == 1 && line.mark_before(row.start) == Some(Mark::Colon) {
            next.stated = size_in(line.text_of(row.clone())).or(next.stated);
        }
        let role = label::before_board(phrase);
        let has_name = prose.clone().any(|at| line.mark(at) == Some(Mark::Prose));
        // `Moves: 3 2 5` is not a further row of the grid above it, unless that row had a name too.
        if role.is_some() || has_name && !next.in_prose || self.row_depth != self.depth {
            next.before = Break::Boundary;
        }
        (next.role, self.row_depth, self.after_brace) = (role.or(next.role), self.depth, false);
        next.in_prose =
            has_name || is_prose(line.word(row.start)) || line.mark(row.end) == Some(Mark::Prose);
        match line.written(row.clone()).count() {
            ..=MAX_ROW => self.push_words(row),
            found => self.push(Kind::TooLarge(Problem::TooManyCells { found }.into()), ""),
        }
    }

    fn push_words(&mut self, row: Range<usize>) {
        let (spans, room) = self.measure(row.clone());
        for (index, at) in Vec::from_iter(self.line.written(row)).into_iter().enumerate() {
            // One space beside a neighbour is no room.
            let after = |it: &Range<Offset>| Offset { column: it.end.column + 1, ..it.end };
            let before = |it: &Range<Offset>| Offset { column: it.start.column - 1, ..it.start };
            let left = spans[..index].last().map_or(room.start, after);
            let right = spans.get(index + 1).map_or(room.end, before);
            (self.next.span, self.next.room) = (spans[index].clone(), left..right);
            self.next.in_comment = self.line.doubtful_hash.is_some_and(|hash| at >= hash);
            self.next.place.column = self.line.column(at);
            // The longest word with a meaning is a 10×10 board with hyphens between its cells.
            let word = self.line.word(at);
            self.push(Kind::Cell, &if word.len() > 400 { excerpt(word) } else { word.into() });
        }
    }

    /// Where each word lies across a row, and the room that the whole row has.
    fn measure(&self, row: Range<usize>) -> (Vec<Range<Offset>>, Range<Offset>) {
        let (line, mut spans, mut field) = (&self.line, Vec::<Range<Offset>>::new(), 0);
        for at in row.clone() {
            let (column, width) = (line.column(at), line.word(at).chars().count() as u32);
            let end = Offset { field: field + 1, column: column + width };
            match line.list[at].mark {
                Mark::Separator => field += 1,
                _ => spans.push(Offset { field, column }..end),
            }
        }
        // The separators outside the words, such as a tab that indents them, are no space.
        let (leading, trailing) =
            (spans[0].start.field, field - spans[spans.len() - 1].start.field);
        let right = line.column(row.end) - u32::from(line.is_padded(row.end));
        // The comma of `board, 1, 3` has no empty cell before it.
        let follows_prose = line.mark_before(row.start) == Some(Mark::Prose);
        let start = Offset { field: follows_prose.into(), column: self.margin + leading };
        (spans, start..Offset { field: field + 1, column: right - trailing })
    }

    /// Prose that no row follows is a label of the line's board, a heading, or a title.
    fn end_line(&mut self, prose: Range<usize>) {
        self.push_goal(label::named_goal(&self.line.comment, None));
        let phrase = self.line.text_of(prose.clone());
        let is_assignment = phrase.ends_with(['=', '[', '(', '{']) || phrase.ends_with("\"\"\"");
        let introduces = self.line.has_prose && (is_assignment || phrase.ends_with(':'));
        let role = if is_assignment { label::before_board(phrase) } else { label::heading(phrase) };
        let role = role.or_else(|| label::heading(&self.line.comment));
        let is_word = |at| matches!(self.line.mark(at), Some(Mark::Cell | Mark::Prose));
        let is_rule = |at| {
            self.line.word(at).chars().all(|c| matches!(c, '-' | '+' | '_' | '*' | '#' | '.' | '~'))
        };

        if !self.next.starts_line && !introduces {
            // `123405786 (goal)`
            self.words.back_mut().into_iter().for_each(|word| word.role = word.role.or(role));
        } else if role.is_some() || introduces {
            // `Goal state`, or `board = [`
            (self.next.role, self.next.before) = (role.or(self.next.role), Break::Boundary);
        } else if prose.clone().any(|at| is_word(at) && !is_rule(at)) {
            (self.next.place.column, self.next.in_prose) = (self.line.column(0), false);
            self.push(Kind::Title, &excerpt(phrase));
        }
    }

    fn break_at_least(&mut self, strength: Break) {
        self.next.before = self.next.before.max(strength);
    }

    fn push_goal(&mut self, name: Option<NamedGoal>) {
        if let Some(name) = name {
            self.next.role = Some(Role::Goal);
            self.push(Kind::Goal(name), "");
        }
    }

    /// Finishes a word. Any but a cell is a row by itself, which no board runs across.
    fn push(&mut self, kind: Kind, text: &str) {
        let after = if kind == Kind::Cell { Break::Space } else { Break::Boundary };
        self.break_at_least(after);
        self.words.push_back(Word { kind, text: text.into(), ..self.next.clone() });
        (self.next.before, self.next.starts_line, self.next.role) = (after, false, None);
    }
}
