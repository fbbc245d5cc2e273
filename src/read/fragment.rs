//! The signs that a valid board is only a part of what was written. They hold even for a board
//! whose size is known.

use super::fit::{self, Fit};
use super::word::{Break, Kind, Setting, Word, first_line, first_run, rows_of};
use super::{candidate::Candidate, choice, damage::near_board_lacking, pieces, spelling::Spelling};
use crate::Size;

impl Candidate<'_> {
    pub fn is_fragment(&self) -> bool {
        // A batch that has had a board of this size needs less proof that the next is whole.
        let is_expected = self.is_usual() && self.context.is_batch;
        let is_plain = self.is_usual()
            && self.lead.is_empty()
            && (self.ends_row() || self.context.continues_run(self.form));
        !is_expected && (self.has_debris() || self.has_lost_row())
            || self.has_row_before_in_brackets()
            || self.has_more_in_brackets(is_expected)
            || !is_plain && self.is_part_of_larger()
            || self.has_another_pair()
            || self.is_out_of_step()
    }

    /// Whether debris beside the board may be what is left of one of its cells or rows. A square of
    /// 3×3 or more that shows its blank is whole all the same, unless it is a list wrapped over
    /// lines.
    pub fn has_debris(&self) -> bool {
        let form = self.form;
        let is_wrapped = || form.is_grid && rows_of(self.own).count() != form.size.rows();
        // A blank in a row of its own is debris too, if the board has a gap in its place.
        let is_blank = |next: &Word| {
            form.has_gap && next.tile == Some(0) && !next.starts_line && next.starts_row()
        };
        self.own.iter().any(|word| word.beside_debris)
            && (form.is_small() || form.has_gap || is_wrapped())
            || self.after.first().is_some_and(is_blank) && !self.is_followed()
    }

    fn has_row_before_in_brackets(&self) -> bool {
        let is_near = self.words[0].can_continue() || self.form.is_small() && !self.is_usual();
        // Where brackets enclose the rows, the first row too must begin at a bracket.
        let is_cut = (self.words[0].before < Break::Mark && self.words[0].bracket > 0)
            && self.own.iter().any(|word| word.before == Break::Mark && word.starts_line);
        is_cut || is_near && self.skipped.last().is_some_and(|word| self.is_row_in_brackets(word))
    }

    /// Whether a cell follows the board in its brackets. After an expected board, a new row may begin
    /// a bad board of its own, so only a cell in the brackets of the last row counts.
    fn has_more_in_brackets(&self, is_expected: bool) -> bool {
        let limit = if is_expected { Break::Mark } else { Break::Boundary };
        self.after.first().is_some_and(|next| next.before < limit && self.is_row_in_brackets(next))
            && !self.is_followed()
    }

    /// Whether a word in the board's brackets must be one of its rows. A square on one line may
    /// share them with its statistics: `("130425786", 4)`.
    fn is_row_in_brackets(&self, word: &Word) -> bool {
        (self.form.is_small() || !self.form.is_one_line)
            && (word.bracket > 0 && word.bracket == self.own[0].bracket)
            && (word.is_cell() && word.setting != Setting::Sentence)
    }

    /// Whether the next row of numbers would go on from the board, although a title or an empty line
    /// may have come between them.
    fn has_lost_row(&self) -> bool {
        let (form, context) = (self.form, self.context);
        let rest = &self.after[self.after.iter().take_while(|it| it.kind == Kind::Title).count()..];
        let is_in_row = |word: &Word| !word.starts_row() && !word.starts_comment();
        let row = first_run(&rest[..rest.len().min(Size::MAX_SIDE + 1)], is_in_row);
        let is_row = |it: &Word| it.is_cell() && it.starts_row() && it.setting != Setting::Sentence;
        if !row.first().is_some_and(is_row) {
            return false;
        }
        let cells = form.spelling.cells(row);
        // The row may begin the next board by chance, unless the boards so far have been taller.
        let is_taller = |it: Size| it.cols() == form.size.cols() && it.rows() > form.size.rows();
        let is_left_over =
            || context.usual.is_some_and(is_taller) || self.next_board(rest).is_none();
        if form.is_grid {
            return pieces::is_broken_off(&cells, form)
                && (is_left_over() || choice::choices(rest, context).is_empty());
        }
        // A 2×2 list may be only the first row of a board, if more short tiles come after it. The
        // list `1 2 3 4`, whose blank is a guess, may be so above any row of four but its twin.
        let is_short = cells.iter().all(|cell| cell.tile.is_none_or(|tile| tile < 10))
            && (cells.len() > 2 || cells.len() == 2 && (row.len() == 2 || form.length > 1));
        form.size.cells() == 4
            && (is_short && !rest[0].ends_block() && is_left_over()
                || form.has_guess && cells.len() == 4 && !self.has_twin_at(rest))
    }

    /// Whether the board and the words round it nearly make a larger board: a grid with one more
    /// row, or a list of the next square size. For example, if a 4×3 board has a slip in its last
    /// row, its first three rows may be a valid 3×3.
    fn is_part_of_larger(&self) -> bool {
        let (form, cells, end) = (self.form, self.form.size.cells(), self.choice.end());
        // In a list of boards of one size, the next line's instance number is no further tile.
        let is_listed = self.is_usual() && form.is_one_line && self.context.is_list();
        let reach = if is_listed {
            end - 1 + first_line(&self.words[end - 1..]).len()
        } else {
            self.words.len()
        };
        let words = &self.words[..reach];
        // These are how many more cells each of those larger boards has.
        let (row, square) = (form.size.cols().max(3), 2 * cells.isqrt() + 1);

        // The board may be the middle of a longer list, with the rest taken for numbers beside it.
        let has_lead = !self.lead.is_empty() && !self.own[0].starts_row();
        if has_lead
            && near_board_lacking(words, Spelling::Plain, cells + square, square / 3, None)
                >= Some(end)
        {
            return true;
        }
        let spelling =
            if form.spelling == Spelling::Packed { Spelling::Hex } else { form.spelling };
        let goes_on = |more, may_lack| {
            let words = &words[self.lead.len()..];
            reach > end
                && near_board_lacking(words, spelling, cells + more, may_lack, None)
                    > Some(form.length)
        };
        if form.is_grid {
            return goes_on(row, row / 3);
        }
        // A list may have statistics after it, so it takes more to be a sign of one more row.
        goes_on(square, square / 3) || !is_listed && goes_on(row + 1, 1)
    }

    /// Whether a board in packed rows of two has a two-digit number beside it on its line. Any two
    /// of them could then be its rows, as in `13) 20/31`.
    fn has_another_pair(&self) -> bool {
        let is_alike = |Fit { form, .. }| form.is_in_pairs && form.is_grid == self.form.is_grid;
        let is_after = |next: &Word| next.can_continue() && !next.starts_line && next.width() == 2;
        self.form.is_in_pairs
            && (self
                .lead
                .last()
                .is_some_and(|word| word.width() == 2 && !word.text().ends_with('.'))
                || self.after.first().is_some_and(is_after)
                    && !fit::largest(self.after, &[]).is_some_and(is_alike))
    }
}
