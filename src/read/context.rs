//! What the text so far leads one to expect of the next board.

use super::{
    note::Guess,
    step::{Meaning, Step},
    word::{Kind, Word, first_line, has_digit, tile_of},
};
use crate::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub is_batch: bool,
    /// From the caller. A board of any other size is an error.
    pub required: Option<Size>,
    /// From the words since the last board. This too is binding.
    pub declared: Option<Size>,
    /// The last number that began a line since the last board.
    pub number: Option<u32>,
    /// The size of the last valid board, and whether it had only one line.
    pub usual: Option<Size>,
    pub one_a_line: bool,
    /// Whether the last board began its line, and on which line it ended.
    pub began_line: Option<bool>,
    pub line: u32,
    /// How many cells each of its words had.
    pub packing: usize,
    /// Whether there has been a title, and the count or the numbering above the boards.
    pub titled: bool,
    pub count: Option<u32>,
}

impl Context {
    /// The context once a step has been taken over these words.
    pub fn after(mut self, step: &Step, words: &[Word]) -> Self {
        let (first, last_line) = (&words[0], words[step.words - 1].place.line);
        match step.meaning {
            Meaning::Boards(ref candidate) => {
                if candidate.is_valid() {
                    (self.usual, self.one_a_line) = (candidate.size, first.place.line == last_line);
                }
                if first.place.line > self.line {
                    self.began_line = Some(first.starts_line);
                }
                (self.declared, self.number) = (None, None);
                (self.line, self.packing) = (last_line, candidate.cells / step.words);
            }
            Meaning::Size(size) => self.declared = Some(size),
            Meaning::Number(number) => {
                let counts = self.count.is_some() || self.began_line.is_none() && number > 1;
                (self.number, self.count) = (Some(number), counts.then_some(number));
            }
            Meaning::Skipped => self.titled |= first.kind == Kind::Title,
            Meaning::Comment => {}
        }
        self
    }

    /// The sizes to expect of a board that begins with this word, the likeliest first.
    pub fn hints(&self, word: &Word) -> Vec<Size> {
        [self.declared, self.required, word.stated, self.usual].into_iter().flatten().collect()
    }

    /// Whether a board is likely to have this many cells, give or take `slack`.
    pub fn expects(&self, cells: usize, slack: usize) -> bool {
        let size = self.declared.or(self.required).or(self.usual);
        size.map_or([9, 16], |it| [it.cells(); 2]).iter().any(|it| it.abs_diff(cells) <= slack)
    }

    /// Whether a line that would be skipped is a bad board. In a batch of one board a line it must
    /// be, so that the answers stay in step with the lines, unless it is a heading or a numbering.
    pub fn is_lost_board(&self, words: &[Word]) -> bool {
        let word = &words[0];
        let is_bare = word.starts_line && !word.in_brackets && !word.in_prose;
        let is_stray = |number: u32| {
            let is_side = self.usual.is_some_and(|size| Guess::is_side(number, size));
            !is_side && number > 0 && self.count.is_some_and(|last| number.wrapping_sub(last) > 1)
        };
        let is_lost = || match (first_line(words), &word.kind) {
            (_, Kind::Title) => !(self.titled || has_digit(&word.text) || word.text.contains(':')),
            ([_], Kind::Cell) => word.text.len() > 3 || tile_of(&word.text).is_none_or(is_stray),
            ([first, second], _) => first.text.len().max(second.text.len()) <= 3,
            _ => false,
        };
        self.is_batch && self.one_a_line && is_bare && is_lost()
    }
}
