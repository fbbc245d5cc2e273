//! Decides whether a valid board is the board that was meant.
//!
//! Nine numbers are hardly ever a permutation by chance, so a square of 3×3 or more may have other
//! numbers beside it. But `2013` is a valid 2×2 board, and two rows of an 8-puzzle may be a valid
//! 2×3. So a small board must stand alone, unless its size is given or its neighbour shares it.

use super::choice::{self, Choice};
use super::fit::{self, Fit, Form};
use super::lexeme::{has_digit, is_prose};
use super::word::{Break, Kind, Setting, Word, first_line, first_row, rows_of};
use super::{context::Context, damage::near_board_spelled, spelling::Spelling};
use crate::{Size, error::Problem};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Board,
    /// It may be a part of a larger board, so it is an error.
    Fragment,
    /// It is a number or a few statistics, and valid by chance.
    Chance,
}

/// The verdict on a board that has been chosen from `words`. The words `before` them have been
/// skipped since the last board.
pub(super) fn verdict(
    choice: &Choice,
    before: &[Word],
    words: &[Word],
    context: &Context,
) -> Verdict {
    let (form, first, after) = (choice.fit.form, &words[choice.lead], &words[choice.end()..]);
    let is_usual = context.usual == Some(form.size);
    let is_known = !form.is_small() || choice.is_sized || context.hints(first).contains(&form.size);
    let is_number = form.is_small() && form.length == 1 && first.setting == Setting::Sentence;
    let ends_row = after.first().is_none_or(Word::starts_row);
    // In indented JSON each cell has a line. If a row has a cell too many, its first cell may have
    // been skipped as a count, and the rest would pass for a board.
    let is_cut_from_list = words[0].bracket > 0
        && words[0].before < Break::Mark
        && before.last().is_some_and(Word::is_cell)
        && !form.is_one_line;
    // In a list of boards of one size, the next line's instance number is no further tile.
    let onwards = &words[choice.lead..words.len().min(choice.end() + fit::MAX_WORDS)];
    let is_listed = is_usual && form.is_one_line && context.is_list();
    let onwards = if is_listed { first_line(onwards) } else { onwards };
    if is_number && (!is_known || context.last.is_some()) {
        return Verdict::Chance;
    } else if is_cut_from_list || !(is_usual && ends_row) && is_part_of_larger(form, onwards) {
        return Verdict::Fragment;
    } else if is_known {
        return Verdict::Board;
    }
    // A word may join two boards: `1 2/3 0 and 0 1/2 3`.
    let is_joined = !ends_row && is_prose(after[0].text());
    let after = &after[usize::from(is_joined)..];
    let next = next_size(after, form.size, context);
    // A second board of the same size confirms a small one, but only if nothing was left out to
    // make it. Two lines of `130 425 78` are two 8-puzzles with a slip, and not two 2×3 boards.
    let is_numbered = choice.lead == 1 && words[0].text().ends_with('.');
    let is_followed =
        || fit::largest(after, &[form.size]).is_some_and(|it| it.form.size == form.size);
    let is_confirmed = next == Some(form.size)
        && (choice.lead == 0 && words[0].starts_row() || is_numbered)
        && (ends_row || is_followed());
    if next != Some(form.size)
        && (context.last.is_some() || next.is_some())
        && is_like_statistics(choice, words, context)
    {
        Verdict::Chance
    } else if is_confirmed || stands_alone(choice, before, words, context) {
        Verdict::Board
    } else {
        Verdict::Fragment
    }
}

/// The error for a valid board that cannot be trusted.
pub(super) fn refusal(found: Size, before: &[Word]) -> Problem {
    // A lone 3 over two rows of three is the side of a board that was cut short.
    match choice::size_of(before).filter(|side| side.cols() == found.cols() && *side != found) {
        Some(expected) => Problem::WrongSize { expected, found },
        None => Problem::NotAlone { size: found },
    }
}

/// Whether a board and the words after it nearly make a larger board: a grid with one more row, or
/// a list of the next square size. For example, if a 4×3 board has a slip in its last row, its
/// first three rows may be a valid 3×3.
fn is_part_of_larger(form: Form, words: &[Word]) -> bool {
    let (size, cells) = (form.size, form.size.cells());
    let is_grid = rows_of(&words[..form.length]).count() == size.rows();
    let more = 3.max(if is_grid { size.cols() } else { 2 * cells.isqrt() + 1 });
    let spelling = if form.spelling == Spelling::Packed { Spelling::Hex } else { form.spelling };
    near_board_spelled(words, spelling, cells + more, more / 3, Some(form)) > Some(form.length)
}

/// Whether a small board, among boards of another size, is more likely a number or a few
/// statistics. A list on a line of its own is a real board. So is a lone `1230` in a batch, where
/// each line must get an answer.
fn is_like_statistics(choice: &Choice, words: &[Word], context: &Context) -> bool {
    let (first, row) = (&words[0], first_row(&words[..words.len().min(choice.end() + 1)]));
    let fills_line = first.starts_line
        && first.setting == Setting::Bare
        && !first.in_comment
        && row.len() == choice.fit.form.length;
    let is_list =
        !choice.fit.form.spelling.is_packed() || context.is_batch && context.last.is_some();
    choice.end() <= row.len() && first.setting != Setting::Labelled && !(fills_line && is_list)
}

/// Whether a board is in no sentence, and has no bare numbers beside it.
fn stands_alone(choice: &Choice, before: &[Word], words: &[Word], context: &Context) -> bool {
    let (form, (own, after)) = (choice.fit.form, words.split_at(choice.end()));
    let is_attached = |word: &Word| word.before < Break::Boundary && !word.starts_line;
    let is_bare = |word: &Word| word.is_cell() && word.setting == Setting::Bare;
    // A number above a batch's first board is its count. If that board has only one line, the
    // number cannot be a lost row of it.
    let is_count = context.is_batch && form.is_one_line && own[0].starts_line && before.len() == 1;
    // Outside a JSON record, whatever shares the board's brackets is one of its rows.
    let shares_list =
        |word: &Word| word.bracket > 0 && word.bracket == own[0].bracket && word.record == 0;
    let has_before = choice.lead > 0
        || is_attached(&own[0])
        || before.iter().any(|word| is_bare(word) && !is_count || shares_list(word));
    // The words after the board may be bare numbers if they are another board: one that is set
    // apart, or one of the same size with a slip.
    let is_board = |next: &Word| {
        let is_apart = next.starts_line
            && own[1..].iter().all(|word| word.before != next.before || form.is_one_line);
        let is_sibling = || {
            let cells = form.size.cells();
            near_board_spelled(after, form.spelling, cells, 1 + cells / 16, context.last)
                .is_some_and(|length| length <= form.length + 1)
        };
        choice::choices(after, context).iter().any(|it| is_apart || it.is_sized)
            || context.usual.is_none() && (next.starts_row() || form.length == 1) && is_sibling()
    };
    let is_beside = |it: &Word| {
        is_bare(it) || is_attached(it) || shares_list(it) || may_be_row(it, &choice.fit)
    };
    let has_after = after.first().is_some_and(|next| is_beside(next) && !is_board(next));
    !has_before && !has_after && own.iter().all(|word| word.setting != Setting::Sentence)
}

/// Whether the words just below a board may be its last row with a slip, as `q*` and `4 ull` may.
/// More words are suspect if the board rests on a guess, such as that the 4 of `1 2 3 4` is the
/// blank.
fn may_be_row(next: &Word, fit: &Fit) -> bool {
    let (text, is_guess) = (next.text(), !fit.notes.is_empty());
    let has_words = text.len() > 2 && text.split(' ').any(is_prose);
    let is_garbled = !has_words || has_digit(text) && (is_guess || !text.contains(' '));
    next.place.line <= fit.form.last_line + 1
        && (next.kind == Kind::Title && is_garbled || next.is_cell() && is_guess)
}

/// The size of the next valid board, past any titles or lone numbers. A list is given `size` if it
/// fits.
fn next_size(words: &[Word], size: Size, context: &Context) -> Option<Size> {
    let context = Context { usual: Some(size), declared: None, ..*context };
    let lone =
        rows_of(&words[..words.len().min(4)]).take(3).take_while(|row| row.len() == 1).count();
    (0..=lone).find_map(|at| {
        let choice = choice::choose(&words[at..], &context).ok()??;
        (choice.lead == 0 || words[at].starts_line).then(|| choice.size())
    })
}
