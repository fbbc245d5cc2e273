//! Finds one board after another in a stream of lines, and accounts for what lies between them.

use std::mem::take;

use super::{
    aside::{Preamble, is_aside},
    board::Sizes,
    extent::{Ahead, Attempt, MAX_ROWS, Starved},
    lines::Lines,
    note::{Guess, Note},
    row::{Packing, Row},
    splitter::Splitter,
    word::{Kind, Role, spelt},
};
use crate::{
    Board, Error, Size,
    error::{Place, Problem},
};

/// Rows kept in view: enough for a size line and two boards.
const LOOKAHEAD: usize = 2 * MAX_ROWS + 2;
const MAX_NOTES: usize = 20;

pub(super) struct Found {
    pub board: Board,
    pub role: Option<Role>,
    pub place: Place,
}

#[derive(Default)]
pub(super) struct Finder<const IS_BATCH: bool> {
    pub lines: Lines,
    pub splitter: Splitter,
    pub sizes: Sizes,
    pub notes: Vec<Note>,
    /// Why a row with a goal's label was no board. Skipping it would change the puzzle.
    pub unread_goal: Option<Error>,
    /// How many of the splitter's rows are done with.
    done: usize,
    preamble: Preamble,
    /// What stood before the last board.
    last: Option<Preamble>,
    /// Whether the last board was on one line.
    one_a_line: bool,
}

impl<const IS_BATCH: bool> Finder<IS_BATCH> {
    pub fn new(lines: Lines, sizes: Sizes) -> Self {
        Self { lines, sizes, ..Self::default() }
    }

    /// The next board, or why its rows are not one.
    pub fn next(&mut self) -> Result<Option<Result<Found, Error>>, Starved> {
        loop {
            self.fill();
            let ahead = self.ahead();
            let Some(first) = ahead.get(0)? else { return Ok(self.orphan().map(Err)) };

            let attempt = ahead.attempt()?;
            let last = self.last.as_ref();
            let one_a_line = IS_BATCH && self.one_a_line;
            let may_be_aside = !one_a_line
                || attempt.rows > 1 && attempt.tally.looks_like_board()
                || last.is_some_and(|last| last.allows_again(first));
            if may_be_aside && self.preamble.has_room_for(first) && is_aside(ahead, &attempt, last)?
            {
                self.set_aside(attempt.board.err());
            } else if let Some((row, word)) = comment_in(ahead.rows, &attempt) {
                self.cut_comment(self.done + row, word);
            } else {
                let attempt = ahead.mend(attempt, one_a_line)?;
                return Ok(Some(self.accept(attempt)));
            }
        }
    }

    fn fill(&mut self) {
        if self.splitter.rows.len() <= self.done + LOOKAHEAD {
            self.splitter.rows.drain(..take(&mut self.done));
            while self.splitter.rows.len() < 4 * LOOKAHEAD
                && let Some(line) = self.lines.take()
            {
                self.splitter.split(line);
            }
        }
    }

    fn ahead(&self) -> Ahead<'_> {
        let is_open = IS_BATCH && !self.lines.is_closed();
        let mut rows = &self.splitter.rows[self.done..];
        if let [finished @ .., _] = rows
            && is_open
            && self.splitter.is_growing
        {
            rows = finished;
        }
        Ahead {
            rows,
            open: is_open && rows.len() < LOOKAHEAD,
            arriving: self.lines.is_mid_line(),
            sizes: Sizes {
                required: self.preamble.size.or(self.sizes.required),
                likely: self.splitter.statements.size().or(self.sizes.likely),
            },
        }
    }

    fn set_aside(&mut self, error: Option<Error>) {
        let (row, preamble) = (&self.splitter.rows[self.done], &mut self.preamble);
        self.done += 1;
        preamble.role = row.role.or(preamble.role);
        preamble.has_title |= row.in_prose;
        preamble.numeric_lines += usize::from(!row.in_prose);
        let is_long = row.words.iter().any(|word| word.kind == Kind::Stray && word.width > 8);
        if row.role == Some(Role::Goal) && is_long && !IS_BATCH {
            let problem = Problem::BadToken { token: row.quote(&row.words) };
            self.unread_goal = Some(problem.at(row.place()));
        } else if preamble.orphan.is_none() && (!row.in_prose || self.last.is_none()) {
            preamble.orphan = error;
        }
        let (mut place, size, word) = (row.place(), row.as_size(), row.lone_word());
        let guess = match (size, word.map(|word| word.kind)) {
            (Some(size), _) if !row.in_prose => {
                preamble.size = Some(size);
                Guess::SizeLine { size }
            }
            (_, Some(Kind::Tile(number))) if !row.in_prose => {
                let Some(earlier) = preamble.number.replace((number, place)) else { return };
                place = earlier.1;
                Guess::LeadingNumber { number: earlier.0 }
            }
            _ => {
                // `2x3` in a title shapes a flat list, but may as well be about something else.
                let is_size = word.is_some() || spelt(&row.chars, "size").is_some();
                self.sizes.likely = size.filter(|_| is_size).or(self.sizes.likely);
                Guess::Skipped { text: row.quote(&row.words) }
            }
        };
        self.note(guess.at(place));
    }

    /// Ends a line at one of its words.
    fn cut_comment(&mut self, index: usize, word: usize) {
        let rows = &mut self.splitter.rows;
        let (place, line) = (rows[index].words[word].place, rows[index].line);
        rows[index].words.truncate(word);
        let end = index + rows[index..].iter().take_while(|row| row.line == line).count();
        rows.drain(index + usize::from(rows[index].has_tiles())..end);
        self.note(Guess::HashComment.at(place));
    }

    fn accept(&mut self, mut attempt: Attempt) -> Result<Found, Error> {
        let preamble = take(&mut self.preamble);
        let rows = &self.splitter.rows[self.done..][..attempt.rows];
        self.done += rows.len();
        let (place, role) =
            (rows[0].place(), rows.iter().find_map(|row| row.role).or(preamble.role));
        let (declared, number) = (preamble.size, preamble.number);
        if attempt.board.is_ok() || self.last.is_none() {
            self.one_a_line = rows[rows.len() - 1].line == place.line;
            self.last = Some(preamble);
        }
        self.sizes.likely = declared.or(self.sizes.likely);

        let board = attempt.board?;
        let found = board.size();
        // A lone 3 over two rows of three is the size line of a board that was cut short.
        let is_cut_short = !IS_BATCH
            && found.rows() < found.cols()
            && number.is_some_and(|(number, _)| number as usize == found.cols());
        let square = Size::new(found.cols(), found.cols()).ok().filter(|_| is_cut_short);
        for expected in [self.sizes.required.or(declared).or(square), declared] {
            if let Some(expected) = expected.filter(|&size| size != found) {
                return Err(Problem::WrongSize { expected, found }.at(place));
            }
        }
        self.sizes.likely = Some(found);
        if let Some((number, place)) = number {
            self.note(Guess::leading(number, found).at(place));
        }
        self.notes.append(&mut attempt.notes);
        Ok(Found { board, role, place })
    }

    fn orphan(&mut self) -> Option<Error> {
        // A judge's batch may end with a 0, and an empty one has only its count.
        let is_terminator = IS_BATCH && matches!(self.preamble.number, Some((0, _)));
        self.preamble.orphan.take().filter(|_| !is_terminator)
    }

    fn note(&mut self, note: Note) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(note);
        }
    }
}

/// The row and word of the last `#` in a failed attempt, unless it is the blank of a board with a slip.
fn comment_in(rows: &[Row], attempt: &Attempt) -> Option<(usize, usize)> {
    let (rows, tally) = (&rows[..attempt.rows], attempt.tally);
    attempt.board.as_ref().err().filter(|_| rows[0].has_tiles())?;
    let packing = Packing::of(&rows[0], rows.get(1));
    let (mut hash, mut is_even) = (None, true);
    for (index, row) in rows.iter().enumerate() {
        // A row's first `#` may be the blank, but its second cannot be.
        for word in (0..row.words.len()).filter(|&at| row.words[at].initial == '#').take(2) {
            hash = Some((index, word));
        }
        is_even &= row.cells(packing).len() == rows[0].cells(packing).len();
    }
    hash.filter(|_| !(is_even && tally.blanks == 1 && tally.looks_like_board()))
}
