//! The signs that a valid board is only a part of what was written. They hold even for a board
//! whose size is known.

use super::cell::Tiles;
use super::fit::{self, Fit};
use super::word::{Kind, Setting, Word, first_line, first_row, rows_of};
use super::{candidate::Candidate, choice, damage::near_board_spelled, pieces, spelling::Spelling};
use crate::Size;

impl Candidate<'_> {
    pub fn is_fragment(&self) -> bool {
        // A batch that has had a board of this size needs less proof that the next is whole.
        let is_expected = self.is_usual() && self.context.is_batch;
        let is_plain = self.is_usual()
            && self.lead.is_empty()
            && (self.ends_row() || self.context.continues_run(self.form));
        !is_expected && (self.has_debris() || self.is_cut_from_brackets() || self.has_lost_row())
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
        self.own.iter().any(|word| word.beside_debris)
            && (form.is_small() || form.has_gap || is_wrapped())
    }

    /// Whether the brackets round the board have another row, which is no board.
    fn is_cut_from_brackets(&self) -> bool {
        let (bracket, is_small) = (self.own[0].bracket, self.form.is_small());
        let shares = |word: &Word| {
            word.is_cell() && word.bracket == bracket && word.setting != Setting::Sentence
        };
        let has_above =
            (is_small || self.words[0].can_continue()) && self.skipped.last().is_some_and(shares);
        let has_below = self.after.first().is_some_and(|next| next.can_continue() && shares(next));
        // A square on one line may stand in a tuple with its statistics: `("130425786", 4)`.
        bracket > 0
            && (is_small || !self.form.is_one_line)
            && (has_above || has_below && !self.is_followed())
    }

    /// Whether the next row of numbers would go on from the board, although a title or an empty line
    /// may have come between them.
    fn has_lost_row(&self) -> bool {
        let form = self.form;
        let rest = &self.after[self.after.iter().take_while(|it| it.kind == Kind::Title).count()..];
        let row = first_row(&rest[..rest.len().min(Size::MAX_SIDE + 1)]);
        if row
            .first()
            .is_none_or(|it| !it.is_cell() || !it.starts_row() || it.setting == Setting::Sentence)
        {
            return false;
        }
        let cells = form.spelling.cells(row);
        // A 2×2 list may be only the first row of a board, if more short tiles come after it.
        let is_like_row = (form.size.cells() == 4 && !form.is_grid && !rest[0].ends_block())
            && cells.iter().all(|cell| cell.tile.is_none_or(|tile| tile < 10))
            && (cells.len() > 2 || cells.len() == 2 && (row.len() == 2 || form.length > 1));
        (is_like_row || pieces::is_broken_off(&cells, form)) && self.next_board(rest).is_none()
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
            && near_board_spelled(words, Spelling::Plain, cells + square, square / 3, None)
                >= Some(end)
        {
            return true;
        }
        let spelling =
            if form.spelling == Spelling::Packed { Spelling::Hex } else { form.spelling };
        let goes_on = |more, may_lack| {
            let words = &words[self.lead.len()..];
            reach > end
                && near_board_spelled(words, spelling, cells + more, may_lack, None)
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

    /// Whether a grid may be out of step: made of the last rows of one board and the first of the
    /// next, or of a number and all but the last row of a board. A row is then left over below it.
    fn is_out_of_step(&self) -> bool {
        let (form, context) = (self.form, self.context);
        let Some(next) = self.after.first().filter(|it| it.can_continue() && !form.is_one_line)
        else {
            return false;
        };
        let [top, below] = [self.own, self.after].map(|it| form.spelling.cells(first_row(it)));
        let has_above = !self.lead.is_empty() || !self.skipped.is_empty();
        // The count `120` makes a board with `786` and `345`, and leaves their last row `102` over.
        let may_be_count = form.spelling.is_packed()
            && (has_above || context.last.is_none())
            && Tiles::of(&top) == Tiles::of(&below);
        let adjoins = rows_of(self.own).next_back().is_some_and(|row| row[0].before == next.before);
        (may_be_count || adjoins && (context.is_after_error || has_above && form.is_small()))
            && top.len().abs_diff(below.len()) <= form.has_gap.into()
            && !self.is_followed()
            && !choice::choices(self.after, context).iter().any(|next| next.is_sized)
    }
}
