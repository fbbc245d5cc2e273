//! What the text so far leads one to expect of the next board.

use super::step::{Meaning, Step};
use super::word::Word;
use crate::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// From the caller. A board of any other size is an error.
    pub required: Option<Size>,
    /// From a line such as `3 4` since the last board. This too is binding.
    pub declared: Option<Size>,
    /// From a lone number since the last board. It is not binding, since it may be a count.
    pub side: Option<Size>,
    /// The size of the last valid board, and whether it had only one line.
    pub usual: Option<Size>,
    pub one_a_line: bool,
    /// The line on which the last board ended, or 0, and whether no number stood before it.
    pub line: u32,
    pub began_line: bool,
    /// How many cells each word of the last board had: 3 for `130 425 786`.
    pub packing: usize,
}

impl Context {
    /// The context once a step has been taken at the start of these words.
    pub fn after(mut self, step: &Step, words: &[Word]) -> Self {
        let (first, last_line) = (&words[0], words[step.words - 1].place.line);
        match step.meaning {
            Meaning::Boards(ref candidate) => {
                if candidate.is_valid() {
                    (self.usual, self.one_a_line) = (candidate.size, first.place.line == last_line);
                }
                if first.place.line > self.line {
                    self.began_line = first.starts_line;
                }
                (self.declared, self.side) = (None, None);
                (self.line, self.packing) = (last_line, candidate.cells / step.words);
            }
            Meaning::Size(size) => self.declared = Some(size),
            Meaning::Number(side) => self.side = Size::new(side as usize, side as usize).ok(),
            Meaning::Comment | Meaning::Skipped => {}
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
}
