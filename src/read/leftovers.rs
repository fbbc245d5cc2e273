//! What becomes of the words that are in no board: a note, or now and then an error.

use super::context::Context;
use super::note::{Guess, MAX_NOTES, Note};
use super::step::{Meaning, Step, bad_row};
use super::word::{Kind, Word, first_line, first_row, has_digit, tile_of};
use crate::error::{Place, Problem, excerpt};
use crate::{Error, Size};

/// The most numbers that one puzzle's text may have between boards. Each one takes a search, so a
/// megabyte of them would take a minute.
const MAX_STRAY_NUMBERS: usize = 1000;

#[derive(Default)]
pub(super) struct Leftovers {
    pub is_batch: bool,
    /// The notes on what has been skipped since the last board.
    pub notes: Vec<Note>,
    /// The error in case the text has no board: why its longest row is none.
    pub nearest: Option<Error>,
    nearest_length: usize,
    has_titles: bool,
    /// How many words outside prose have been skipped since the last board.
    strays: usize,
    /// The latest lone number, if there was a count or a numbering above the first board.
    count: Option<u32>,
}

impl Leftovers {
    /// The step to take in place of one that has been chosen at the start of these words.
    pub fn review(&mut self, step: Step, words: &[Word], context: &Context) -> Step {
        let row = first_row(words);
        if !matches!(step.meaning, Meaning::Skipped | Meaning::Number(_) | Meaning::Size(_)) {
            return step;
        } else if !matches!(step.meaning, Meaning::Size(_))
            && self.is_lost_board(first_line(words), context)
        {
            return bad_row(row, context);
        }
        self.strays += usize::from(row[0].kind == Kind::Cell && !row[0].in_prose);
        if self.strays > MAX_STRAY_NUMBERS && !self.is_batch {
            return Step::failure(Problem::TooManyCells { found: self.strays }.into(), row);
        }
        let length = row.iter().filter(|it| it.kind == Kind::Cell).map(|it| it.text.len()).sum();
        // A judge's batch ends with a 0, so an empty one has nothing else.
        let is_end = row.len() == 1 && row[0].text == "0";
        if (self.nearest.is_none() || length > self.nearest_length)
            && !is_end
            && let Meaning::Boards(mut candidate) = bad_row(row, context).meaning
            && let Some((Err(error), _)) = candidate.boards.pop()
        {
            (self.nearest, self.nearest_length) = (Some(error), length);
        }
        step
    }

    /// In a batch of one board a line, any other line is a bad board, so that the answers stay in
    /// step with the lines. Headings and numberings are the exceptions.
    fn is_lost_board(&self, line: &[Word], context: &Context) -> bool {
        let word = &line[0];
        let is_stray = |number: u32| {
            let is_side = context.usual.is_some_and(|size| is_side(number, size));
            let is_out_of_turn = self.count.is_some_and(|last| number.wrapping_sub(last) > 1);
            is_out_of_turn && !is_side && number > 0
        };
        let is_lost = match (line, &word.kind) {
            // `junk`, but not `Level 2` or `Hard:`.
            (_, Kind::Title) => {
                !self.has_titles && !has_digit(&word.text) && !word.text.contains(':')
            }
            ([_], Kind::Cell) => word.text.len() > 3 || tile_of(&word.text).is_none_or(is_stray),
            ([_, second], _) => word.text.len().max(second.text.len()) <= 3,
            _ => false,
        };
        is_lost && self.is_batch && context.one_a_line && word.is_bare() && word.bracket.is_none()
    }

    /// Notes a step that is no board.
    pub fn pass(&mut self, meaning: &Meaning, first: &Word, context: &Context) {
        self.has_titles |= first.kind == Kind::Title;
        let guess = match *meaning {
            Meaning::Size(size) => Guess::SizeLine { size },
            Meaning::Number(number) => {
                let counts = self.count.is_some() || context.line == 0 && number > 1;
                self.count = counts.then_some(number);
                Guess::LeadingNumber { number }
            }
            Meaning::Comment => Guess::HashComment,
            _ => Guess::skipped(&first.text),
        };
        self.note(guess, first.place);
    }

    /// Adds the notes of a board. The last number before it may now turn out to be its side.
    pub fn meet(&mut self, size: Option<Size>, notes: Vec<Note>) {
        let last = self.notes.iter_mut().rev().find_map(|note| Some((note.number()?, note)));
        if let Some(((number, note), size)) = last.zip(size)
            && is_side(number, size)
        {
            note.guess = Guess::SizeLine { size };
        }
        self.strays = 0;
        self.notes.extend(notes);
        self.notes.dedup();
    }

    /// The notes on what follows the last board. A number there is a length or a menu choice.
    pub fn last_notes(mut self) -> Vec<Note> {
        for note in &mut self.notes {
            if let Some(number) = note.number() {
                note.guess = Guess::skipped(&number.to_string());
            }
        }
        self.notes
    }

    /// Words that are skipped one after another on a line share one note.
    fn note(&mut self, guess: Guess, place: Place) {
        let last = self.notes.last_mut().filter(|note| note.line() == place.line as usize);
        if let Some(Guess::Skipped { text }) = last.map(|note| &mut note.guess)
            && let Guess::Skipped { text: more } = &guess
        {
            *text = excerpt(&format!("{text} {more}"));
        } else if self.notes.len() < MAX_NOTES {
            self.notes.push(guess.at(place));
        }
    }
}

/// Whether a number alone gives this size, as 3 gives 3×3.
fn is_side(number: u32, size: Size) -> bool {
    [size.rows(), size.cols()] == [number as usize; 2]
}
