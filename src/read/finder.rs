//! Finds one board after another in a stream, looking only a little way ahead.

use std::{collections::VecDeque, io::BufRead, mem};

use super::word::{Kind, Word};
use super::{candidate::Candidate, choose::choose, layout::candidates, step::Meaning};
use super::{context::Context, label::Role, leftovers::Leftovers};
use super::{lines::Lines, note::Note, splitter::Splitter};
use crate::error::{Place, Problem};
use crate::{Board, Error, NamedGoal, Size};

/// The words kept in view: enough for a few of the largest boards.
const WINDOW: usize = 512;

/// A board or a goal's name, and what the text says of it.
#[derive(Clone)]
pub(super) struct Found {
    /// The board, or why its words are not one.
    pub board: Result<Board, Error>,
    pub place: Place,
    pub role: Option<Role>,
    /// Its last word, which for a named goal has the name.
    pub last: Word,
    pub notes: Vec<Note>,
}

impl Found {
    pub fn name(&self) -> Option<NamedGoal> {
        if let Kind::Goal(name) = self.last.kind { Some(name) } else { None }
    }

    /// The board as the goal of a start of this size.
    pub fn goal(&self, start: Size) -> Result<Board, Error> {
        let goal = self.name().map_or_else(|| self.board.clone(), |name| Ok(name.board(start)))?;
        if goal.size() != start {
            return Err(Problem::GoalSize { start, goal: goal.size() }.at(self.place));
        }
        Ok(goal)
    }
}

pub(super) struct Finder<R> {
    pub lines: Lines<R>,
    pub leftovers: Leftovers,
    splitter: Splitter,
    context: Context,
    /// The label that the next board will have. A size may stand between `Goal:` and its board.
    role: Option<Role>,
    found: VecDeque<Found>,
}

impl<R: BufRead> Finder<R> {
    pub fn new(input: R, context: Context) -> Self {
        let (leftovers, splitter, role, found) = Default::default();
        Self { lines: Lines::new(input), leftovers, splitter, context, role, found }
    }

    /// The next board. Unless it may `wait`, it gives none that depends on input yet to come.
    pub fn find(&mut self, wait: bool) -> Option<Found> {
        while self.found.is_empty() && self.fill(wait) {
            self.take_step();
        }
        self.found.pop_front()
    }

    /// A label that no board has followed.
    pub fn last_label(&self) -> Option<Role> {
        self.splitter.next.role.or(self.role)
    }

    /// Brings words into view, and says whether there are enough to choose a step.
    fn fill(&mut self, wait: bool) -> bool {
        while self.splitter.words.len() < WINDOW {
            if self.splitter.advance() {
                continue;
            }
            let must_wait = !self.lines.is_ready() && self.lines.end.is_none();
            if must_wait && self.ends_with_board() {
                return true;
            } else if must_wait && !wait {
                return false;
            }
            let Some(line) = self.lines.next() else { break };
            self.splitter.start(line);
        }
        !self.splitter.words.is_empty()
    }

    /// Whether the last line in view has a whole board, so that later lines can change nothing.
    /// This is what lets a program ask for one board at a time through a pipe.
    fn ends_with_board(&mut self) -> bool {
        let words = self.splitter.words.make_contiguous();
        let Some(start) = words.iter().rposition(|word| word.starts_line) else {
            // What is left of a line, such as a length after its board, waits for nothing.
            return !words.is_empty() && self.splitter.depth == 0;
        };
        let (line, usual) = (&words[start..], self.context.usual);
        let hints = self.context.hints(&line[0]);
        // What looks like a board may be a row: `1 2 3 0`, `32 46 15`, or as wide as the last grid.
        let is_row_wide = usual.is_some_and(|size| size.cols() == line.len());
        let is_whole = |board: Candidate| {
            let may_be_row = board.cells <= 4 || board.cells == 2 * board.words || is_row_wide;
            board.is_valid() && (board.size == usual || !may_be_row)
        };
        let mut boards = (0..line.len().min(4)).flat_map(|at| candidates(&line[at..], &hints));
        self.splitter.depth == 0 && boards.any(is_whole)
    }

    fn take_step(&mut self) {
        let words = self.splitter.words.make_contiguous();
        let step = self.leftovers.review(choose(words, self.context), words, &self.context);
        let (words, rest) = words.split_at(step.words);
        let last = &words[words.len() - 1];
        self.context = self.context.after(&step, words);
        self.role = words.iter().find_map(|word| word.role).or(self.role);
        let boards = match step.meaning {
            Meaning::Boards(candidate) => {
                self.leftovers.meet(candidate.size, candidate.notes);
                candidate.boards
            }
            // A named goal has no size of its own, and so no board yet.
            _ if matches!(last.kind, Kind::Goal(_)) => {
                vec![(Err(Problem::Empty.into()), last.place)]
            }
            meaning => {
                self.leftovers.pass(&meaning, &words[0], &self.context);
                Vec::new()
            }
        };
        for (board, place) in boards {
            let (role, notes) = (self.role.take(), mem::take(&mut self.leftovers.notes));
            self.found.push_back(Found { board, place, role, last: last.clone(), notes });
        }
        // The label in `goal moves: 120` is that number's, and not the next line's.
        if last.in_prose && rest.first().is_none_or(|next| next.starts_line) {
            self.role = None;
        }
        (0..step.words).for_each(|_| drop(self.splitter.words.pop_front()));
    }
}
