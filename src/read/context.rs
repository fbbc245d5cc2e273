//! What the text so far leads one to expect of the next board.

use super::{fit::Form, word::Word};
use crate::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub is_batch: bool,
    /// Whether the text is what a program printed, in which `Solved!` or `goal: False` is no error.
    pub has_remarks: bool,
    /// The caller's size. A board of any other size is an error.
    pub required: Option<Size>,
    /// The size in a line such as `3 4` since the last board. This too is binding.
    pub declared: Option<Size>,
    /// The size of the last valid board, or of the start whose goal this text is.
    pub usual: Option<Size>,
    /// How the last valid board was written.
    pub last: Option<Form>,
    /// How many words the last line had, and how many came before its board, if that was a list.
    /// Every row of a table has its board in the same columns.
    pub columns: Option<(usize, usize)>,
    /// The last lone number that was skipped. One more than it continues a numbering.
    pub number: Option<u32>,
}

impl Context {
    /// Whether this is a batch of one board a line. Any other line of it is then a bad board, so
    /// that the answers stay in step with the lines. Headings and numberings are the exceptions.
    pub fn is_list(&self) -> bool {
        self.is_batch && self.last.is_some_and(|form| form.is_one_line)
    }

    /// The sizes that a board which begins with this word must have.
    pub fn binding(&self, word: &Word) -> impl Iterator<Item = Size> + use<> {
        let in_record = word.stated.filter(|_| word.record > 0);
        [self.required, self.declared, in_record].into_iter().flatten()
    }

    /// The sizes that a list which begins with this word may have, the likeliest first.
    pub fn hints(&self, word: &Word) -> Vec<Size> {
        [self.declared, self.required, word.stated, self.usual].into_iter().flatten().collect()
    }
}
