//! Decides what becomes of words that begin no board: they are skipped, or they are an error.

use super::cell::{Cell, Tiles};
use super::choice::{self, Choice, size_of};
use super::fit::{self, Form};
use super::word::{Break, Setting, Word, first_line, first_row, first_run, rows_of};
use super::{context::Context, damage::near_board, spelling::Spelling};
use crate::Size;

/// What the first few words are. Each kind has the number of words.
pub(super) enum Leftover {
    Size(Size, usize),
    Comment(usize),
    /// A count, a numbering, statistics, or numbers in a sentence.
    Skipped(usize),
    BadBoard(usize),
}

/// Decides what the first words are. `is_fragment` says that they begin with a valid board that may
/// be part of a larger one. They are then never skipped as numbers.
pub(super) fn classify(words: &[Word], context: &Context, is_fragment: bool) -> Leftover {
    let (first, row) = (&words[0], first_row(words));
    let cells = context.expected(first).cells();
    let damaged = damaged_length(words, cells, context);
    let may_skip = damaged.is_none() && !is_fragment;
    if first.starts_comment() {
        let line = first_line(words);
        let board = fit::largest(&line[1..], &context.hints(first));
        let is_numbering = || {
            let below = choice::choices(&words[line.len()..], context);
            let is_next = line.len() == 1 && context.continues_numbering(first);
            below.iter().any(|it| is_next || it.fit.form.is_numbered_by(line))
        };
        if may_skip
            || board.is_some_and(|board| 1 + board.form.length == line.len())
            || is_numbering()
        {
            return Leftover::Comment(line.len());
        }
    }
    match size_of(row).filter(|_| row.len() > 1 || first.width() > 2) {
        Some(size) if may_skip && is_size_line(words, context) => Leftover::Size(size, row.len()),
        _ if may_skip && is_skipped(words, cells, context) => Leftover::Skipped(row.len()),
        _ => {
            let length = oversized_length(words)
                .or(damaged)
                .unwrap_or_else(|| bad_board_length(words, context));
            // A bad board never takes the start of a later line and leaves the rest, or that line's
            // goal would be solved as a start.
            let line =
                words[..length].iter().rposition(|word| word.starts_line).filter(|&at| at > 0);
            let is_cut =
                words.get(length).is_some_and(|next| !next.starts_line && next.bracket == 0);
            Leftover::BadBoard(line.filter(|_| is_cut).unwrap_or(length))
        }
    }
}

/// How many words the first rows have, if those rows are a board of about this many cells with a
/// slip.
fn damaged_length(words: &[Word], cells: usize, context: &Context) -> Option<usize> {
    let (first, row) = (&words[0], first_row(words));
    let end_from = |at: usize, limit: usize| {
        let last = at + near_board(&words[at..limit], cells, context)? - 1;
        Some(last + first_row(&words[last..]).len())
    };
    // The number in `nodes: 12345` is no 2×3 board with a slip.
    if cells < 9 && row.len() == 1 && first.setting == Setting::Sentence {
        return None;
    }
    // A list may have a name or a number before it.
    let leads = if first.starts_line && cells >= 9 { 1..row.len().min(4) } else { 0..0 };
    let end = end_from(0, words.len())
        .or_else(|| leads.into_iter().find_map(|at| end_from(at, row.len())))?;
    // A count, a size, a sentence or statistics above a board is not a damaged first row of it. But a lone `13`
    // is such a row, `130` with a slip, if the next board begins just where its grid would end.
    let board_end = |at: usize| Some(at + choice::choices(&words[at..], context).first()?.end());
    let is_heading = |row: &&[Word]| {
        let is_unlike = |last: Form| {
            let has_count = row.iter().any(|word| word.tile > Some(99));
            last.is_one_line
                || row.len() * last.size.rows() != last.length && (!last.has_gap || has_count)
        };
        row.len() == 1
            || row[0].setting == Setting::Sentence
            || size_of(row).is_some()
            || context.last.is_some_and(is_unlike)
    };
    let mut below = 0;
    for heading in rows_of(&words[..end]).take(3).take_while(is_heading) {
        below += heading.len();
        if below < end
            && (end_from(below, words.len()) == Some(end)
                || board_end(below).is_some_and(|it| it <= end || board_end(end).is_none()))
        {
            return None;
        }
    }
    Some(end)
}

/// Whether a first row such as `3 4` is a size. It is not if its block has hardly any repeated
/// tile, because it is then the first row of a grid.
fn is_size_line(words: &[Word], context: &Context) -> bool {
    let (row, block) =
        (first_row(words), first_run(&words[..words.len().min(12)], Word::can_continue));
    let spelling = if row[0].width() > 2 { Spelling::Packed } else { Spelling::Plain };
    let cells = spelling.cells(block);
    words.get(row.len()).is_none_or(|next| next.starts_line)
        && context.declared.is_none()
        && (block.len() <= row.len() + 2 || Tiles::of(&cells).len() + 1 < cells.len())
}

/// Whether the first row is a number or statistics, among boards of about this many cells.
fn is_skipped(words: &[Word], cells: usize, context: &Context) -> bool {
    let (first, row) = (&words[0], first_row(words));
    let (next, last) = (first_row(&words[row.len()..]), context.last);
    let boards_below = || choice::choices(&words[row.len()..], context);
    let is_short = |row: &[Word]| row.iter().all(|word| word.is_cell() && word.width() <= 2);
    let shares_line = last.is_some_and(|last| last.last_line == first.place.line);
    let too_large = row.iter().filter(|word| word.tile > Some(2 * cells as u32)).count();
    if row.iter().any(|word| holds_packed_board(word, cells, context)) {
        return false;
    }
    match (first.setting, last) {
        (Setting::Sentence | Setting::Apart, _) => true,
        // What follows a board in its own row is statistics, even under a header that labels it.
        _ if shares_line && !first.starts_row() => true,
        // After a label, only a short number above the board is skipped, as the size in `goal: 3`.
        // Above a small board any other number may be a packed row.
        (Setting::Labelled, _) => {
            let suits = |it: &Choice| {
                !it.fit.form.is_small() || first.tile == Some(it.size().rows() as u32)
            };
            row.len() == 1 && is_short(row) && boards_below().iter().any(suits)
        }
        // So are further rows on its line, unless they look like one more row of its grid.
        (_, Some(last)) if shares_line => {
            let is_as_wide = row.len() > 1 && row.len().abs_diff(last.size.cols()) <= 1;
            let is_field = first.gap.separators > 0;
            !(last.is_grid && first.can_continue() && !is_field && is_as_wide && is_short(row))
        }
        // A name before a board is skipped, as in `"p1", "1,3,0,…"`. In a list it must share that
        // board's line.
        _ if row.len() == 1
            && first.text().starts_with(char::is_alphabetic)
            && first.tile.is_none() =>
        {
            next.first().is_some_and(|next| !(next.starts_line && context.is_list()))
                && !boards_below().is_empty()
        }
        // In a list of boards, a long number is a bad board unless it continues a numbering.
        _ if row.len() == 1 && first.width() > 3 && context.is_list() => {
            context.continues_numbering(first)
        }
        // Any other lone number is skipped, unless it looks like a packed board or a packed row.
        _ if row.len() == 1 => {
            let is_packed = last.is_none_or(|last| last.spelling.is_packed());
            let is_as_long = first.width() == cells || is_packed && first.width() + 2 >= cells;
            let is_row = is_packed
                && first.width() > 2
                && matches!(first_line(&words[1..words.len().min(3)]), [it] if it.is_cell() && it.width().abs_diff(first.width()) <= 1);
            let is_number = first.text().parse::<f64>().is_ok();
            let is_packed_part =
                is_as_long && first.width() > 3 || is_row && boards_below().is_empty();
            is_number && !is_packed_part
        }
        // In a list of boards, a few numbers are statistics only if one is too large for a tile.
        (_, Some(last)) if context.is_list() => {
            let width = row.iter().map(Word::width).sum::<usize>();
            row.len() <= 4
                && row.iter().all(|word| word.text().parse::<f64>().is_ok())
                && too_large > 0
                && !(last.spelling.is_packed() && width.abs_diff(cells) <= 1)
        }
        // Elsewhere they are statistics unless they are short and laid out as a board is: as wide
        // as one, or above a row of the same width.
        (_, Some(last)) => {
            let is_varied = row.iter().any(|word| word.text() != first.text());
            let is_row = row.len() == last.size.cols() && !last.spelling.is_packed() && is_varied;
            let is_as_wide = (row.len() == cells || is_row) && too_large < 2;
            !(is_short(row) && (is_as_wide || is_short(next) && next.len() == row.len()))
        }
        _ => false,
    }
}

/// Whether one word is a packed board with a slip, or one that has run into its neighbour.
fn holds_packed_board(word: &Word, cells: usize, context: &Context) -> bool {
    let words = std::slice::from_ref(word);
    let is_board = |run: &[Cell]| Tiles::of(run).count(0, cells) == cells;
    word.is_board_as_number()
        || word.width() >= 7
            && (near_board(words, cells.max(9), context).is_some()
                || cells > 5 && Spelling::Hex.cells(words).windows(cells).any(is_board))
}

/// How many words a grid of over 10 columns has. It is told from a batch of long lists by its later
/// rows, whose tiles are mostly too high for a list of that length.
fn oversized_length(words: &[Word]) -> Option<usize> {
    let width = Some(first_row(words).len()).filter(|&width| width > Size::MAX_SIDE)?;
    let is_higher = |word: &&Word| word.tile.is_some_and(|tile| tile as usize >= width);
    let is_row =
        |row: &&[Word]| row.len() == width && 2 * row.iter().filter(is_higher).count() > width;
    let rows = 1 + rows_of(&words[width..]).take_while(is_row).count();
    (rows > 1).then_some(rows * width)
}

/// How many words a bad board has, when it is too damaged for its tiles to show where it ends. The
/// layout decides: a list ends with its line, and a grid at an empty line or the next valid board.
fn bad_board_length(words: &[Word], context: &Context) -> usize {
    let row = first_row(words);
    let line = first_run(words, |word| !word.starts_line && word.can_continue());
    let is_whole = line.len() > row.len() || row.len() > Size::MAX_SIDE - 3 || row[0].width() > 5;
    if context.last.map_or(is_whole, |last| last.is_one_line) {
        return line.len();
    }
    // A grid ends at an empty line, unless its rows are spaced out or it is still short of a square.
    let is_spaced = words.get(row.len()).is_some_and(|next| next.before == Break::EmptyLine);
    let (mut at, mut first_board) = (0, None);
    for next in rows_of(words) {
        let is_unfinished =
            context.last.is_none() && next.len() == row.len() && at < row.len().pow(2);
        let is_end = next[0].before == Break::EmptyLine && !is_spaced && !is_unfinished;
        if at > 0 && (is_end || !next[0].can_continue())
            || first_board.is_some_and(|it| at > it + 24)
        {
            break;
        }
        // In a stack of grids, the last rows of a bad one and the first of the next may be valid
        // together. So a board that begins after a whole number of boards' cells is preferred.
        let choice = choice::choose(&words[at..], context).ok().flatten().filter(|_| at > 0);
        if let Some((is_sized, form)) = choice.map(|choice| (choice.is_sized, choice.fit.form)) {
            let (before, cells) =
                (&words[at.saturating_sub(3 * Size::MAX_CELLS)..at], form.size.cells());
            let is_sibling = near_board(before, cells, context) == Some(at);
            if is_sibling || !form.is_small() || context.usual == Some(form.size) {
                if (form.spelling.cells(before).len() + 1) % cells <= 2
                    || next[0].before > Break::Line
                    || is_sized
                {
                    return at;
                }
                first_board = first_board.or(Some(at));
            }
        }
        at += next.len();
    }
    first_board.unwrap_or(at)
}
