//! What the text so far leads one to expect of the next board.

use super::{fit::Form, label::Role, shape::flat_size, word::Word};
use crate::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub is_batch: bool,
    /// Whether the text is what a program printed, in which `Solved!` or `goal: False` is no error.
    pub has_remarks: bool,
    /// The caller's size. A board of any other size is an error.
    pub required: Option<Size>,
    /// The size that a line such as `3 4` has given since the last board. The next board must have
    /// it.
    pub declared: Option<Size>,
    /// The size of the last valid board, or of the start whose goal this text is.
    pub usual: Option<Size>,
    /// The size of the last valid board that was a list. One oblong grid among lists does not
    /// change their shape.
    pub listed: Option<Size>,
    /// How the last valid board was written.
    pub last: Option<Form>,
    /// How many words the last row had, and how many of them came before its board, if that board
    /// was a list. Every row of a table has its board in the same columns.
    pub columns: Option<(usize, usize)>,
    /// How many boards have come one after another in this row, with nothing else between them.
    pub run: usize,
    /// Whether the last thing found was an error.
    pub is_after_error: bool,
    /// How many words the last line that began with a board had.
    pub line_width: usize,
    /// The last lone number that was skipped. The number after it continues a numbering, so 1235
    /// after 1234 is skipped too, and is no bad board.
    pub number: Option<u32>,
}

impl Context {
    /// Whether this is a batch with one board a line. Every line that is no heading or numbering
    /// must then give a board or an error, so that the answers stay in step with the lines.
    pub fn is_list(&self) -> bool {
        self.is_batch && self.last.is_some_and(|form| form.is_one_line)
    }

    /// Whether a board goes on from three or more that are just like it, in its row. That cannot be
    /// chance, so it needs no look at what follows.
    pub fn continues_run(&self, form: Form) -> bool {
        self.run >= 3
            && self.last.is_some_and(|it| (it.size, it.length) == (form.size, form.length))
    }

    /// Whether a word is the number after the last one that was skipped.
    pub fn continues_numbering(&self, word: &Word) -> bool {
        self.number.is_some_and(|last| word.number() == last.checked_add(1))
    }

    /// Each size that has been laid down for a board that begins with this word: by the caller, by
    /// a line above it, or by its record.
    pub fn binding(&self, word: &Word) -> impl Iterator<Item = Size> + use<> {
        let in_record = word.stated_size.filter(|_| word.record > 0);
        [self.required, self.declared, in_record].into_iter().flatten()
    }

    /// The likeliest size of a board that begins with this word.
    pub fn expected(&self, word: &Word) -> Size {
        self.declared.or(self.required).or(word.stated_size).or(self.usual).unwrap_or_default()
    }

    /// The sizes that a list which begins with this word may have, the likeliest first.
    pub fn hints(&self, word: &Word) -> Vec<Size> {
        // In a batch, a 2×8 grid gives its shape to its own goal, but not to later lists that may be
        // square. A list of eight may be so, if its blank is written as nothing.
        let is_new_puzzle = self.is_batch && word.starts_line && word.role != Some(Role::Goal);
        let square = |size: Size| (0..2).find_map(|gap| flat_size(size.cells() + gap, None).ok());
        let listed = self.listed.or_else(|| square(self.usual.filter(|_| is_new_puzzle)?));
        [self.declared, self.required, word.stated_size, listed, self.usual]
            .into_iter()
            .flatten()
            .collect()
    }
}
