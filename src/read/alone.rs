//! Whether a small board stands alone: in no sentence, and with nothing beside it that may be a row.

use super::lexeme::{has_digit, is_prose, tile_of};
use super::word::{Break, Kind, Setting, Word};
use super::{candidate::Candidate, choice, damage::near_board_spelled};

impl Candidate<'_> {
    pub fn stands_alone(&self) -> bool {
        self.own.iter().all(|word| word.setting != Setting::Sentence)
            && !self.has_before()
            && !self.has_after()
            && !self.is_among_bad_rows()
    }

    fn has_before(&self) -> bool {
        let (first, skipped) = (&self.own[0], self.skipped);
        // A number above a board of a batch is the count or a numbering. If that board has only one
        // line, the number cannot be a lost row of it.
        let is_count = self.context.is_batch
            && self.form.is_one_line
            && first.starts_line
            && matches!(skipped, [it] if self.context.last.is_none() || it.width() <= 2);
        !self.lead.is_empty()
            || is_attached(first)
            || skipped.iter().any(|word| is_bare(word) && !is_count || self.shares_list(word))
            || skipped.last().is_some_and(|word| self.is_garbled_pair(word))
    }

    fn has_after(&self) -> bool {
        let after = self.after_joint();
        after.first().is_some_and(|next| {
            let is_beside = is_bare(next) || is_attached(next) || self.shares_list(next);
            (is_beside || self.may_be_last_row(next) || self.is_garbled_pair(next))
                && !self.is_another_board(after)
        })
    }

    /// Whether the words after the board are one of their own: a valid board that is set apart, or
    /// one of the same size with a slip.
    fn is_another_board(&self, after: &[Word]) -> bool {
        let (form, context, next) = (self.form, self.context, &after[0]);
        let is_apart = next.starts_line
            && (form.is_one_line || self.own[1..].iter().all(|word| word.before != next.before));
        // In an unbroken stack of rows of two, nothing shows where a bad board begins.
        let may_be_sibling = context.usual.is_none()
            && (is_apart || form.size.cols() > 2)
            && (next.starts_row() || form.length == 1);
        let cells = form.size.cells();
        choice::choices(after, context).iter().any(|it| is_apart || it.is_sized)
            || may_be_sibling
                && near_board_spelled(after, form.spelling, cells, context.last)
                    .is_some_and(|length| length <= form.length + 1)
    }

    /// Whether, in a batch, it may be a row or two of a larger board whose other rows are bad.
    fn is_among_bad_rows(&self) -> bool {
        let is_bad = |next: &Word| next.kind == Kind::Title && !next.is_like_heading();
        let (first, context) = (&self.own[0], self.context);
        let adjoins = if context.usual.is_some() {
            first.can_continue()
        } else {
            first.before == Break::Line && !self.form.is_one_line
        };
        (context.is_batch && first.role.is_none())
            && (context.is_after_error && adjoins
                || context.usual.is_some() && self.after.first().is_some_and(is_bad))
    }

    /// Outside a JSON record, whatever shares the board's brackets is one of its rows.
    fn shares_list(&self, word: &Word) -> bool {
        word.bracket > 0 && word.bracket == self.own[0].bracket && word.record == 0
    }

    /// Whether the words just below the board may be its last row with a slip, as `q*` and `4 ull`
    /// may. If the blank is a guess, as the 4 of `1 2 3 4` is, more words are suspect, even below a
    /// table's rule.
    fn may_be_last_row(&self, next: &Word) -> bool {
        let (text, is_guess) = (next.text(), !self.choice.fit.notes.is_empty());
        // One slip makes at most one word, and no label.
        let words = text.split(' ').filter(|word| word.len() > 2 && is_prose(word)).count();
        let is_garbled = !text.contains([':', '='])
            && (words == 0 || words == 1 && has_digit(text) && (is_guess || !text.contains(' ')));
        // The rows of a box, or of a grid that is spaced out, are two lines apart.
        let step = self.line_steps().max().unwrap_or(0).clamp(1, 2);
        let reach = step + u32::from(is_guess && next.kind == Kind::Title);
        next.place.line <= self.form.last_line + reach
            && (next.kind == Kind::Title && is_garbled || next.is_cell() && is_guess)
    }

    /// Whether a short title may be a row of two with one cell mistyped, as `oops 5` may beside a
    /// 2×2. It must have a tile of the next row, unless the blank is a guess. That row may then have
    /// had the real blank.
    fn is_garbled_pair(&self, word: &Word) -> bool {
        let (text, form, cells) = (word.text(), self.form, self.form.size.cells());
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<usize>);
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| tile_of(word).is_none());
        let is_short = || words.map(str::len).sum::<usize>() <= 5;
        (word.kind == Kind::Title && !text.contains([':', '=']) && is_short())
            && (form.size.cols() == 2 && !form.is_one_line)
            && (form.has_guess || numbers.any(|it| it == cells || it == cells + 1))
    }
}

/// Whether a word runs on from the one before it, on one line.
fn is_attached(word: &Word) -> bool {
    word.before < Break::Boundary && !word.starts_line
}

fn is_bare(word: &Word) -> bool {
    word.is_cell() && word.setting == Setting::Bare
}
