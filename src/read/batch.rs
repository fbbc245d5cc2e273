//! Any number of puzzles from a stream, in constant memory.

use std::{collections::VecDeque, io::BufRead};

use super::finder::{Finder, Found};
use super::note::{Guess, Note};
use super::{Content, Decoded, context::Context, label::Role};
use crate::{Board, Error, Size, error::Problem};

/// The starts of a stream, one a line or grid after grid, with or without a leading count.
///
/// A bad board is one `Err`, which has its line, and the rest go on. A board on one line is given
/// as soon as that line has been read. If the stream itself fails, that is the last item.
///
/// ```
/// let text = "3\n130425786\n130425788\n1 2 3/4 5 6/7 0 8\n";
/// let boards: Vec<_> = tilepath::Batch::new(text.as_bytes(), None).collect();
/// assert!(boards[0].is_ok() && boards[2].is_ok());
/// assert_eq!(boards[1].as_ref().unwrap_err().line(), Some(3));
/// ```
pub struct Batch<R> {
    finder: Finder<Decoded<R>>,
    /// The boards that have been found, and are yet to be given.
    ahead: VecDeque<Found>,
    /// A goal that stands by itself, and so holds for the starts below it.
    standing: Option<Found>,
    /// Whether the goal came first in the last puzzle, if that had one of its own.
    goal_first: Option<bool>,
    /// The line on which the last puzzle ended, or 0.
    last_line: u32,
    goal: Option<Board>,
    notes: Vec<Note>,
}

impl<R: BufRead> Batch<R> {
    /// With a `size`, every board must have it, and flat lists take their shape from it.
    pub fn new(input: R, size: Option<Size>) -> Self {
        let input = Decoded::new(input, Content::Boards);
        let mut finder = Finder::new(input, Context { required: size, ..Context::default() });
        finder.leftovers.is_batch = true;
        let (ahead, standing, goal_first, last_line, goal, notes) = Default::default();
        Self { finder, ahead, standing, goal_first, last_line, goal, notes }
    }

    /// The goal that the text gives for the last item, if it gives one.
    ///
    /// ```
    /// let mut batch = tilepath::Batch::new("start: 283164705, goal: spiral".as_bytes(), None);
    /// assert_eq!(batch.next(), Some("283164705".parse()));
    /// assert_eq!(batch.goal(), Some(&"123804765".parse()?));
    /// # Ok::<(), tilepath::Error>(())
    /// ```
    pub fn goal(&self) -> Option<&Board> {
        self.goal.as_ref()
    }

    /// The guesses behind the last item.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The next start, and the goal that is written with it.
    fn next_pair(&mut self) -> Option<(Found, Option<Found>)> {
        loop {
            self.look_ahead();
            let first = self.ahead.pop_front()?;
            if self.is_pair(&first) {
                let second = self.ahead.pop_front()?;
                // With no labels, the two are in the same order as the last two.
                let is_labelled = first.role.or(second.role).is_some();
                let goal_first =
                    first.role == Some(Role::Goal) || !is_labelled && self.goal_first == Some(true);
                (self.goal_first, self.last_line) = (Some(goal_first), second.last.place.line);
                let (mut start, goal) = if goal_first { (second, first) } else { (first, second) };
                start.notes.extend((!is_labelled).then(|| Guess::goal(goal_first).at(goal.place)));
                return Some((start, Some(goal)));
            } else if first.role == Some(Role::Goal) {
                self.standing = Some(first);
            } else {
                let first = self.refuse_if_half(first);
                (self.goal_first, self.last_line) = (None, first.last.place.line);
                return Some((first, None));
            }
        }
    }

    /// Finds up to three boards. It waits for the first, and for a second only if that is likely
    /// to be the other half of a puzzle.
    fn look_ahead(&mut self) {
        while self.ahead.len() < 3 {
            let is_half = |first: &Found| first.role.is_some() || self.goal_first.is_some();
            let wait = self.ahead.len() < 2 && self.ahead.front().is_none_or(is_half);
            let Some(found) = self.finder.find(wait) else { break };
            self.ahead.push_back(found);
        }
    }

    /// Among lines of two boards, one with a board and something else has lost its start or its
    /// goal, as `7,n/a,123804765` has. Which of the two is left cannot be told.
    fn refuse_if_half(&self, mut found: Found) -> Found {
        let line = |index: usize| self.ahead.get(index).map(|it| it.place.line);
        let is_among_pairs = self.goal_first.is_some()
            || line(0).is_some_and(|it| it > found.place.line) && line(0) == line(1);
        let is_beside = |note: &Note| note.line() == found.place.line as usize;
        let has_more = found.notes.iter().any(|it| is_beside(it) && !it.code().ends_with("blank"));
        if is_among_pairs && has_more && !found.last.in_prose {
            found.board = found.board.and(Err(Problem::LoneBoard.at(found.place)));
        }
        found
    }

    /// Whether the next board makes one puzzle with this one.
    fn is_pair(&self, first: &Found) -> bool {
        let in_same_record = |second: &&Found| second.last.record == first.last.record;
        let Some(second) = self.ahead.front().filter(in_same_record) else { return false };
        let (line, third) = (first.last.place.line, self.ahead.get(1));
        let is_together = second.last.place.line == line || first.last.record > 0;
        match (first.role, second.role) {
            // A goal on a line of its own may hold for many starts, so it is no half of a pair.
            (Some(Role::Goal), Some(role)) => role == Role::Start && is_together,
            // After a goal that stood above its start, the next goal is the next start's.
            (_, Some(role)) => role == Role::Goal && (is_together || self.standing.is_none()),
            // Two boards share a line. Brackets round a text's only two make them a list instead.
            (_, None) => {
                let bracket = first.last.bracket.filter(|_| self.last_line == 0 && third.is_none());
                let is_list = bracket.is_some() && bracket == second.last.bracket;
                let has_third =
                    self.last_line == line || third.is_some_and(|it| it.last.place.line == line);
                second.last.place.line == line && !has_third && !is_list
            }
        }
    }

    /// The last item, if any: the stream's own failure, or why a text with no puzzle has none.
    fn last_error(&mut self) -> Option<Error> {
        if let Some(Err(error)) = self.finder.lines.end.replace(Ok(())) {
            self.finder.leftovers.nearest = None;
            return Some(Error::from_io(error));
        }
        let has_none = self.last_line == 0 && self.standing.is_none();
        self.finder.leftovers.nearest.take().filter(|_| has_none)
    }
}

impl<R: BufRead> Iterator for Batch<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.goal, self.notes) = (None, Vec::new());
        let Some((start, mut goal)) = self.next_pair() else { return self.last_error().map(Err) };
        self.notes = start.notes;
        Some(start.board.and_then(|board| {
            if let Some(goal) = goal.as_mut().or(self.standing.as_mut()) {
                self.notes.append(&mut goal.notes);
                self.goal = Some(goal.goal(board.size())?);
            }
            Ok(board)
        }))
    }
}
