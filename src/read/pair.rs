//! A start, and perhaps a goal, from the boards of one text.

use super::note::{Guess, MAX_NOTES, Note};
use super::{Reading, answer::move_between, check_length, context::Context, label::Role};
use super::{finder::Finder, found::Found};
use crate::{Board, Error, error::Problem};

/// The boards and labels of a text, before they are known to make one puzzle.
#[derive(Default)]
pub(super) struct Contents {
    /// The first three boards and the last. The rest of a printed path is checked and not kept.
    pub boards: Vec<Found>,
    pub named_goal: Option<Found>,
    /// A label below the last board.
    pub caption: Option<Role>,
    /// How many boards the text has in all.
    count: usize,
    /// The index of the last board that is more than one move from the board before it. This is 0
    /// in a printed path, and at most 2 if a start and a goal are printed above the path.
    last_jump: usize,
    notes: Vec<Note>,
}

impl Contents {
    /// Fails at the first board that is not valid, and if there is neither a board nor a goal's name.
    pub fn of(text: &str, context: Context) -> Result<Self, Error> {
        check_length(text.as_bytes())?;
        let (mut finder, mut contents) = (Finder::of_text(text, context), Self::default());
        finder.try_for_each(|found| contents.add(found))?;
        if contents.count == 0 && contents.named_goal.is_none() {
            return Err(finder.fallback.unwrap_or(Problem::Empty.into()));
        }
        contents.caption = finder.splitter.last_label();
        contents.notes.extend(finder.notes);
        Ok(contents)
    }

    fn add(&mut self, found: Found) -> Result<(), Error> {
        // Only the first two boards' notes are kept, since a path would repeat them for each board.
        if self.count < 2 && self.notes.len() < MAX_NOTES {
            self.notes.extend_from_slice(&found.notes);
        }
        if found.name().is_some() {
            self.named_goal = Some(found);
            return Ok(());
        }
        let board = found.board.clone()?;
        let is_far = |last: &Board| *last != board && move_between(last, &board).is_none();
        if self.boards.last().is_some_and(|last| last.board.as_ref().is_ok_and(is_far)) {
            self.last_jump = self.count;
        }
        self.boards.truncate(3);
        self.boards.push(found);
        self.count += 1;
        if self.last_jump > 2 { Err(Problem::ExtraBoard.at(self.boards[2].place)) } else { Ok(()) }
    }

    /// Chooses the start and the goal: one board or two, or the two ends of a path.
    pub fn reading(mut self) -> Result<Reading, Error> {
        let (first, last) = self.boards.first().zip(self.boards.last()).ok_or(Problem::Empty)?;
        let counts = Vec::from_iter(first.notes.iter().filter_map(Note::number));
        let second = match &self.boards[1..] {
            [] => return first.clone().reading(self.named_goal.as_ref(), self.notes),
            // Two unlabelled boards under the count 2 are a batch of two starts, and not one
            // puzzle.
            [second] if counts == [2] && first.role.or(second.role).is_none() => {
                return Err(Problem::ExtraBoard.at(second.place));
            }
            [second] => second,
            _ if self.last_jump == 0 => {
                self.notes.push(Guess::PathEnds { number: self.count as u32 }.at(last.place));
                last
            }
            // A program may print the puzzle, and then the path that solves it.
            [second, third, _] if last.board == first.board || last.board == second.board => {
                self.notes.push(Guess::PathSkipped.at(third.place));
                second
            }
            _ => return Err(Problem::ExtraBoard.at(self.boards[2].place)),
        };
        let (first, second) = (first.clone(), second.clone());
        self.pair(first, second)
    }

    /// The puzzle of two boards. The first is the start, unless their labels say otherwise.
    fn pair(mut self, mut first: Found, mut second: Found) -> Result<Reading, Error> {
        // A label is normally read as that of the board below it. If the first board has none and
        // one is left over at the end, the labels are captions, and each belongs to the board
        // above.
        if let (None, Some(_), Some(_), 2) = (first.role, second.role, self.caption, self.count) {
            (first.role, second.role) = (second.role, self.caption);
        }
        if first.role.is_some() && first.role == second.role {
            return Err(Problem::ExtraBoard.at(second.place));
        }
        let is_goal_first = first.role == Some(Role::Goal) || second.role == Some(Role::Start);
        let (start, goal) = if is_goal_first { (second, first) } else { (first, second) };
        if start.role.and(goal.role).is_none() && (self.count == 2 || is_goal_first) {
            self.notes.push(Guess::goal(is_goal_first).at(goal.place));
        }
        start.reading(Some(&goal), self.notes)
    }
}
