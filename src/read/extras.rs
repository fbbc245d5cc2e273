//! Whether the other words in a board's rows may be a size, an instance number and statistics. They
//! may not if they are likelier to be its own cells, which a slip has pushed out.

use super::choice::{Choice, end_of_run};
use super::fit::{Fit, Form};
use super::gap::{has_separators, is_even};
use super::word::{Word, first_line, first_row};
use super::{context::Context, damage::near_board_spelled, lexeme::is_prose, spelling::Spelling};

/// Whether the `lead` words before a board stand apart from it, as a size does. The first 2 of
/// `[[2, 3, 0], [2, 1, 5]]` does not: it is a cell, although a valid 2×2 follows it.
pub(super) fn is_set_apart(words: &[Word], lead: usize, Fit { form, .. }: &Fit) -> bool {
    let (last, own) = (&words[lead - 1], &words[lead..lead + form.length]);
    if own[0].bracket > 0 && last.bracket == own[0].bracket && own[0].can_continue() {
        false
    } else if own[0].starts_row() {
        // Above a small board, `2,` may be a row whose blank is an empty cell.
        let has_empty = words[0].gap.separators + last.gap_after.separators > 0;
        !form.is_small() || own[0].starts_line && !(form.has_guess && has_empty)
    } else {
        // A square may have wider spaces between its rows: `3   1 3 0   4 2 5   7 8 6`.
        let (cells, is_square) = (form.spelling.cells(own), !form.is_small() && form.is_one_line);
        is_even(&cells) && (is_square || !form.is_grid)
            || is_square && !has_separators(&cells) && cells.chunks(form.size.cols()).all(is_even)
    }
}

/// A board with the words that its choice leaves out.
pub(super) struct Extras<'a> {
    form: Form,
    context: &'a Context,
    /// The words from the start of the choice on.
    words: &'a [Word],
    /// The words before the board, unless they are its size.
    lead: &'a [Word],
    own: &'a [Word],
    /// The words after the board, and after any more boards in its row, up to a comment.
    tail: &'a [Word],
}

impl<'a> Extras<'a> {
    pub fn of(choice: &Choice, words: &'a [Word], context: &'a Context) -> Self {
        let (form, own) = (choice.fit.form, &words[choice.lead..choice.end()]);
        let lead = &words[..if choice.is_sized { 0 } else { choice.lead }];
        let rest = &words[choice.end() - 1..];
        let rest = &rest[end_of_run(first_line(rest), 1, form.size) - 1..];
        let tail = &first_row(&rest[..rest.len().min(2 * form.size.cells())])[1..];
        // If the board has taken a `#` for its blank, only another one begins a comment.
        let has_hash = own[own.len() - 1].in_comment;
        let is_outside = |it: &&Word| !it.in_comment || has_hash && it.text() != "#";
        let tail = &tail[..tail.iter().take_while(is_outside).count()];
        Self { form, context, words, lead, own, tail }
    }

    pub fn may_be_left_out(&self) -> bool {
        let form = self.form;
        let is_expected = || self.context.hints(&self.own[0]).contains(&form.size);
        let are_too_many = !form.is_one_line && self.lead.len() > 2
            || form.is_small() && self.tail.len() > form.size.cells() && !is_expected();
        let mut beside = self.lead.last().into_iter().chain(self.tail.first());
        let is_cell = |word: &Word| {
            self.could_be_cell(word)
                && (form.has_guess && word.tile == Some(0) || self.must_fill_row())
        };
        !are_too_many
            && (!form.is_grid || self.are_outside_grid())
            && !beside.any(is_cell)
            && !self.hide_a_board()
    }

    fn could_be_cell(&self, word: &Word) -> bool {
        // If the blank is written as a gap, a mistyped word beside the board may be the real one.
        let may_be_blank = self.form.is_small() || word.width() <= 2 && word.tile.is_none();
        self.form.has_gap && may_be_blank
            || word.tile.map_or(word.width() == 1, |tile| tile as usize <= self.form.size.cells())
    }

    /// An extra number in a grid's row is usually a cell too many, as in `7 8 6 9`. One before the
    /// first row is a numbering only if a dot or a wider gap sets it apart: `7. 1 3 0`.
    fn are_outside_grid(&self) -> bool {
        let (form, own) = (self.form, self.own);
        let is_statistic = |word: &Word| {
            let is_apart = word.gap > own[own.len() - 1].gap || form.spelling != Spelling::Plain;
            is_prose(word.text())
                || form.is_one_line && (is_apart || !self.could_be_cell(word) || self.is_in_table())
        };
        let is_numbering = |word: &Word| {
            form.is_one_line
                || word.text().ends_with('.')
                || own[1..].iter().all(|inner| inner.starts_row() || own[0].gap > inner.gap)
                || !self.could_be_cell(word) && word.tile.is_none()
        };
        self.tail.first().is_none_or(is_statistic) && self.lead.last().is_none_or(is_numbering)
    }

    /// Whether the board is a square whose line has as many words as a neighbour in a batch. A slip
    /// would have changed that number.
    fn is_in_table(&self) -> bool {
        let (width, context) = (first_line(self.words).len(), self.context);
        (context.is_batch && self.words[0].starts_line && !self.form.is_small())
            && [context.line_width, first_line(&self.words[width..]).len()].contains(&width)
    }

    /// Whether the board may have no neighbour that could be a cell.
    fn must_fill_row(&self) -> bool {
        let (form, own, cells) = (self.form, self.own, self.form.spelling.cells(self.own));
        // In brackets, only a comma sets a number apart, from a board that has none: `(4, 1 3 0 …)`.
        let edges = [self.lead.first().and(own.first()), self.tail.first()];
        let is_field =
            !has_separators(&cells) && edges.iter().flatten().all(|it| it.gap.separators > 0);
        form.has_gap
            || own[0].bracket > 0 && !form.spelling.is_packed() && !is_field
            // The rest of a comment belongs to a board that has taken its `#` for the blank.
            || own[own.len() - 1].in_comment && self.lead.is_empty()
            // In `1 | 2 1 3 | 4 …` a separator was mistyped as a digit.
            || !is_even(&cells)
            // Packed rows of two may be two of the tiles in `01 12 03 x`.
            || form.is_in_pairs && !form.is_grid
    }

    /// Whether the extras are nearly a board themselves. The last cells of a mistyped start and the
    /// first of its goal may form a valid board by chance.
    fn hide_a_board(&self) -> bool {
        let (cells, count) = (self.form.size.cells(), self.lead.len());
        let has_near_board = || {
            let extras = [self.lead, self.tail].concat();
            let (spelling, last) = (self.form.spelling, Some(self.form));
            (0..count).any(|at| near_board_spelled(&extras[at..], spelling, cells, last).is_some())
        };
        self.lead.iter().chain(self.tail).any(Word::is_board_as_number)
            || count > 0 && has_near_board()
    }
}
