//! Finds one board after another in a stream, and notes what lies between them.

use std::{collections::VecDeque, io::BufRead, mem};

use super::{
    choose::{FirstBoard, choose},
    context::Context,
    label::Role,
    lines::Lines,
    note::{Guess, Note},
    splitter::Splitter,
    step::{Meaning, Step, bad_row},
    word::{Kind, Word, first_row},
};
use crate::{
    Board, Error, NamedGoal, Size,
    error::{Place, Problem, excerpt},
};

/// The words kept in view: enough for a few of the largest boards.
const WINDOW: usize = 512;
const MAX_NOTES: usize = 20;

/// A board or a goal's name, and what the text says of it.
#[derive(Clone)]
pub(super) struct Found {
    /// Or why its words are not one.
    pub board: Result<Board, Error>,
    /// A named goal has no size of its own, and so no `board`.
    pub name: Option<NamedGoal>,
    pub place: Place,
    pub role: Option<Role>,
    /// The number that stands before it.
    pub number: Option<u32>,
    pub last: Word,
    pub notes: Vec<Note>,
}

impl Found {
    /// The board as the goal of a start of this size.
    pub fn goal(&self, start: Size) -> Result<Board, Error> {
        let goal = self.name.map_or_else(|| self.board.clone(), |name| Ok(name.board(start)))?;
        if goal.size() != start {
            return Err(Problem::GoalSize { start, goal: goal.size() }.at(self.place));
        }
        Ok(goal)
    }
}

pub(super) struct Finder<R> {
    pub lines: Lines<R>,
    pub state: State,
}

/// All of a [`Finder`] but its input.
#[derive(Default)]
pub(super) struct State {
    /// The notes on what has been skipped since the last board.
    pub notes: Vec<Note>,
    /// Why the longest row that was skipped is no board, in case the text has none, and its length.
    pub blame: Option<(usize, Error)>,
    splitter: Splitter,
    context: Context,
    has_ended: bool,
    /// The label of a word that was skipped, such as a size under `Goal:`.
    role: Option<Role>,
    number: Option<(u32, Place)>,
    found: VecDeque<Found>,
}

impl<R: BufRead> Finder<R> {
    pub fn new(input: R, context: Context) -> Self {
        Self { lines: Lines::new(input), state: State { context, ..State::default() } }
    }

    /// The next board. Unless it may `wait`, it gives none that depends on input yet to come.
    pub fn find(&mut self, wait: bool) -> Option<Found> {
        let mut must_read = false;
        while self.state.found.is_empty() {
            self.fill(mem::take(&mut must_read));
            let State { splitter, context, has_ended, .. } = &mut self.state;
            let sees_all = *has_ended || splitter.words.len() >= WINDOW;
            let words = splitter.words.make_contiguous();
            let choice = (!words.is_empty()).then(|| choose(words, *context, !sees_all));
            match choice.filter(|(_, board)| sees_all || self.state.is_settled(board)) {
                Some((step, _)) => self.state.take(step),
                None if wait && !sees_all => must_read = true,
                None => return None,
            }
        }
        self.state.found.pop_front()
    }

    /// Brings words into view. It waits for a line only if it `must`.
    fn fill(&mut self, mut must: bool) {
        let State { splitter, has_ended, .. } = &mut self.state;
        while splitter.words.len() < WINDOW && !*has_ended {
            if splitter.advance() {
                continue;
            } else if !mem::take(&mut must) && !self.lines.is_ready() {
                break;
            }
            match self.lines.next() {
                Some(line) => splitter.start(line),
                None => *has_ended = true,
            }
        }
    }
}

impl State {
    /// A label that no board has followed.
    pub fn last_label(&self) -> Option<Role> {
        self.splitter.next.role.or(self.role)
    }

    /// The notes on what follows the last board. A number there is a length or a menu choice.
    pub fn last_notes(&mut self) -> Vec<Note> {
        let number = self.number.take();
        self.notes.extend(number.map(|(it, place)| Guess::skipped(&it.to_string()).at(place)));
        mem::take(&mut self.notes)
    }

    /// Whether lines that are yet to come could hardly change the choice of a step: it leads to a
    /// valid board that is a whole line, or that lies well behind the last word.
    fn is_settled(&self, board: &FirstBoard) -> bool {
        let (words, is_closed) = (&self.splitter.words, self.splitter.depth == 0);
        let Some((taken, Some(board))) = board else {
            return is_closed
                && !words[0].starts_line
                && words.back().is_some_and(|last| last.place.line == words[0].place.line);
        };
        // A short list, or one as long as the usual row, may be the first row of a grid.
        let (usual, cells) = (self.context.usual, board.size().cells());
        let is_expected =
            usual == Some(board.size()) || cells > 4 && usual.is_none_or(|it| it.cols() != cells);
        let is_line = words[taken.start].place.line == words[taken.end - 1].place.line;
        is_line && is_closed && is_expected || words.len() > taken.end + 5 * taken.len() + 24
    }

    fn take(&mut self, mut step: Step) {
        let ahead = self.splitter.words.make_contiguous();
        if matches!(step.meaning, Meaning::Skipped | Meaning::Number(_))
            && self.context.is_lost_board(ahead)
        {
            step = bad_row(first_row(ahead), &self.context);
        } else if self.context.line == 0 {
            self.consider_blame();
        }
        let words: Vec<Word> = self.splitter.words.drain(..step.words).collect();
        let (first, last) = (&words[0], &words[words.len() - 1]);
        self.context = self.context.after(&step, &words);
        self.role = words.iter().find_map(|word| word.role).or(self.role);
        match (step.meaning, &first.kind) {
            (Meaning::Boards(candidate), _) => {
                if let Some(((number, place), size)) = self.number.zip(candidate.size) {
                    self.note(Guess::leading(number, size), place);
                }
                self.notes.extend(candidate.notes);
                self.notes.dedup();
                for (board, place) in candidate.boards {
                    self.give(board, None, place, last);
                }
            }
            (_, &Kind::Goal(name)) => {
                self.give(Err(Problem::Empty.into()), Some(name), first.place, last)
            }
            (Meaning::Size(size), _) if !self.splitter.words.is_empty() => {
                self.note(Guess::SizeLine { size }, first.place)
            }
            (Meaning::Number(number), _) => {
                if let Some((number, place)) = self.number.replace((number, first.place)) {
                    self.note(Guess::LeadingNumber { number }, place);
                }
            }
            (Meaning::Comment, _) => self.note(Guess::HashComment, first.place),
            _ => words.iter().for_each(|word| self.note(Guess::skipped(&word.text), word.place)),
        }
        // The label in `goal moves: 120` is that number's, and not the next line's.
        if last.in_prose && self.splitter.words.front().is_none_or(|next| next.starts_line) {
            self.role = None;
        }
    }

    fn give(
        &mut self,
        board: Result<Board, Error>,
        name: Option<NamedGoal>,
        place: Place,
        last: &Word,
    ) {
        let role = name.and(Some(Role::Goal)).or(self.role.take());
        let (number, notes) = (self.number.take().map(|it| it.0), mem::take(&mut self.notes));
        self.found.push_back(Found { board, name, place, role, number, last: last.clone(), notes });
    }

    fn consider_blame(&mut self) {
        let row = first_row(self.splitter.words.make_contiguous());
        let length = row.iter().filter(|it| it.kind == Kind::Cell).map(|it| it.text.len()).sum();
        // A judge's batch ends with a 0, so an empty one has nothing else.
        if self.blame.as_ref().is_none_or(|&(longest, _)| longest < length)
            && (row.len() > 1 || row[0].text != "0")
            && let Meaning::Boards(mut candidate) = bad_row(row, &self.context).meaning
            && let Some((Err(error), _)) = candidate.boards.pop()
        {
            self.blame = Some((length, error));
        }
    }

    /// Words that are skipped one after another on a line share one note.
    fn note(&mut self, guess: Guess, place: Place) {
        let last = self.notes.last_mut().filter(|note| note.line() == place.line as usize);
        if let (Some(Guess::Skipped { text }), Guess::Skipped { text: more }) =
            (last.map(|it| &mut it.guess), &guess)
        {
            *text = excerpt(&format!("{text} {more}"));
        } else if self.notes.len() < MAX_NOTES {
            self.notes.push(guess.at(place));
        }
    }
}
