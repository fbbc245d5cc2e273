//! A valid board among the words round it, before it is known to be the board that was meant.

use super::choice::{self, Choice};
use super::fit::{self, Form, MAX_WORDS};
use super::word::{Word, first_line, rows_of};
use super::{context::Context, lexeme::is_prose};

pub(super) struct Candidate<'a> {
    pub choice: &'a Choice,
    pub form: Form,
    pub context: &'a Context,
    /// The words that have been skipped since the last board.
    pub skipped: &'a [Word],
    /// The words from the start of the choice on. They are `lead`, `own` and `after` in turn.
    pub words: &'a [Word],
    /// The size or the instance number before the board.
    pub lead: &'a [Word],
    pub own: &'a [Word],
    pub after: &'a [Word],
}

impl<'a> Candidate<'a> {
    pub fn new(
        choice: &'a Choice,
        skipped: &'a [Word],
        words: &'a [Word],
        context: &'a Context,
    ) -> Self {
        let words = &words[..words.len().min(choice.end() + 2 * MAX_WORDS)];
        let (chosen, after) = words.split_at(choice.end());
        let (lead, own) = chosen.split_at(choice.lead);
        // Comments that number the boards say nothing of them.
        let form = choice.fit.form;
        let skipped = if form.is_numbered_by(skipped) { &[] } else { skipped };
        let after = if form.is_numbered_by(first_line(after)) { &[] } else { after };
        Self { choice, form, context, skipped, words, lead, own, after }
    }

    /// Whether it has the size of the last board.
    pub fn is_usual(&self) -> bool {
        self.context.usual == Some(self.form.size)
    }

    /// Whether its size is no surprise: it is a square of 3×3 or more, or the text or the caller
    /// has led one to expect that size.
    pub fn is_known(&self) -> bool {
        let is_hinted = || self.context.hints(&self.own[0]).contains(&self.form.size);
        !self.form.is_small() || self.choice.is_sized || is_hinted()
    }

    /// How many lines each word of the board lies below the one before it.
    pub fn line_steps(&self) -> impl Iterator<Item = u32> {
        self.own.windows(2).map(|pair| pair[1].place.line - pair[0].place.line)
    }

    pub fn ends_row(&self) -> bool {
        self.after.first().is_none_or(Word::starts_row)
    }

    /// The words after the board, without one that only joins it to the next: `1 2/3 0 and 0 1/2 3`.
    pub fn after_joint(&self) -> &'a [Word] {
        &self.after[usize::from(!self.ends_row() && is_prose(self.after[0].text()))..]
    }

    /// Whether a board of the same size begins at the very next word.
    pub fn is_followed(&self) -> bool {
        self.has_twin_at(self.after)
    }

    /// Whether some later words begin with a board of the same size.
    pub fn has_twin_at(&self, words: &[Word]) -> bool {
        fit::largest(words, &[self.form.size]).is_some_and(|it| it.form.size == self.form.size)
    }

    /// The valid board that some later words begin with, past any titles or lone numbers. A list is
    /// given this board's size if that fits.
    pub fn next_board(&self, words: &[Word]) -> Option<Choice> {
        let context = Context { usual: Some(self.form.size), declared: None, ..*self.context };
        let rows = rows_of(&words[..words.len().min(4)]).take(3);
        (0..=rows.take_while(|row| row.len() == 1).count()).find_map(|at| {
            let choice = choice::choose(&words[at..], &context).ok()??;
            (choice.lead == 0 || words[at].starts_line).then_some(choice)
        })
    }
}
