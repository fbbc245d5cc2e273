//! Chooses where a board begins and ends, since other numbers may stand beside it in its row.

use super::extras::{Extras, is_set_apart};
use super::fit::{self, Fit};
use super::lexeme::size_in;
use super::word::{Setting, Word, first_line, first_row};
use super::{cell::Tiles, context::Context, only_one, spelling::Spelling};
use crate::{Error, Size, error::Problem};

/// How many words of a row, such as the first columns of a table, may come before its board.
const MAX_LEAD: usize = 16;

/// How many words ahead two readings are followed, to see which accounts for more of them.
const MAX_REACH: usize = 400;

/// A valid board, and the words before it.
#[derive(Clone)]
pub(super) struct Choice {
    /// How many words come before the board.
    pub lead: usize,
    /// Whether those words give the board's size, as the `3` of `3 1 3 0 4 2 5 7 8 6` does.
    pub is_sized: bool,
    pub fit: Fit,
}

impl Choice {
    /// The index of the first word after the board.
    pub fn end(&self) -> usize {
        self.lead + self.fit.form.length
    }

    pub fn size(&self) -> Size {
        self.fit.form.size
    }
}

/// The board that the first words hold, if any. Two readings that are equally good are an error.
pub(super) fn choose(words: &[Word], context: &Context) -> Result<Option<Choice>, Error> {
    let words = &words[..words.len().min(MAX_REACH)];
    let mut choices = choices(words, context);
    let Some(first) = choices.first() else { return Ok(None) };
    let (row, form) = (first_row(words), first.fit.form);
    if first.end() <= row.len() && form.spelling == Spelling::Plain && words[0].starts_line {
        // Each row of a table has its board in the same columns. Holding to those keeps a
        // neighbouring column from standing in for a tile that is lost or mistyped.
        let is_alike = |&(width, lead): &(usize, usize)| {
            width == row.len() || width == row.len() + 1 && lead > 0
        };
        let above = context.columns.filter(is_alike).map(|(_, lead)| lead);
        // The row `9 1 3 0 4 2 5 7 8 6` could be a 3×3 with a number before it, but it could just
        // as well be one board of ten cells.
        let is_one_board = form.length < row.len()
            && context.usual.or(context.required).is_none()
            && is_permutation(row);
        let is_doubtful = is_one_board || choices.len() > 1;
        match above.or_else(|| is_doubtful.then(|| lead_below(words, context))?) {
            Some(lead) => choices.retain(|choice| choice.lead == lead),
            None if is_one_board => return Ok(None),
            None => {}
        }
    }
    keep_fullest(&mut choices, words);
    let [one, other, ..] = &choices[..] else { return Ok(choices.pop()) };
    // A wider gap shows which number is the extra one: `1   3 0 4 2 5 7 8 6 1`.
    let has_wide_edge = |choice: &&Choice| {
        let edge = words.get(if choice.lead > 0 { choice.lead } else { choice.end() });
        edge.zip(words.get(choice.lead + 1)).is_some_and(|(edge, inner)| edge.gap > inner.gap)
    };
    let (first, second) = (one.fit.board.to_string(), other.fit.board.to_string());
    match only_one(choices.iter().filter(has_wide_edge)) {
        None if !one.fit.form.is_small() => {
            Err(Problem::TwoReadings { first, second }.at(words[0].place))
        }
        choice => Ok(choice.cloned()),
    }
}

/// Each valid board that begins in the first row, or just after a size.
pub(super) fn choices(words: &[Word], context: &Context) -> Vec<Choice> {
    let row = first_row(&words[..words.len().min(MAX_LEAD)]);
    let leads = if row.first().is_some_and(Word::starts_comment) { 1 } else { row.len().max(4) };
    let mut choices = Vec::new();
    for (lead, word) in words.iter().take(leads).take_while(|it| it.is_cell()).enumerate() {
        let size = size_of(&words[..lead]);
        // A board that begins after a whole square is the next one, and no other reading of it.
        if choices.iter().any(|it: &Choice| !it.fit.form.is_small() && lead >= it.end()) {
            break;
        } else if lead >= row.len() && size.is_none() {
            continue;
        }
        let hints = Vec::from_iter(size.into_iter().chain(context.hints(word)));
        let Some(fit) = fit::largest(&words[lead..], &hints) else { continue };
        let is_sized = size == Some(fit.form.size) && is_set_apart(words, lead, &fit);
        let choice = Choice { lead, is_sized, fit };
        // The usual case needs no more search: the board begins at the first word, and either ends
        // with its row or is followed by more boards of its size.
        let fills_row = words.get(choice.end()).is_none_or(Word::starts_row);
        let begins_run = || {
            !word.starts_row()
                && (context.continues_run(choice.fit.form)
                    || end_of_run(words, choice.end(), choice.size()) == words.len())
        };
        // But in `2 4 3 1/5 7 8/6 0 2`, an instance number and a row are a 2×2 by chance.
        let may_be_row = choice.end() == row.len()
            && choice.fit.form.is_small()
            && words.get(row.len()).is_some_and(|next| !next.starts_line);
        if lead == 0 && (fills_row && size_of(row).is_none() && !may_be_row || begins_run()) {
            return vec![choice];
        } else if (choice.is_sized || lead < row.len())
            && Extras::of(&choice, words, context).may_be_left_out()
        {
            choices.push(choice);
        }
    }
    choices
}

/// The size that some words at the start of a line give: `3`, `3 4`, `3x4` or `3 x 4`.
pub(super) fn size_of(words: &[Word]) -> Option<Size> {
    let first = words.first().filter(|it| it.starts_line && it.setting != Setting::Sentence)?;
    let sides = |cols: &Word| Size::new(first.text().parse().ok()?, cols.text().parse().ok()?).ok();
    match words {
        [side] if side.width() <= 2 => sides(side),
        [size] => size_in(size.text()),
        [_, cols] if cols.gap.separators < 2 => sides(cols),
        [_, by, cols] if matches!(by.text(), "x" | "X" | "*") => sides(cols),
        _ => None,
    }
}

/// How many words come before the board in a table's next few lines, if one of those lines has only
/// one reading.
fn lead_below(words: &[Word], context: &Context) -> Option<usize> {
    let width = first_line(words).len();
    let is_row = |line: &&[Word]| line[0].starts_line && first_line(line).len() == width;
    words[width..].chunks(width).take(8).take_while(is_row).find_map(|line| {
        let mut choices = choices(line, context);
        keep_fullest(&mut choices, line);
        Some(only_one(choices.into_iter())?.lead)
    })
}

/// Whether a row of n words has each of the tiles 0 to n − 1, or 1 to n.
fn is_permutation(row: &[Word]) -> bool {
    let tiles = Tiles::of(&Spelling::Plain.cells(row));
    (0..=1).any(|lowest| tiles.count(lowest, lowest + row.len()) == row.len())
}

/// Keeps the readings that account for the most words. The boards that follow a reading count for
/// it, and so does a size before it, but an instance number does not.
fn keep_fullest(choices: &mut Vec<Choice>, words: &[Word]) {
    if choices.len() > 1 {
        let line = first_line(words);
        let words = if choices.iter().all(|it| it.lead < line.len()) { line } else { words };
        let accounted = |it: &Choice| {
            end_of_run(words, it.end(), it.size()) - if it.is_sized { 0 } else { it.lead }
        };
        let most = choices.iter().map(accounted).max();
        choices.retain(|choice| Some(accounted(choice)) == most);
    }
}

/// The index at which a run of boards of one size ends, if it begins at the word `at`. Three boards
/// in a row cannot be chance, so they count as reaching the last word.
pub(super) fn end_of_run(words: &[Word], mut at: usize, size: Size) -> usize {
    for _ in 0..3 {
        match words.get(at..).and_then(|rest| fit::largest(rest, &[size])) {
            Some(fit) if fit.form.size == size => at += fit.form.length,
            _ => return at,
        }
    }
    words.len()
}
