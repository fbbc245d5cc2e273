//! Finds one board after another in the lines that it is given, looking only a little way ahead.

use std::{collections::VecDeque, mem, slice};

use super::choice::{self, Choice};
use super::fit::{Fit, Form, MAX_WORDS};
use super::leftovers::{self, Leftover};
use super::note::{Guess, MAX_NOTES, Note};
use super::pieces::Pieces;
use super::word::{Break, Kind, Setting, Word, first_line, first_row, first_run};
use super::{candidate::Candidate, trust::Verdict};
use super::{context::Context, damage, found::Found, gap, label::Role, lexeme::is_prose};
use super::{lines::lines_of, plain, side_by_side, spelling::Spelling, splitter::Splitter};
use crate::error::{Place, Problem, excerpt};
use crate::{Board, Error};

/// How many words ahead the finder needs to see: enough for a few of the largest boards.
const WINDOW: usize = 1024;

/// How many rows of numbers one puzzle's text may have outside its boards. Each such row is
/// searched for a board, so this limits the time that a text can take.
const MAX_SKIPPED_ROWS: usize = 10_000;

#[derive(Default)]
pub(super) struct Finder {
    pub splitter: Splitter,
    /// The index of the first of the splitter's words that has not been read.
    at: usize,
    /// The index of the first word after the last board. The words from here to `at` were skipped.
    skipped_from: usize,
    pub context: Context,
    /// The boards and errors that are ready for the caller.
    pub found: VecDeque<Found>,
    /// The label that the next board will have. A size may stand between `Goal:` and its board.
    /// This is the skipped word that has the label.
    labelled: Option<Word>,
    /// The notes on what has been skipped since the last board.
    pub notes: Vec<Note>,
    /// The error to report if the text turns out to have no board: why its first words were
    /// skipped.
    pub fallback: Option<Error>,
    skipped_rows: usize,
    pieces: Pieces,
    /// How many valid boards there have been.
    boards: usize,
    /// Whether a title has been skipped. Later lines of prose are then titles too, and no bad
    /// boards.
    has_titles: bool,
}

impl Finder {
    pub fn new(context: Context) -> Self {
        Self { context, ..Self::default() }
    }

    pub fn of_text(text: &str, context: Context) -> Self {
        let mut finder = Self::new(context);
        lines_of(text).for_each(|line| finder.splitter.add_line(line));
        finder.splitter.finish();
        finder
    }

    /// Whether more lines could change what the next step finds.
    pub fn wants_lines(&self) -> bool {
        self.splitter.words.len() < self.at + WINDOW
    }

    /// Whether the last line is a whole board, so that a program which asks for one board at a time
    /// through a pipe can be answered without more lines.
    pub fn ends_with_board(&self) -> bool {
        let (words, usual) = (&self.splitter.words[self.at..], self.context.usual);
        let line = &words[words.iter().rposition(|word| word.starts_line).unwrap_or(0)..];
        // A line that is a valid board may still be only the first row of a grid: `1 2 3 0` is a
        // 2×2, and `32 46 15` a packed 3×2. Such a line, or one as wide as the last grid, is
        // complete only if the last board had its size.
        let is_whole = |Choice { fit, .. }: &Choice| {
            let (cells, is_row_wide) =
                (fit.form.size.cells(), usual.is_some_and(|it| it.cols() == line.len()));
            Some(fit.form.size) == usual
                || !(cells == 4 || cells == 2 * fit.form.length || is_row_wide)
        };
        let has_board = |at| choice::choices(&line[at..], &self.context).iter().any(is_whole);
        // No further line could change a long packed word, even a bad one, or the rest of a line
        // whose board has been read.
        let is_done = line.first().is_some_and(|it| {
            !it.starts_line || it.is_cell() && it.width() > 7 && !it.text().contains(['.', '-'])
        });
        self.splitter.depth == 0 && (is_done || (0..line.len().min(4)).any(has_board))
    }

    /// Accounts for the next few words, and says whether there were any.
    pub fn step(&mut self) -> bool {
        if self.at == self.splitter.words.len() {
            return false;
        }
        let mut words = mem::take(&mut self.splitter.words);
        let (found, skipped_from) =
            (self.found.len(), self.skipped_from.max(self.at.saturating_sub(MAX_WORDS)));
        let declared = self.context.declared;
        self.at += self.read(&words[skipped_from..self.at], &words[self.at..]);
        let ends_skipped = self.found.len() > found || self.context.declared != declared;
        self.skipped_from = if ends_skipped { self.at } else { skipped_from };
        // Dropping the words that are done with keeps a batch's memory constant.
        if self.skipped_from > WINDOW.max(words.len() / 2) {
            words.drain(..self.skipped_from);
            (self.at, self.skipped_from) = (self.at - self.skipped_from, 0);
        }
        self.splitter.words = words;
        true
    }

    /// Reads the first few `words`, and says how many. The words `before` them have been skipped
    /// since the last board.
    fn read(&mut self, before: &[Word], words: &[Word]) -> usize {
        let first = &words[0];
        let problem = match first.kind {
            Kind::Cell if self.skipped_rows > MAX_SKIPPED_ROWS => Problem::TooManyNumbers,
            Kind::Cell => return self.read_cells(before, words),
            Kind::PlainBoard => return self.read_plain_board(&words[..1]),
            Kind::Title | Kind::BadLabel if self.context.has_remarks => return 1,
            Kind::Title
                if !self.context.is_list() || self.has_titles || first.is_like_heading() =>
            {
                self.has_titles = true;
                return self.skip(&words[..1], None);
            }
            Kind::Title => Problem::BadToken { token: excerpt(first.text()) },
            Kind::BadLabel => Problem::BadLabel { text: excerpt(first.text()) },
            Kind::TooLong => Problem::TextTooLong,
            Kind::Goal(_) => Problem::Empty,
        };
        self.add(Err(problem.at(first.place)), first.place, &words[..1])
    }

    fn read_plain_board(&mut self, line: &[Word]) -> usize {
        let board = plain::board(line[0].text()).expect("the run has read this line");
        let form = Form::of(line, board.size(), Spelling::Plain);
        self.add_board(Fit { board, notes: Vec::new(), form }, line[0].place, line)
    }

    /// As [`Self::read`], where the first word is a cell. It tries two boards side by side, then
    /// one board, and last decides whether the words are skipped or are an error.
    fn read_cells(&mut self, before: &[Word], words: &[Word]) -> usize {
        // In a list of boards, the numbers after a board are not joined to the next line. Else a
        // length of 20 and the next instance number, 13, would make a 2×2 board.
        let follows_board = self.context.is_list()
            && self.context.last.is_some_and(|last| last.last_line == words[0].place.line)
            && words[0].bracket == 0
            && words[0].role.is_none();
        let near = &words[..words.len().min(WINDOW)];
        let words = if follows_board { first_line(near) } else { words };
        let (choice, place) = (choice::choose(words, &self.context), words[0].place);
        if let Some(length) =
            self.read_side_by_side(words, choice.as_ref().ok().and_then(Option::as_ref))
        {
            return length;
        }
        let (mut is_fragment, mut refusal) = (false, None);
        match choice {
            Err(error) => return self.add(Err(error), place, first_line(words)),
            Ok(None) => {}
            Ok(Some(choice)) => {
                let candidate = Candidate::new(&choice, before, words, &self.context);
                match candidate.verdict() {
                    Verdict::Board => return self.add_choice(choice, words),
                    verdict => is_fragment = verdict == Verdict::Fragment,
                }
                refusal = Some(candidate.refusal().at(place));
            }
        }
        self.skipped_rows += usize::from(!self.context.is_batch);
        match leftovers::classify(words, &self.context, is_fragment) {
            Leftover::Size(size, length) => {
                self.context.declared = Some(size);
                self.skip(&words[..length], Some(Guess::SizeLine { size }))
            }
            Leftover::Comment(length) => {
                self.context.number = words[length - 1].number().or(self.context.number);
                self.skip(&words[..length], Some(Guess::HashComment))
            }
            Leftover::Skipped(length) => {
                self.context.number =
                    words[0].number().filter(|_| length == 1).or(self.context.number);
                self.fallback = refusal.or(self.fallback.take());
                self.skip(&words[..length], None)
            }
            Leftover::BadBoard(length) => {
                // If a 4×4 board lacks a row, its first two rows may be a valid 2×4. The error
                // should then be about the whole block, and name the missing row.
                let near = &words[..words.len().min(MAX_WORDS)];
                let block =
                    first_run(near, |word| word.can_continue() && word.before != Break::EmptyLine);
                let lacks_row = |error: Error| matches!(*error.problem, Problem::MissingRow { .. });
                let is_whole =
                    is_fragment && damage::error(block, &self.context).is_some_and(lacks_row);
                let length = if is_whole { block.len() } else { length };
                let error = damage::error(&words[..length], &self.context).or(refusal);
                let unread = || Problem::BadToken { token: excerpt(&words[0].line) }.at(place);
                self.add(Err(error.unwrap_or_else(unread)), place, &words[..length])
            }
        }
    }

    /// Reads two boards side by side, unless the `choice` of one board there is beyond doubt.
    fn read_side_by_side(&mut self, words: &[Word], choice: Option<&Choice>) -> Option<usize> {
        let words = &words[..words.len().min(2 * MAX_WORDS)];
        let line = first_line(words);
        // Two lines such as `1 2   3 0` could also be two lists, so there the spacing decides.
        let is_parted = || {
            line.len() > 2
                && line[line.len() / 2].gap > line[1].gap
                && !gap::is_even(&Spelling::Plain.cells(line))
        };
        let is_doubtful = |Choice { fit, .. }: &Choice| {
            self.context.last.is_none_or(|last| !last.is_one_line)
                && (line.iter().skip(fit.form.length).any(|word| !is_prose(word.text()))
                    || fit.form.is_small() && is_parted())
        };
        let may_be_pair = words[0].starts_line && line.len() > 1 && choice.is_none_or(is_doubtful);
        let [left, right] = side_by_side::pair(Some(words).filter(|_| may_be_pair)?)?;
        let words = &words[..left.form.length];
        self.notes.push(Guess::SideBySide.at(words[0].place));
        // The label of a heading such as `Goal  Start` is on the first word, so the left board gets
        // all the words, and the right board only the last.
        self.add_board(left, words[0].place, words);
        self.add_board(right, line[line.len() / 2].place, &words[words.len() - 1..]);
        Some(words.len())
    }

    /// Hands over a chosen board, with a note on any words before it.
    fn add_choice(&mut self, choice: Choice, words: &[Word]) -> usize {
        let (form, end, run) = (choice.fit.form, choice.end(), self.context.run);
        if self.is_header(&words[choice.lead..end], words) {
            let length = self.skip(first_line(words), None);
            self.pieces = Pieces::default();
            return length;
        } else if choice.lead > 0 {
            self.skipped_rows += usize::from(!self.context.is_batch && !words[0].starts_line);
            let size = choice.is_sized.then_some(Guess::SizeLine { size: form.size });
            self.skip(&words[..choice.lead], size);
        }
        if choice.is_sized || self.context.declared.is_some() {
            self.pieces.leave_out(words[0].place.line - u32::from(!choice.is_sized));
        }
        self.context.run = if choice.lead == 0 && !words[0].starts_row() { run + 1 } else { 1 };
        if words[0].starts_line {
            let width = first_row(&words[..words.len().min(WINDOW)]).len();
            let is_list = end <= width && form.spelling == Spelling::Plain;
            self.context.line_width = first_line(&words[..words.len().min(WINDOW)]).len();
            self.context.columns = is_list.then_some((width, choice.lead));
        }
        self.add_board(choice.fit, words[choice.lead].place, &words[..end])
    }

    /// Whether these `cells` are a table's header, and no board. A first row such as
    /// `0,1,2,3,4,5,6,7,8,moves` has its cells in counting order, and ends in a word.
    fn is_header(&self, cells: &[Word], words: &[Word]) -> bool {
        let follows = |pair: &[Word]| pair[0].tile < pair[1].tile && pair[1].gap.separators > 0;
        let last = &cells[cells.len() - 1];
        let mut fields = last.line[last.bytes.end as usize..]
            .rsplit([',', ';', '\t', '|'])
            .map(|it| it.trim_matches([' ', '"']));
        self.context.last.is_none()
            && (cells.len() > 1 && cells[0].bracket == 0 && cells.windows(2).all(follows))
            && cells[0].role.is_none()
            && fields
                .find(|it| !it.is_empty())
                .is_some_and(|it| it.starts_with(char::is_alphabetic))
            && (self.context.is_batch || words.len() > first_line(words).len())
    }

    /// Hands over a valid board, or an error if it breaks a size that was given.
    fn add_board(
        &mut self,
        Fit { board, notes, form }: Fit,
        place: Place,
        words: &[Word],
    ) -> usize {
        self.notes.extend(notes);
        if let Some(expected) = self.context.binding(&words[0]).find(|&size| size != form.size) {
            let problem = Problem::WrongSize { expected, found: form.size };
            return self.add(Err(problem.at(place)), place, words);
        }
        self.end_pieces(Some((form, place)));
        (self.context.last, self.context.usual) = (Some(form), Some(form.size));
        self.context.listed = if form.is_grid { self.context.listed } else { Some(form.size) };
        self.boards += 1;
        self.add(Ok(board), place, words)
    }

    /// Hands over a board or an error, with the label and the notes that lead up to it.
    fn add(&mut self, board: Result<Board, Error>, place: Place, words: &[Word]) -> usize {
        let last = words[words.len() - 1].clone();
        (self.pieces, self.context.is_after_error) = (Pieces::default(), board.is_err());
        self.context.run *= usize::from(board.is_ok());
        let own = words.iter().find_map(|word| word.role);
        if own.is_some() {
            self.end_label(own);
        }
        let role = own.or(self.labelled.take().and_then(|word| word.role));
        self.context.declared = self.context.declared.filter(|_| !last.is_cell());
        self.found.push_back(Found { board, place, role, last, notes: mem::take(&mut self.notes) });
        words.len()
    }

    /// Hands over an error if the words that were skipped belong to the last board, to the `next`
    /// one, or to a board like them.
    fn end_pieces(&mut self, next: Option<(Form, Place)>) {
        let (mut pieces, last) = (mem::take(&mut self.pieces), self.context.last);
        // A program makes no slips. A puzzle lacks nothing once it has its start and its goal.
        let is_whole = !self.context.is_batch
            && self.boards > 1 + usize::from(last.is_some_and(Form::is_small));
        if pieces.is_empty() || self.context.has_remarks || is_whole {
            return;
        } else if self.context.is_batch {
            let lines = [last.map(|last| last.last_line), next.map(|(_, place)| place.line)];
            lines.into_iter().flatten().for_each(|line| pieces.leave_out(line));
        }
        let mut forms = last.into_iter().chain(next.map(|(form, _)| form));
        if let Some(word) = forms.find_map(|form| pieces.beside(form)) {
            self.add(Err(Problem::Pieces.at(word.place)), word.place, slice::from_ref(word));
        }
    }

    /// Hands over an error if a label has had only skipped words, and now the `next` label differs
    /// from it or the text has ended.
    fn end_label(&mut self, next: Option<Role>) {
        let lacks_board = |word: &Word| word.role != next && !self.context.has_remarks;
        if let Some(word) = self.labelled.take().filter(lacks_board) {
            let error = Problem::BadLabel { text: excerpt(&word.line) }.at(word.place);
            self.add(Err(error), word.place, &[word]);
        }
    }

    /// Passes over some words, and says how many. The note on them is the `guess` if there is one,
    /// and otherwise says that they were skipped.
    fn skip(&mut self, words: &[Word], guess: Option<Guess>) -> usize {
        let (first, last) = (&words[0], &words[words.len() - 1]);
        self.context.run = 0;
        // A label on skipped words passes to the next board, as in `Goal:` above `3 3`. But in a
        // sentence such as `goal moves: 120` it belongs to the number.
        if first.role.is_some() && matches!(first.setting, Setting::Bare | Setting::Labelled) {
            self.end_label(first.role);
            self.labelled = Some(first.clone());
        }
        if guess != Some(Guess::HashComment) {
            self.pieces.add(words);
        }
        // An online judge ends its input with a 0, so a lone 0 is an empty batch and no bad board.
        if self.fallback.is_none() && !first.in_comment && first.text() != "0" {
            let title = Problem::BadToken { token: excerpt(first.text()) }.at(first.place);
            self.fallback =
                if first.is_cell() { damage::error(words, &self.context) } else { Some(title) };
        }
        if self.notes.len() < MAX_NOTES {
            let is_leading = first.starts_line
                && first.setting == Setting::Bare
                && (self.context.is_batch || self.context.last.is_none());
            let number = first.text().parse().ok().filter(|_| is_leading && words.len() == 1);
            let end =
                if first.place.line == last.place.line { last.bytes.end } else { first.bytes.end };
            let skipped = || Guess::skipped(&first.line[first.bytes.start as usize..end as usize]);
            let guess = guess.or(number.map(|number| Guess::LeadingNumber { number }));
            self.notes.push(guess.unwrap_or_else(skipped).at(first.place));
        }
        words.len()
    }
}

/// The boards of a whole text.
impl Iterator for Finder {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while self.found.is_empty() && self.step() {}
        if self.found.is_empty() {
            self.end_label(None);
            self.end_pieces(None);
        }
        self.found.pop_front()
    }
}
