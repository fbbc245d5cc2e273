//! In a stack of grids, one slip can put the rows out of step with the boards.

use super::fit::{self, MAX_WORDS};
use super::word::{Setting, Word, first_row};
use super::{candidate::Candidate, cell::Tiles, choice};

impl Candidate<'_> {
    /// Whether a grid may be out of step: made of the last rows of one board and the first of the
    /// next, or of a number and all but the last row of a board. A row is then left over below it.
    pub fn is_out_of_step(&self) -> bool {
        self.has_row_below()
            && !self.context.continues_numbering(&self.after[0])
            && (self.may_begin_with_count() || self.follows_damage())
            && !self.is_followed()
            && !choice::choices(self.after, self.context).iter().any(|next| next.is_sized)
    }

    /// Whether the board's first word is only a numbering, as the 104 of `Puzzle 104` above
    /// `235/014` is. It must stand in a title or follow 103, and have a board below it.
    pub fn begins_with_numbering(&self) -> bool {
        let (first, below) = (&self.own[0], &self.words[self.lead.len() + 1..]);
        let is_next_number = self.skipped.is_empty() && self.context.continues_numbering(first);
        (first.setting == Setting::Sentence && self.form.is_grid || is_next_number)
            && below.first().is_some_and(|word| word.starts_line)
            && fit::largest(below, &[]).is_some_and(|it| it.form.length >= self.form.length)
    }

    /// Whether a grid has a row of about its width below it, as near as its own rows are.
    fn has_row_below(&self) -> bool {
        let (form, row) = (self.form, first_row(&self.after[..self.after.len().min(MAX_WORDS)]));
        let Some(next) = row.first().filter(|it| it.can_continue() && it.starts_row()) else {
            return false;
        };
        let adjoins = self.line_steps().any(|step| step >= next.place.line - form.last_line);
        // That row may have had the slip, or may have its blank written as nothing.
        let may_differ = form.has_gap || next.bracket > 0 || self.context.is_after_error;
        (form.is_grid && adjoins)
            && form.spelling.cells(row).len().abs_diff(form.size.cols()) <= may_differ.into()
    }

    /// The count `120` makes a board with `786` and `345`, and leaves their last row `102` over. So
    /// does the name `p12`, with its letter for the blank.
    fn may_begin_with_count(&self) -> bool {
        let (form, rest) = (self.form, &self.after[first_row(self.after).len()..]);
        let tiles = |words| Tiles::of(&form.spelling.cells(first_row(words))).without_blank();
        // After that row the text must end, or go on with a board, which may have a number too.
        let has_board = |at: usize| !choice::choices(&rest[at..], self.context).is_empty();
        (form.spelling.is_packed() && tiles(self.own) == tiles(self.after))
            && (self.has_above() || self.context.last.is_none() || form.is_one_line)
            && (!rest.first().is_some_and(Word::can_continue) || has_board(0) || has_board(1))
    }

    /// Whether what lies above a grid of several lines may be its real first row.
    fn follows_damage(&self) -> bool {
        let is_torn = self.line_steps().any(|it| it == 1) && self.line_steps().any(|it| it > 1);
        // One number above the first board is a batch's count.
        let may_have_count = self.context.last.is_none() && !is_torn;
        let numbers = self.skipped.iter().rev().take_while(|word| word.is_cell()).count();
        !self.form.is_one_line
            && (self.context.is_after_error
                || numbers > may_have_count.into()
                || self.has_above() && self.form.is_small())
    }

    fn has_above(&self) -> bool {
        !self.lead.is_empty() || !self.skipped.is_empty()
    }
}
