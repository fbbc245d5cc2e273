//! Decides whether a valid board is the board that was meant.
//!
//! Nine numbers are hardly ever a permutation by chance, so a square of 3×3 or more may have other
//! numbers beside it. But `2013` is a valid 2×2 board, and two rows of an 8-puzzle may be a valid
//! 2×3. So a small board must stand alone, unless its size is given or its neighbour shares it.

use super::choice::{self, Choice};
use super::word::{Setting, Word, first_row};
use super::{candidate::Candidate, fit::Form, label::Role};
use crate::error::Problem;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Board,
    /// It may be a part of something larger, so it is an error.
    Fragment,
    /// It is a number or a few statistics, and valid by chance.
    Chance,
}

impl Candidate<'_> {
    pub fn verdict(&self) -> Verdict {
        if let Some(verdict) = self.as_numbers() {
            verdict
        } else if self.begins_with_numbering() {
            Verdict::Chance
        } else if self.is_fragment() {
            Verdict::Fragment
        } else if self.is_known() {
            Verdict::Board
        } else {
            self.by_neighbours()
        }
    }

    /// The error for a board that cannot be trusted.
    pub fn refusal(&self) -> Problem {
        let found = self.form.size;
        // A lone 3 over two rows of three is the side of a board that was cut short.
        match choice::size_of(self.skipped).filter(|it| it.cols() == found.cols() && *it != found) {
            Some(expected) => Problem::WrongSize { expected, found },
            None if self.has_debris() => Problem::Debris,
            None => Problem::NotAlone { size: found },
        }
    }

    /// The verdict, if the board is written as ordinary numbers are, and the last board was not.
    fn as_numbers(&self) -> Option<Verdict> {
        let (form, setting, context) = (self.form, self.own[0].setting, self.context);
        let is_new =
            |test: fn(Form) -> bool| test(form) && context.last.is_some_and(|it| !test(it));
        let is_number = form.is_small() && form.length == 1 && setting == Setting::Sentence;
        // The statistics `23 14` are a valid 2×2, and `28 175364` a 3×3 with a gap for its blank.
        let is_numbers = is_new(|it| it.is_in_pairs)
            || is_new(|it| it.is_in_pairs && !it.is_grid)
            || is_new(|it| it.spelling.is_packed() && !it.is_grid) && form.has_gap;
        let may_be_meant = if is_number && !self.is_known() {
            // Above a goal, it may be the start with a mistyped label: `tart: 1203`.
            context.last.is_none()
                && self.after.first().is_some_and(|it| it.role == Some(Role::Goal))
        } else if is_number && is_new(|it| it.setting == Setting::Sentence) {
            // After the start `1230`, the number in `want: 1203` may be its goal.
            !context.has_remarks
        } else if is_numbers && setting != Setting::Labelled && !self.choice.is_sized {
            form.is_grid && setting == Setting::Bare
        } else {
            return None;
        };
        Some(if may_be_meant { Verdict::Fragment } else { Verdict::Chance })
    }

    /// The verdict on a small board whose size nothing has announced.
    fn by_neighbours(&self) -> Verdict {
        let (form, words) = (self.form, self.words);
        let after = self.after_joint();
        let next = self.next_board(after);
        let has_twin = next.as_ref().is_some_and(|next| next.size() == form.size);
        // The size `3 2` and a 3×2 with a slip may pass for two 2×2 boards, but then only one of
        // those has a 4 for its blank.
        let has_four = |it: &Choice| it.fit.notes.iter().any(|it| it.code() == "number-as-blank");
        let is_unlike = next.as_ref().is_some_and(|next| has_four(next) != has_four(self.choice));
        if is_unlike && choice::size_of(first_row(words)).is_some() {
            Verdict::Fragment
        } else if !has_twin
            && (self.context.last.is_some() || next.is_some())
            && self.is_like_statistics()
        {
            Verdict::Chance
        } else if has_twin && self.leaves_nothing_out(after) || self.stands_alone() {
            Verdict::Board
        } else {
            Verdict::Fragment
        }
    }

    /// Whether the board's rows hold only a numbering, the board, and the boards `after` it. Two
    /// lines of `130 425 78` are two 8-puzzles with a slip, and not two 2×3 boards.
    fn leaves_nothing_out(&self, after: &[Word]) -> bool {
        let form = self.form;
        let begins_row = match self.lead {
            [] => self.own[0].starts_row(),
            [number] => number.text().ends_with('.'),
            _ => false,
        };
        // The tiles `13 02 03 04 …` of a 4×4 begin with two 2×2 boards, so those must fill the row.
        let least = if form.is_in_pairs && !form.is_grid { first_row(after).len() } else { 1 };
        begins_row && (self.ends_row() || choice::end_of_run(after, 0, form.size) >= least)
    }

    /// Whether a small board, among boards of another size, is more likely a number or a few
    /// statistics. A list on a line of its own is a real board. So is a lone `1230` in a batch,
    /// where each line must get an answer.
    fn is_like_statistics(&self) -> bool {
        let (first, row, context) = (&self.words[0], first_row(self.words), self.context);
        let fills_line = first.starts_line
            && first.setting == Setting::Bare
            && !first.in_comment
            && row.len() == self.form.length;
        let is_list = !self.form.spelling.is_packed() || context.is_batch && context.last.is_some();
        self.choice.end() <= row.len()
            && first.setting != Setting::Labelled
            && !(fills_line && is_list)
    }
}
