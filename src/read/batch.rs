//! Any number of puzzles from a stream, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::decode::{Content, Decoded};
use super::note::{Guess, Note};
use super::{Reading, context::Context, label::Role, lines::Lines};
use super::{finder::Finder, found::Found, run::Run};
use crate::{Error, Size, error::Problem};

/// A stream with this many more bad boards than good ones is some other kind of file.
const MAX_EXCESS_OF_BAD: isize = 10_000;

/// The puzzles of a stream, one a line or grid after grid, each with its goal and its notes.
///
/// A bad board is one `Err`, which has its line, and the rest go on. A board on one line is given
/// as soon as that line has been read. If the stream itself fails, or has 10,000 more bad boards
/// than good ones, that error is the last item.
///
/// ```
/// let text = "3\n130425786\n130425788\nstart: 283164705, goal: spiral\n";
/// let items: Vec<_> = tilepath::Batch::new(text.as_bytes(), None).collect();
/// assert_eq!(items[0].clone()?.start, "130425786".parse()?);
/// assert_eq!(items[1].clone().unwrap_err().line(), Some(3));
/// assert_eq!(items[2].clone()?.goal, Some("123804765".parse()?));
/// # Ok::<(), tilepath::Error>(())
/// ```
pub struct Batch<R> {
    /// The stream's lines, or `None` once it has ended.
    lines: Option<Lines<R>>,
    /// The error with which the stream ended, if it failed.
    failure: Option<Error>,
    run: Run,
    finder: Finder,
    /// The boards that have been found, and are yet to be given.
    ahead: VecDeque<Found>,
    /// The last goal that was written with no start of its own. All the starts below it share it.
    shared_goal: Option<Found>,
    /// Whether the last puzzle had its goal before its start, or `None` if it had no goal of its
    /// own.
    goal_first: Option<bool>,
    /// The line on which the last puzzle ended, or 0 before the first.
    last_line: u32,
    /// How many bad boards have been given, less the good ones.
    excess_of_bad: isize,
}

impl Batch<io::Empty> {
    /// As [`Batch::new`], for text. A program that calls only this holds no tables of encodings.
    pub fn of_text(text: &str, size: Option<Size>) -> Self {
        Self::of(Decoded::of_text(io::empty(), text), size)
    }

    /// Makes the batch skip a program's remarks, such as `Solved!`, which would otherwise be
    /// errors.
    #[cfg(any(feature = "cli", feature = "js-tools"))]
    pub(crate) fn with_remarks(mut self) -> Self {
        self.finder.context.has_remarks = true;
        self
    }
}

impl<R: BufRead> Batch<R> {
    /// Reads a stream in any encoding. With a `size`, every board must have it, and flat lists take
    /// their shape from it.
    pub fn new(input: R, size: Option<Size>) -> Self {
        Self::of(Decoded::new(input, Content::Boards), size)
    }

    fn of(input: Decoded<R>, size: Option<Size>) -> Self {
        let finder = Finder::new(Context { required: size, is_batch: true, ..Context::default() });
        let (failure, run, ahead, shared_goal, goal_first) = Default::default();
        let (last_line, excess_of_bad) = (0, 0);
        let lines = Some(Lines::new(input));
        Self {
            lines,
            failure,
            run,
            finder,
            ahead,
            shared_goal,
            goal_first,
            last_line,
            excess_of_bad,
        }
    }

    /// The next board. If it may not `wait`, this gives `None` rather than block on a pipe whose
    /// next line has not arrived.
    fn find(&mut self, wait: bool) -> Option<Found> {
        loop {
            if let Some(found) = self.finder.found.pop_front() {
                return Some(found);
            }
            while let Some(lines) = self.lines.as_mut().filter(|_| self.finder.wants_lines()) {
                if !lines.is_ready() {
                    self.run.end(&mut self.finder.splitter);
                    if self.finder.ends_with_board() {
                        break;
                    } else if !wait {
                        return None;
                    }
                }
                match lines.next() {
                    Ok(Some(line)) => self.run.add_line(line, &mut self.finder.splitter),
                    end => {
                        (self.lines, self.failure) = (None, end.err().map(Error::from_io));
                        self.run.end(&mut self.finder.splitter);
                        self.finder.splitter.finish();
                    }
                }
            }
            if !self.finder.step() {
                return self.finder.next();
            }
        }
    }

    /// Finds up to three boards, which is enough to tell whether the first two are one puzzle. The
    /// writer of a pipe may be waiting for an answer, so this blocks only for the first board, and
    /// for a second that is likely to complete the first one's puzzle.
    fn look_ahead(&mut self) {
        while self.ahead.len() < 3 {
            let awaits_partner = |first: &Found| first.role.is_some() || self.goal_first.is_some();
            let wait = self.ahead.len() < 2 && self.ahead.front().is_none_or(awaits_partner);
            let Some(found) = self.find(wait) else { break };
            self.ahead.push_back(found);
        }
    }

    /// The next start, and the goal that is written with it.
    fn next_pair(&mut self) -> Option<(Found, Option<Found>)> {
        loop {
            self.look_ahead();
            let first = self.ahead.pop_front()?;
            if let Some(error) = self.bad_third(&first) {
                self.ahead.drain(..2);
                self.last_line = first.last.place.line;
                return Some((Found { board: Err(error), ..first }, None));
            } else if self.is_pair(&first) {
                let second = self.ahead.pop_front()?;
                // Two boards with no labels are taken to be in the same order as the last pair.
                let is_labelled = first.role.or(second.role).is_some();
                let goal_first =
                    first.role == Some(Role::Goal) || !is_labelled && self.goal_first == Some(true);
                (self.goal_first, self.last_line) = (Some(goal_first), second.last.place.line);
                let (mut start, goal) = if goal_first { (second, first) } else { (first, second) };
                start.notes.extend((!is_labelled).then(|| Guess::goal(goal_first).at(goal.place)));
                return Some((start, Some(goal)));
            } else if first.role == Some(Role::Goal) {
                self.shared_goal = Some(first);
            } else {
                let first = self.refuse_lone_board(first);
                (self.goal_first, self.last_line) = (None, first.last.place.line);
                return Some((first, None));
            }
        }
    }

    /// The error of a line that begins with two boards and then has a bad one. They may be three
    /// starts, or a start, its goal and a remark, so none is solved.
    fn bad_third(&self, first: &Found) -> Option<Error> {
        let (line, third) = (first.last.place.line, self.ahead.get(1)?);
        let is_first = self.last_line < first.place.line && first.role.is_none();
        third.board.clone().err().filter(|_| is_first && third.place.line == line)
    }

    /// Whether `first` and the board after it are the start and the goal of one puzzle.
    fn is_pair(&self, first: &Found) -> bool {
        let record = first.last.record;
        let Some(second) = self.ahead.front().filter(|it| it.last.record == record) else {
            return false;
        };
        let (line, third) = (first.last.place.line, self.ahead.get(1));
        let shares_line = second.last.place.line == line || second.place.line == line;
        let is_together = shares_line || record > 0;
        match (first.role, second.role) {
            // A goal pairs with the start after it only on one line or in one record. A goal on a
            // line of its own is shared by all the starts below it.
            (Some(Role::Goal), Some(role)) => role == Role::Start && is_together,
            // A goal pairs with the start before it. But if this text has already put a goal above
            // its starts, a goal on a line of its own belongs to the starts below.
            (_, Some(role)) => role == Role::Goal && (is_together || self.shared_goal.is_none()),
            // In a list of labelled puzzles, an unlabelled board after a start is that start's
            // goal, with a mistyped label.
            (Some(Role::Start), None)
                if third.map_or(self.goal_first.is_some(), |it| it.role == Some(Role::Start)) =>
            {
                true
            }
            // Exactly two boards on a line are a start and its goal. The exception is a text with
            // only two boards in one pair of brackets, which is a list of two starts.
            (_, None) => {
                let brackets = [first, second].map(|found| found.last.bracket);
                let is_list = self.last_line == 0
                    && third.is_none()
                    && brackets[0] > 0
                    && brackets[0] == brackets[1];
                let has_third =
                    self.last_line == line || third.is_some_and(|it| it.last.place.line == line);
                shares_line && !has_third && !is_list
            }
        }
    }

    /// Refuses a line with one board and some other word, among lines that have two boards each.
    /// Such a line, as `7,n/a,123804765`, has lost its start or its goal, and nothing shows which.
    fn refuse_lone_board(&self, mut found: Found) -> Found {
        let line = |index: usize| self.ahead.get(index).map(|it| it.place.line);
        let is_among_pairs = self.goal_first.is_some()
            || line(0).is_some_and(|it| it > found.place.line) && line(0) == line(1);
        let is_beside = |note: &Note| note.line() == found.place.line as usize;
        let has_more = found.notes.iter().any(|it| is_beside(it) && !it.is_on_blank());
        if is_among_pairs && has_more && found.last.record == 0 {
            found.board = found.board.and(Err(Problem::LoneBoard.at(found.place)));
        }
        found
    }

    /// The error that ends the batch, if any: the stream has failed, or the text has no puzzle at
    /// all.
    fn last_error(&mut self) -> Option<Error> {
        let has_none = self.last_line == 0 && self.shared_goal.is_none();
        let fallback = self.finder.fallback.take().filter(|_| has_none);
        self.failure.take().or(fallback)
    }
}

impl<R: BufRead> Iterator for Batch<R> {
    type Item = Result<Reading, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.excess_of_bad > MAX_EXCESS_OF_BAD {
            return None;
        }
        let Some((mut start, mut goal)) = self.next_pair() else {
            return self.last_error().map(Err);
        };
        let mut notes = std::mem::take(&mut start.notes);
        let goal = goal.as_mut().or(self.shared_goal.as_mut());
        let goal = goal.map(|goal| {
            notes.append(&mut goal.notes);
            &*goal
        });
        let (place, reading) = (start.place, start.reading(goal, notes));
        self.excess_of_bad += if reading.is_ok() { -1 } else { 1 };
        let gives_up = self.excess_of_bad > MAX_EXCESS_OF_BAD;
        Some(if gives_up { Err(Problem::TooManyBadBoards.at(place)) } else { reading })
    }
}
