//! The few things that the next words could be, and what each would cost.

use super::{
    candidate::Candidate,
    cell::Spelling,
    context::Context,
    cost::{self, Cost},
    layout::{candidates, plain_board},
    note::Guess,
    word::{self, Break, Kind, Word, has_digit, is_packed, tile_of},
};
use crate::{Board, Size, error::Problem};

/// One way to account for the next few words.
pub(super) struct Step {
    pub words: usize,
    pub cost: Cost,
    pub meaning: Meaning,
}

pub(super) enum Meaning {
    Boards(Candidate),
    /// The size of the next board.
    Size(Size),
    /// A count, an instance number or the next board's side. Only that board can tell which.
    Number(u32),
    /// A `#` and the rest of its line.
    Comment,
    /// A title, or a word that is about something else.
    Skipped,
}

/// The steps that could come next, of which there is always one.
pub(super) fn steps(words: &[Word], context: &Context) -> Vec<Step> {
    let (word, row) = (&words[0], word::first_row(words));
    if word.kind != Kind::Cell {
        let meaning = match &word.kind {
            Kind::TooLarge(error) => Meaning::Boards(Candidate::failure(error.clone(), word.place)),
            _ => Meaning::Skipped,
        };
        return vec![Step { words: 1, cost: 0, meaning }];
    }
    // A spreadsheet may turn a packed board into `2.83E+08`.
    if word.text.ends_with("E+08") && !word.in_prose {
        return vec![bad_row(&row[..1], context)];
    }
    let size = size(row, context);
    if let Some(step) = as_before(words, context).filter(|_| size.is_none() || row.len() > 3) {
        return vec![step];
    }
    // The number or the length of a board that is as before needs no search either.
    let is_short = context.one_a_line && size.is_none() && word.text.len() <= 2;
    if is_short && (1..words.len().min(3)).any(|at| as_before(&words[at..], context).is_some()) {
        return vec![skip(words, context)];
    }
    let found = boards(words, context);
    // Six or more digits are not a permutation by chance, whatever size is expected.
    let is_board = found.iter().any(|(taken, it)| *taken == 1 && it.faults == 0 && it.cells > 5);
    let weighed = found.into_iter().map(|(taken, it)| weigh(it, &words[..taken], context));
    let mut steps: Vec<Step> = weighed.collect();
    if word.in_comment && word.text.starts_with('#') {
        let words = word::first_line(words).len();
        steps.push(Step { words, cost: cost::COMMENT, meaning: Meaning::Comment });
    } else if !is_board {
        steps.extend(size.into_iter().chain([skip(words, context)]));
        let is_long = word.before > Break::Space && (row.len() > 2 || word.text.len() > 5);
        if is_long && (!word.in_prose || word.role.is_some()) {
            steps.push(bad_row(row, context));
        }
    }
    steps
}

/// A valid board of the same size and form as the last one, as most boards of a batch are.
fn as_before(words: &[Word], context: &Context) -> Option<Step> {
    let (word, size) = (&words[0], context.usual?);
    let is_alike = context.began_line == Some(word.starts_line) && word.kind == Kind::Cell;
    if !is_alike || word.in_comment || context.hints(word).iter().any(|&hint| hint != size) {
        return None;
    }
    plain_board(words, size).map(|(taken, board)| weigh(board, &words[..taken], context))
}

/// The candidates that begin here. None begins inside a comment.
fn boards(words: &[Word], context: &Context) -> Vec<(usize, Candidate)> {
    let (word, row) = (&words[0], word::first_row(words));
    if word.in_comment && !word.text.starts_with('#') && word.before == Break::Space {
        return Vec::new();
    }
    let mut found = candidates(words, &context.hints(word));
    // Prose has many numbers, so one of its rows must be very like a board to be taken for one.
    let is_whole = |taken| word.before > Break::Space && taken == row.len();
    found.retain(|(taken, it)| match it.faults {
        _ if !word.in_prose || *taken > row.len() => true,
        0 => it.cells > 5 || is_whole(*taken),
        faults => faults * 4 <= it.cells && context.expects(it.cells, 0),
    });
    found
}

/// A size at the start of a line, alone or before a board: `3 4`, `3x4` or `3 x 4`.
fn size(row: &[Word], context: &Context) -> Option<Step> {
    let texts = || row.iter().map(|word| word.text.as_str());
    let sides = |taken| word::sides(&Vec::from_iter(texts().take(taken)).join(" "));
    let mut lengths = (1..=row.len().min(3)).filter(|_| row[0].starts_line && !row[0].in_prose);
    let (words, (rows, cols)) = lengths.find_map(|taken| Some((taken, sides(taken)?)))?;
    match Size::new(rows, cols) {
        Ok(size) if row.len() != words + 1 || is_packed(&row[words].text) => {
            let cost = cost::SIZE + cost::when(context.declared.is_some(), cost::UNUSED_SIZE);
            Some(Step { words, cost, meaning: Meaning::Size(size) })
        }
        // `11 11` at the top is a size too, of a board that is too large.
        Err(error) if rows == cols && rows > 1 && words == row.len() && context.line == 0 => {
            let meaning = Meaning::Boards(Candidate::failure(error, row[0].place));
            Some(Step { words, cost: cost::INVALID, meaning })
        }
        _ => None,
    }
}

/// Leaves out one word. The more it is like a part of a board, the more that costs.
fn skip(words: &[Word], context: &Context) -> Step {
    let (word, next) = (&words[0], words.get(1));
    let (text, width) = (word.text.as_str(), word.text.chars().count());
    let is_bare = word.starts_line && !word.in_prose;
    let is_board = word::is_packed_board(text) && context.expects(width, 1)
        || width > 5
            && (word.role.is_some() || is_bare && (width == 9 || context.expects(width, 0)));
    let is_like_next = next.is_some_and(|it| it.text.len() == width && it.before > Break::Space);
    let is_like_last = word.can_continue()
        && context.packing.min(width) > 1
        && context.packing.abs_diff(width) <= 1;
    let is_row = !word.in_prose && (is_packed(text) && is_like_next || is_like_last);
    // A wider space after a number sets it apart from the board that follows.
    let is_apart =
        is_bare && next.is_some_and(|it| it.before == Break::Space && word.space() > it.space());
    let parts = text.split('-');
    let cost = match width {
        _ if is_board || is_row => width as Cost * cost::SKIPPED_DIGIT,
        _ if text.ends_with('.') || !has_digit(text) && tile_of(text).is_none() => {
            cost::SKIPPED_WORD
        }
        1 => cost::SKIPPED_DIGIT - cost::when(is_apart, cost::DOUBT),
        2 => cost::SKIPPED_NUMBER - cost::when(is_apart, cost::DOUBT),
        _ if parts.clone().all(|it| it.len() <= 2) => parts.count() as Cost * cost::SKIPPED_DIGIT,
        // After the first board, `1230` on its own line is more likely a board than a count.
        _ if is_bare && context.usual.is_some() => cost::SKIPPED_NUMBER,
        _ => cost::SKIPPED_WORD,
    };
    let number = tile_of(text).filter(|_| is_bare && has_digit(text));
    Step { words: 1, cost, meaning: number.map_or(Meaning::Skipped, Meaning::Number) }
}

/// A row as a board, however unlike one it is.
pub(super) fn bad_row(row: &[Word], context: &Context) -> Step {
    let text = &row[0].text;
    let is_one_word =
        row.len() == 1 && row[0].kind == Kind::Cell && is_packed(text) && !text.contains('+');
    let spelling = Spelling::of(row).last().filter(|_| is_one_word).unwrap_or(Spelling::Plain);
    let (mut cells, mut candidate) = (Vec::new(), Candidate::default());
    row.iter().for_each(|word| spelling.spell(word, &mut cells));
    candidate.add(&cells, &context.hints(&row[0]));
    let cost = cost::INVALID + cells.len() as Cost * cost::FAULT;
    Step { cost, ..weigh(candidate, row, context) }
}

/// Checks a candidate against the sizes that were given, and adds up its cost.
fn weigh(mut candidate: Candidate, words: &[Word], context: &Context) -> Step {
    for expected in [context.required, context.declared].into_iter().flatten() {
        for (board, place) in &mut candidate.boards {
            let problem = match board.as_ref().map(Board::size).map_err(|error| &*error.problem) {
                Ok(found) if found != expected => Problem::WrongSize { expected, found },
                Err(Problem::NoShape { .. } | Problem::AmbiguousShape { .. }) => {
                    Problem::CellCount { size: expected, found: candidate.cells }
                }
                _ => continue,
            };
            *board = Err(problem.at(*place));
        }
    }
    let (first, size) = (&words[0], candidate.size);
    let is_side = |size| context.number.is_some_and(|number| Guess::is_side(number, size));
    let shape = match size {
        Some(size) if context.hints(first).contains(&size) || is_side(size) => 0,
        _ if context.usual.is_some() => cost::NEW_SIZE,
        Some(size) if size.rows() == size.cols() => cost::SQUARE,
        _ => cost::OBLONG,
    };
    let is_new = context.began_line == Some(!first.starts_line) && first.place.line > context.line;
    let faults = cost::INVALID + candidate.faults as Cost * cost::FAULT;
    let cost = candidate.cost
        + shape
        + cost::when(!candidate.is_valid(), faults)
        + cost::when(context.declared.is_some_and(|it| Some(it) != size), cost::UNUSED_SIZE)
        + cost::when(is_new, cost::NEW_FORM);
    Step { words: words.len(), cost, meaning: Meaning::Boards(candidate) }
}
