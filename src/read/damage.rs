//! Recognises a board with a slip in it, so that it is reported and never skipped as statistics.
//!
//! Nothing here chooses a board. This module can only turn a reading into an error, or choose that
//! error's message.

use super::cell::Tiles;
use super::fit::{Form, MAX_WORDS};
use super::lexeme::{is_packed, tile_of};
use super::word::{Break, Word, rows_of};
use super::{context::Context, shape, spelling::Spelling};
use crate::{Error, error::Problem};

/// How many of the first words would be a board of `least` cells or more, but for a slip or two.
pub(super) fn near_board(words: &[Word], least: usize, context: &Context) -> Option<usize> {
    Spelling::of(words).filter_map(|it| near_board_spelled(words, it, least, context.last)).max()
}

/// As [`near_board`], in one spelling. `last` is the form of the text's last valid board.
pub(super) fn near_board_spelled(
    words: &[Word],
    spelling: Spelling,
    least: usize,
    last: Option<Form>,
) -> Option<usize> {
    near_board_lacking(words, spelling, least, 1 + least / 16, last)
}

/// As [`near_board_spelled`], with at most `may_lack` tiles missing.
pub(super) fn near_board_lacking(
    words: &[Word],
    spelling: Spelling,
    least: usize,
    may_lack: usize,
    last: Option<Form>,
) -> Option<usize> {
    let (mut cells, mut tiles, mut slips) = (Vec::with_capacity(16), Tiles::default(), 0);
    let (mut length, mut most) = (None, 0);
    for (index, word) in words.iter().enumerate().take(MAX_WORDS) {
        let first = cells.len();
        spelling.spell(word, &mut cells);
        let count = cells.len().max(least);
        for cell in &cells[first..] {
            slips += usize::from(!cell.tile.is_some_and(|tile| tiles.insert(tile)));
            joined_tiles(cell.text, count + 2)
                .into_iter()
                .flatten()
                .for_each(|it| _ = tiles.insert(it));
        }
        // An empty line ends a grid, unless its earlier rows were spaced out in the same way.
        let is_torn = || {
            word.before == Break::EmptyLine
                && words[1..index].iter().any(|it| it.before == Break::Line)
        };
        if !word.is_cell()
            || index > 0 && (word.ends_block() || is_torn())
            || slips > 2 + count / 16
        {
            break;
        }
        // Statistics such as `22 10345 51` often have about nine digits in all. Packed rows differ
        // from them in being of about equal width.
        let is_alike = |other: &Word| other.width().abs_diff(word.width()) <= 1;
        let has_rows = || {
            last.is_none_or(|it| it.spelling.is_packed() && it.length > 1)
                || words[..index].iter().all(is_alike)
        };
        let ends_row = words.get(index + 1).is_none_or(Word::starts_row);
        // The words so far are the best candidate yet if they have nearly all the tiles, more than
        // before, and do not stop in the middle of a later line's row.
        if tiles.count(1, count) + may_lack + 1 >= count
            && (tiles.len() > most && cells.len() >= 3.max(least - 2))
            && (ends_row || word.place.line == words[0].place.line)
            && (!spelling.is_packed() || slips == 0 && cells.len() + 1 >= least || has_rows())
        {
            (length, most) = (Some(index + 1), tiles.len());
        }
    }
    length
}

/// The two tiles below `limit` in a word such as `1011` or `10q11`, whose space was lost or
/// mistyped.
fn joined_tiles(text: &str, limit: usize) -> Option<[u32; 2]> {
    let tile = |half: Option<&str>| {
        tile_of(half.filter(|it| matches!(it.len(), 1 | 2))?).filter(|&it| (it as usize) < limit)
    };
    // Each cut is where the first tile ends, and where the second begins.
    let cuts: &[_] = if text.len() > 2 { &[(2, 2), (1, 1), (2, 3), (1, 2)] } else { &[] };
    cuts.iter()
        .copied()
        .find_map(|(end, start)| Some([tile(text.get(..end))?, tile(text.get(start..))?]))
}

/// The error of some words when they are taken just as they are written, in the spelling that gives
/// the most different tiles. There is none if they are a valid board.
pub(super) fn error(words: &[Word], context: &Context) -> Option<Error> {
    let rows = rows_of(words).count();
    let looks_packed = 2 * words.iter().filter(|word| is_packed(word.text())).count() > words.len()
        || rows == words.len() && (2..=5).contains(&rows);
    let spellings = Spelling::of(words).filter(|spelling| looks_packed || !spelling.is_packed());
    let different = |spelling: Spelling| Tiles::of(&spelling.cells(words)).len();
    let spelling =
        spellings.reduce(|best, it| if different(it) > different(best) { it } else { best })?;
    let cells = spelling.cells(words);
    let row_break = match rows {
        1 if spelling.is_packed() && words.len() > 2 => Break::Space,
        _ if rows == cells.len() => Break::Mark,
        _ => Break::Line,
    };
    let error = shape::board(&cells, row_break, &context.hints(&words[0])).err()?;
    match (context.binding(&words[0]).next(), &*error.problem) {
        (Some(size), Problem::NoShape { .. } | Problem::AmbiguousShape { .. }) => {
            Some(Problem::CellCount { size, found: cells.len() }.at(words[0].place))
        }
        _ => Some(error),
    }
}
