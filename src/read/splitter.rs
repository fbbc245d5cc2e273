//! Tokens become the words of rows, each with what the prose round it says.

use std::{ops::Range, sync::Arc};

use super::debris::is_debris;
use super::label::{self, Role};
use super::lexeme::{has_digit, is_packable, size_in, tile_of};
use super::token::{Mark, Tokens};
use super::word::{Break, Kind, Setting, Word};
use super::{MAX_TEXT_BYTES, spelling::Spellings};
use crate::Size;

#[derive(Default)]
pub(super) struct Splitter {
    /// The finished words, for the caller to take.
    pub words: Vec<Word>,
    /// How many brackets are open.
    pub depth: usize,
    /// How many brackets were open at the last row. All rows of a board are at one depth, so
    /// closing two brackets, as in `]]`, ends the board.
    row_depth: usize,
    /// How many outermost brackets there have been.
    brackets: u16,
    /// What is already known of the next word. Its role comes from a heading that still awaits its
    /// board.
    next: Word,
    /// That heading, if it ends in a colon as `Goal:` does. It becomes an error if no board
    /// follows.
    open_heading: Option<Word>,
    /// Whether prose came before the last row, as in `Row 1: 1 3 0`.
    was_introduced: bool,
    /// The rows and columns that keys have given, as in `"rows": 2`.
    sides: [usize; 2],
    /// Whether the last token was a `{` that may open a record.
    after_brace: bool,
    /// Whether the last line ended in a comma or an opening bracket. An empty line then leaves the
    /// brackets open.
    list_goes_on: bool,
}

impl Splitter {
    pub fn add_line(&mut self, text: &str) {
        self.begin_line();
        if text.len() > MAX_TEXT_BYTES {
            return self.push(Kind::TooLong, 0..0);
        }
        // A BOM may open any line, because files get joined.
        let line = Tokens::of(text.trim_start_matches('\u{feff}'));
        self.next.line = Arc::clone(&line.text);
        if line.list.is_empty() && line.end == line.text.len() {
            self.break_at_least(Break::EmptyLine);
            if !self.list_goes_on {
                self.end_brackets();
            }
        } else if let Some(last) = line.list.last() {
            self.list_goes_on = matches!(last.mark, Mark::Open | Mark::Separator);
        }
        let mut at = 0;
        loop {
            let row = next_row(&line, at, self.depth);
            let prose = at..row.as_ref().map_or(line.list.len(), |row| row.start);
            self.take_marks(&line, prose.clone());
            self.take_statements(&line, prose.clone());
            let Some(row) = row else { return self.end_line(&line, prose) };
            at = row.end;
            self.take_row(&line, prose, row);
        }
    }

    /// Adds a line that is known to be one board and nothing else, as a single word.
    pub fn add_plain_board(&mut self, text: &str) {
        self.begin_line();
        self.next.line = text.into();
        self.push(Kind::PlainBoard, 0..text.len() as u32);
    }

    fn begin_line(&mut self) {
        self.next.place.line = self.next.place.line.saturating_add(1);
        (self.next.place.column, self.next.starts_line) = (1, true);
        (self.next.setting, self.next.in_comment) = (Setting::Bare, false);
        self.break_at_least(Break::Line);
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        self.end_brackets();
        self.words.extend(self.open_heading.take());
    }

    /// Ends any brackets that were never closed.
    fn end_brackets(&mut self) {
        if self.depth > 0 {
            self.words.last_mut().into_iter().for_each(|word| word.beside_debris = true);
        }
        self.row_depth = self.row_depth.saturating_sub(self.depth);
        self.depth = 0;
    }

    /// The label after the last row, if there is one. It may be a caption.
    pub fn last_label(&self) -> Option<Role> {
        self.next.role
    }

    /// Follows the brackets and arrows between two rows.
    fn take_marks(&mut self, line: &Tokens, tokens: Range<usize>) {
        for at in tokens.clone() {
            let mark = line.list[at].mark;
            // A row before a colon or a lone `)` is a numbering: `13: 20/31`.
            let ends_numbering = at == tokens.start
                && at > 0
                && (mark == Mark::Colon || mark == Mark::Close && self.depth == 0);
            if is_debris(line, at, self.depth) {
                let beside = self.words.last_mut().into_iter().chain([&mut self.next]);
                beside.for_each(|word| word.beside_debris = true);
            }
            if mark == Mark::Open && self.depth == 0 {
                self.brackets = self.brackets.checked_add(1).unwrap_or(1);
            }
            self.depth += usize::from(mark == Mark::Open);
            self.depth = self.depth.saturating_sub(usize::from(mark == Mark::Close));
            // `{"id": …` opens a record, unless it is the value of a key.
            self.next.record += u32::from(self.after_brace && mark == Mark::Prose);
            self.after_brace = line.word(at) == "{" && line.mark_before(at) != Some(Mark::Colon);
            let ends_board =
                mark == Mark::Arrow || ends_numbering || self.depth + 2 <= self.row_depth;
            self.break_at_least(if ends_board { Break::Boundary } else { Break::Mark });
        }
    }

    /// Takes what the prose between two rows states: a goal's name, or a size.
    fn take_statements(&mut self, line: &Tokens, tokens: Range<usize>) {
        if !line.has_prose {
            return;
        }
        let ends_line = tokens.end == line.list.len();
        for clause in label::clauses(line.text_of(tokens.clone())) {
            if let Some((side, length)) = label::side(clause) {
                self.sides[side] = length;
                self.state_size(Size::new(self.sides[0], self.sides[1]).ok());
            }
        }
        self.take_names(line.text_of(tokens.clone()), line.bytes_of(tokens.clone()), ends_line);
        self.state_size(tokens.rev().find_map(|at| size_in(line.word(at))));
    }

    /// Adds a word for each goal's name in some prose, and for each label that has something else
    /// in place of a board.
    fn take_names(&mut self, prose: &str, bytes: Range<u32>, ends_line: bool) {
        let (mut clauses, mut heading) = (label::clauses(prose).peekable(), self.next.role);
        while let Some(clause) = clauses.next() {
            // A spreadsheet has the label and the name in two cells: `goal,spiral`.
            let above = std::mem::replace(&mut heading, label::heading(clause));
            // The last clause before a row is that row's label, so it does not lack a board.
            let is_complete = ends_line || clauses.peek().is_some();
            let (kind, role) = match label::named_goal(clause, above) {
                Some(name) => (Kind::Goal(name), Role::Goal),
                None => match label::lacking_board(clause, above, clauses.peek().is_some())
                    .filter(|_| is_complete)
                {
                    Some(role) => (Kind::BadLabel, role),
                    None => continue,
                },
            };
            self.label(role);
            self.push(kind, bytes.clone());
        }
    }

    /// Gives a stated size to the words that follow. A size may also come after its board, as in
    /// `.reshape(3, 3)`, so earlier words get it too: those of the same record or, outside records,
    /// those that have no size yet.
    fn state_size(&mut self, size: Option<Size>) {
        let record = self.next.record;
        let shares = |word: &&mut Word| {
            word.record == record
                && word.stated_size != size
                && (record > 0 || word.stated_size.is_none())
        };
        if size.is_some() {
            let above = self.words.iter_mut().rev().take(4 * Size::MAX_CELLS).take_while(shares);
            above.chain([&mut self.next]).for_each(|word| word.stated_size = size);
        }
    }

    /// Takes a row, and what the prose before it says of it.
    fn take_row(&mut self, line: &Tokens, prose: Range<usize>, row: Range<usize>) {
        let is_introduced = prose.clone().any(|at| line.list[at].mark == Mark::Prose);
        if is_introduced {
            let phrase = line.text_of(prose);
            // The row may be a size, as in `size: 2 8` or `"shape": [2, 8]`.
            let size = size_in(line.text_of(row.clone()).trim_matches([',', ' ']));
            if size.is_some() && label::is_size_name(phrase) {
                return self.state_size(size);
            }
            // A heading above labels the row in `x = [1, 2, 3, 0]`, but not a number in a sentence.
            self.next.setting = match setting(line, phrase, row.clone()) {
                Setting::Apart if self.open_heading.is_some() => Setting::Labelled,
                setting => setting,
            };
            label::before_board(phrase).into_iter().for_each(|role| self.label(role));
        } else if self.next.role.is_some() {
            self.next.setting = Setting::Labelled;
        } else if line.mark(row.end) == Some(Mark::Prose) && !line.is_name(row.end) {
            // Prose that only follows the row, as in `1203 nodes`, makes a sentence too.
            self.next.setting = Setting::Sentence;
        } else if self.next.setting == Setting::Labelled {
            self.next.setting = if line.has_prose { Setting::Apart } else { Setting::Bare };
        }
        // `Moves: 3 2 5` is not a further row of the grid above it, unless that row had a name too.
        let is_named_row = self.was_introduced && self.next.starts_line;
        if is_introduced && !is_named_row || self.row_depth != self.depth {
            self.next.before = Break::Boundary;
        }
        (self.row_depth, self.after_brace) = (self.depth, false);
        self.was_introduced = is_introduced && self.next.starts_line;

        let mut gap_start = row.start;
        for at in line.written(row.clone()) {
            self.next.in_comment = line.doubtful_comment.is_some_and(|comment| at >= comment);
            self.next.gap = line.gap(gap_start..at);
            self.next.place.column = line.list[at].column;
            self.push(Kind::Cell, line.bytes_of(at..at + 1));
            gap_start = at + 1;
        }
        self.words
            .last_mut()
            .into_iter()
            .for_each(|word| word.gap_after = line.gap(gap_start..row.end));
    }

    /// Takes the prose at the end of a line. It is a label of the board before it, a heading of the
    /// board below it, or a title.
    fn end_line(&mut self, line: &Tokens, prose: Range<usize>) {
        let (phrase, comment) = (line.text_of(prose.clone()), &line.text[line.end..]);
        self.take_names(comment, line.end as u32..line.text.len() as u32, true);
        let is_assignment = phrase.ends_with(['=', '[', '(', '{']) || phrase.ends_with("\"\"\"");
        let introduces = line.has_prose && (is_assignment || phrase.ends_with(':'));
        let role = if is_assignment { label::before_board(phrase) } else { label::heading(phrase) };
        let role = role.or_else(|| label::heading(comment));
        let is_word = |at| matches!(line.mark(at), Some(Mark::Cell | Mark::Prose));
        let is_rule = |at| line.word(at).chars().all(|c| "-+_*#.~".contains(c));

        if !self.next.starts_line && !introduces {
            // The prose may label the board on its own line, as in `123405786 (goal)`.
            self.words.last_mut().into_iter().for_each(|word| word.role = word.role.or(role));
        } else if role.is_some() || introduces {
            // The prose introduces the board below, as `Goal state` and `board = [` do.
            self.next.before = Break::Boundary;
            role.into_iter().for_each(|role| self.label(role));
            if role.is_some() && introduces {
                let bytes = line.bytes_of(prose);
                self.open_heading = Some(Word { kind: Kind::BadLabel, bytes, ..self.next.clone() });
            }
        } else if prose.clone().any(|at| is_word(at) && !is_rule(at)) {
            // A title may stand between a heading and its board, so the heading's label is kept.
            let role = self.next.role.take();
            self.next.place.column = line.list[0].column;
            self.push(Kind::Title, line.bytes_of(prose));
            self.next.role = role;
        }
    }

    /// Gives the next board a role. If a heading with the other role still awaits its board, as
    /// `Start:` does just above `Goal:`, that heading becomes an error.
    fn label(&mut self, role: Role) {
        self.words.extend(self.open_heading.take().filter(|heading| heading.role != Some(role)));
        (self.next.role, self.next.before) = (Some(role), Break::Boundary);
    }

    fn break_at_least(&mut self, strength: Break) {
        self.next.before = self.next.before.max(strength);
    }

    /// Adds a finished word. A word that is no cell has a boundary on each side, which no board
    /// crosses.
    fn push(&mut self, kind: Kind, bytes: Range<u32>) {
        let after = if kind == Kind::Cell { Break::Space } else { Break::Boundary };
        self.break_at_least(after);
        let bracket = if self.depth > 0 { self.brackets } else { 0 };
        let mut word = Word { kind, bytes, bracket, ..self.next.clone() };
        if word.is_cell() {
            (word.tile, word.spellings) = (tile_of(word.text()), Spellings::of(word.text()));
        }
        self.words.push(word);
        (self.next.before, self.next.starts_line, self.next.role) = (after, false, None);
        (self.next.beside_debris, self.open_heading) = (false, None);
    }
}

/// The next run of cells and separators that is a row.
fn next_row(line: &Tokens, mut start: usize, depth: usize) -> Option<Range<usize>> {
    while start < line.list.len() {
        let is_in_run = |&at: &usize| matches!(line.mark(at), Some(Mark::Cell | Mark::Separator));
        let run = start..start + (start..).take_while(is_in_run).count();
        if is_row(line, run.clone(), depth) {
            return Some(run);
        }
        start = run.end + 1;
    }
    None
}

/// Whether a run of cells and separators is a row of a board. A table's rule, such as `|---|---|`,
/// is not, and neither is a short number that belongs to prose.
fn is_row(line: &Tokens, run: Range<usize>, depth: usize) -> bool {
    let mut words = line.written(run.clone()).map(|at| line.word(at));
    let has_tiles = words.clone().any(|word| has_digit(word) || is_packable(word));
    let is_blank = |word: &str| tile_of(word).is_some() && !word.starts_with("--");
    let word = match [words.next(), words.next(), words.next()] {
        [Some(word), None, _] => word,
        // `q x` is a row whose only number was mistyped.
        [Some(a), Some(b), None] if a != b && (is_blank(a) || is_blank(b)) => {
            return has_tiles || !line.has_prose;
        }
        _ => return has_tiles,
    };
    let touches = |mark| [line.mark_before(run.start), line.mark(run.end)].contains(&Some(mark));
    if !line.has_prose {
        // A lone word with no digit may still be a cell: the blank of a board with one cell a line,
        // or a slip in indented JSON.
        let may_be_cell =
            word.len() == 1 || is_blank(word) && !word.starts_with("...") || depth > 0;
        return has_tiles || may_be_cell && run.len() == line.list.len() && run.len() <= 2;
    }
    // A short word may belong to the prose: `Puzzle 2`, `Goal (3x3)` or `tiles[10]`. But the 12 of
    // `array([(12), (30)])` is a packed row, and so is the 45 of `start: 45/20/31`.
    let outside = line.mark_before(run.start.wrapping_sub(1));
    let is_listed =
        run.len() > 1 || !matches!(outside, None | Some(Mark::Prose | Mark::Close | Mark::Colon));
    let is_index = touches(Mark::Open) && touches(Mark::Close) && !is_listed;
    let is_slash = |at: usize| line.word(at) == "/";
    let has_slash = is_slash(run.start.wrapping_sub(1)) || is_slash(run.end);
    let is_short =
        word.len() <= 2 && !has_slash || size_in(word).is_some() && !touches(Mark::RowEnd);
    let is_labelled = || run.start >= 2 && label::is_board_name(line.word(run.start - 2));
    let is_value = touches(Mark::Colon) && !is_labelled();
    let is_numbering = run.start == 0 && touches(Mark::Close) && word.len() <= 4;
    has_tiles && !is_numbering && !(is_short && (is_index || is_value || touches(Mark::Prose)))
}

/// How a row stands after the `phrase` that introduces it.
fn setting(line: &Tokens, phrase: &str, row: Range<usize>) -> Setting {
    let is_alone = line.written(row.clone()).count() == 1
        && line.mark(row.end) != Some(Mark::RowEnd)
        && line.word(row.start - 1) != "/";
    match line.mark_before(row.start) {
        _ if label::clauses(phrase).next_back().is_some_and(label::is_board_name) => {
            Setting::Labelled
        }
        Some(Mark::Prose) => Setting::Sentence,
        _ if is_alone && !phrase.contains('[') && !phrase.ends_with("((") => Setting::Sentence,
        _ => Setting::Apart,
    }
}
