//! The few things that the next words could be, and what each would cost.

use super::candidate::Candidate;
use super::cell::Spelling;
use super::context::Context;
use super::cost::{self, Cost};
use super::gap;
use super::layout::{Layout, Rule, candidates, carries_on};
use super::word::{self, Kind, Word, has_digit, is_packed, is_packed_board, tile_of};
use crate::{Board, Error, Size, error::Problem};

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

impl Step {
    /// Gives these words up as one bad board.
    pub fn failure(error: Error, words: &[Word]) -> Self {
        let boards = vec![(Err(error.at(words[0].place)), words[0].place)];
        let meaning = Meaning::Boards(Candidate { boards, ..Candidate::default() });
        Self { words: words.len(), cost: cost::INVALID, meaning }
    }
}

/// The steps that could come next, of which there is always one.
pub(super) fn steps(words: &[Word], context: &Context) -> Vec<Step> {
    let (word, row) = (&words[0], word::first_row(words));
    match &word.kind {
        // A spreadsheet may turn a packed board into `2.83E+08`.
        Kind::Cell if word.text.ends_with("E+08") && !word.in_prose => {
            return vec![bad_row(&row[..1], context)];
        }
        Kind::Cell => {}
        Kind::TooLarge(error) => return vec![Step::failure(error.clone(), &words[..1])],
        _ => return vec![Step { words: 1, cost: 0, meaning: Meaning::Skipped }],
    }
    let size = size(row, context);
    // Most boards of a batch are like the last, and need no search. Nor do the numbers round them.
    if let Some(step) = as_before(words, context).filter(|_| size.is_none() || row.len() > 3) {
        return vec![step];
    }
    let numbers =
        words.iter().take(2).take_while(|it| it.text.len() <= 2 && !it.in_comment).count();
    let has_board = |at: usize| at < words.len() && as_before(&words[at..], context).is_some();
    if context.one_a_line && size.is_none() && (1..=numbers).any(has_board) {
        return vec![skip(words, context)];
    }
    let boards = boards(words, context);
    // Six or more digits are not a permutation by chance, so such a word is never skipped.
    let is_board = boards.iter().any(|it| it.words == 1 && it.faults == 0 && it.cells > 5);
    let comment = comment(words, &boards, context);
    let mut steps = Vec::from_iter(boards.into_iter().map(|it| weigh(it, word, context)));
    if let Some(comment) = comment {
        steps.push(comment);
    } else if !is_board {
        steps.extend(size.into_iter().chain([skip(words, context)]));
        // A long row that is like no board may be a very bad one.
        let is_long = word.starts_row() && (row.len() > 2 || word.text.len() > 5);
        if is_long && (!word.in_prose || word.role.is_some()) {
            steps.push(bad_row(row, context));
        }
    }
    steps
}

/// A valid board of the same size and form as the last one, which no larger board could include.
fn as_before(words: &[Word], context: &Context) -> Option<Step> {
    let (word, size) = (&words[0], context.usual?);
    let is_alike = word.starts_line == context.began_line && word.kind == Kind::Cell;
    if !is_alike || word.in_comment || context.hints(word).iter().any(|&hint| hint != size) {
        return None;
    }
    let words = word::first_run(&words[..words.len().min(size.cells() + 1)], Word::can_continue);
    let rule = |spelling| Rule { spelling, layout: Layout::Rows, hints: context.usual.as_slice() };
    let mut boards = Spelling::of(words).flat_map(|spelling| rule(spelling).read(words));
    let board = boards.find(|it| it.is_valid() && it.size == Some(size))?;
    let next = words.get(board.words);
    // The next word may be a packed row, or the tile for which a gap was taken.
    let is_open = next.is_some_and(|next| {
        is_packed(&next.text) && board.words > 1 || !next.starts_row() && !board.notes.is_empty()
    });
    (!is_open && !carries_on(next, size.cells())).then(|| weigh(board, word, context))
}

/// The candidates that begin here. Prose and comments have many numbers, so theirs must be very
/// like a board to be taken for one.
fn boards(words: &[Word], context: &Context) -> Vec<Candidate> {
    let (word, row) = (&words[0], word::first_row(words));
    let is_very_like = |it: &Candidate| match (it.faults, it.words > row.len()) {
        // The 1203 of `nodes: 14 1203` is no 2×2 board.
        (0, has_rows) => has_rows || it.cells > 5 || word.starts_row() && it.words == row.len(),
        (faults, true) => faults * 4 < it.cells,
        (faults, false) => faults * 4 <= it.cells && context.expects(it.cells, 1),
    };
    let mut found = candidates(words, &context.hints(word));
    found.retain(|it| !(word.in_prose || word.in_comment) || is_very_like(it));
    found
}

/// A `#` that could be the blank, and the rest of its line, as a comment. `#18254713` has just the
/// cells of a board, so it is likelier to be one of the `boards`, with a slip.
fn comment(words: &[Word], boards: &[Candidate], context: &Context) -> Option<Step> {
    if !(words[0].in_comment && words[0].text.starts_with('#')) {
        return None;
    }
    let line = word::first_line(words).len();
    let has_slip =
        |it: &Candidate| it.words == line && it.faults == 1 && context.expects(it.cells, 0);
    let cost = cost::COMMENT + cost::when(boards.iter().any(has_slip), 2 * cost::FAULT);
    Some(Step { words: line, cost, meaning: Meaning::Comment })
}

/// A size at the start of a line, alone or before a board: `3 4`, `3x4` or `3 x 4`.
fn size(row: &[Word], context: &Context) -> Option<Step> {
    let texts = Vec::from_iter(row.iter().take(3).map(|word| word.text.as_str()));
    let sides = |taken| Some((taken, word::sides(&texts[..taken].join(" "))?));
    let (words, (rows, cols)) = (1..=texts.len()).filter(|_| row[0].is_bare()).find_map(sides)?;
    let has_empty_cell = words > 1 && gap::is_empty_cell_between(&row[0].span, &row[1].span);
    match Size::new(rows, cols) {
        // One more tile would make it a row, as in `3 2 1`, and so would an empty cell: `3,,2`.
        Ok(size) if !has_empty_cell && (row.len() != words + 1 || is_packed(&row[words].text)) => {
            let cost = cost::SIZE + cost::when(context.declared.is_some(), cost::UNUSED_SIZE);
            Some(Step { words, cost, meaning: Meaning::Size(size) })
        }
        // `11 11` at the top is a size too, of a board that is too large.
        Err(error) if rows == cols && rows > 1 && words == row.len() && context.line == 0 => {
            Some(Step::failure(error, row))
        }
        _ => None,
    }
}

/// Leaves out one word. The more it is like a part of a board, the more that costs.
fn skip(words: &[Word], context: &Context) -> Step {
    let (word, text) = (&words[0], words[0].text.as_str());
    let (width, parts) = (text.chars().count(), text.split('-'));
    // A wider space sets a number apart from the board after it: `1   3 0 4 2 5 7 8 6 1`.
    let space_after = |Word { room, span, .. }: &Word| {
        (
            room.end.field.saturating_sub(span.end.field),
            room.end.column.saturating_sub(span.end.column),
        )
    };
    let row = word::first_row(words);
    let next = row.get(1).filter(|_| word.is_bare());
    let is_apart = next.is_some_and(|next| space_after(word) > space_after(next));
    // The words of `137 425 80` are the packed rows of a board with a slip.
    let is_as_wide = |it: &Word| it.text.len() > 1 && it.text.chars().count().abs_diff(width) <= 1;
    let rows = if word.starts_row() && row.iter().all(is_as_wide) { row } else { &[] };
    let joined = String::from_iter(rows.iter().map(|it| it.text.as_str()));
    let cost = match width {
        _ if is_nearly_board(&joined, context) => {
            joined.chars().count() as Cost * cost::SKIPPED_DIGIT
        }
        _ if looks_packed(words, context) => width as Cost * cost::SKIPPED_DIGIT,
        // A size such as `3x3` binds, so leaving it out costs more than a board that breaks it.
        _ if word.is_bare() && word::size_in(text).is_some() => cost::UNUSED_SIZE + cost::FAULT,
        // The `1.` of a list, or a name such as `R1`.
        _ if text.ends_with('.') || tile_of(text).is_none() && width <= 2 => cost::SKIPPED_WORD,
        1 => cost::SKIPPED_DIGIT - cost::when(is_apart, cost::DOUBT),
        2 => cost::SKIPPED_NUMBER - cost::when(is_apart, cost::DOUBT),
        // `1-3-0` is three numbers.
        _ if parts.clone().all(|it| it.len() <= 2) => parts.count() as Cost * cost::SKIPPED_DIGIT,
        _ => cost::SKIPPED_WORD,
    };
    let number = tile_of(text).filter(|_| word.is_bare() && has_digit(text));
    Step { words: 1, cost, meaning: number.map_or(Meaning::Skipped, Meaning::Number) }
}

/// Whether the first word looks like a packed board or row, however wrong its tiles are.
fn looks_packed(words: &[Word], context: &Context) -> bool {
    let (word, width) = (&words[0], words[0].text.chars().count());
    // `111111111` stands where a board should.
    let has_board_width = word.is_bare() && (width == 9 || context.expects(width, 0));
    let stands_for_board = width > 5 && (word.role.is_some() || has_board_width);
    // A packed row is as wide as the row after it, or about as wide as the row before it.
    let next = words.get(1).filter(|next| next.starts_row() && is_packed(&word.text));
    let is_like_next = next.is_some_and(|next| next.text.chars().count() == width);
    let is_as_wide = width > 1 && context.packing.abs_diff(width) <= usize::from(word.starts_row());
    let is_numbering = word.starts_line && context.one_a_line && width <= 3;
    let is_like_last = context.packing > 1 && word.can_continue() && is_as_wide && !is_numbering;
    is_nearly_board(&word.text, context)
        || stands_for_board
        || !word.in_prose && (is_like_next || is_like_last)
}

/// Whether a text is a packed board but for one cell, as `13042578` is.
fn is_nearly_board(text: &str, context: &Context) -> bool {
    is_packed_board(text) && context.expects(text.chars().count(), 1)
}

/// A row as a board, however unlike one it is.
pub(super) fn bad_row(row: &[Word], context: &Context) -> Step {
    let (word, mut cells) = (&row[0], Vec::new());
    // In `1304257q6` the fault is the q, but `2.83E+08` is wrong as a whole.
    let is_one_word = row.len() == 1 && word.kind == Kind::Cell;
    let has_cells = is_one_word && is_packed(&word.text) && !word.text.contains('+');
    let spelling = Spelling::of(row).last().filter(|_| has_cells).unwrap_or(Spelling::Plain);
    row.iter().for_each(|word| spelling.spell(word, &mut cells));
    let mut candidate = Candidate { words: row.len(), ..Candidate::default() };
    candidate.add(&cells, &context.hints(word));
    let cost = cost::INVALID + cells.len() as Cost * cost::FAULT;
    Step { cost, ..weigh(candidate, word, context) }
}

/// Checks a candidate against the sizes that were given, and adds up its cost.
fn weigh(mut candidate: Candidate, first: &Word, context: &Context) -> Step {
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
    let expected = [context.declared, context.side, context.usual.or(context.required)];
    let size_cost = match candidate.size {
        Some(size) if expected.contains(&Some(size)) => 0,
        _ if context.usual.is_some() && context.line > 0 => cost::NEW_SIZE,
        Some(size) if size.rows() == size.cols() => cost::SQUARE,
        _ => cost::OBLONG,
    };
    let is_on_later_line = context.line > 0 && first.place.line > context.line;
    let is_near = |size: Size| {
        candidate.size.map_or(size.cells().abs_diff(candidate.cells) <= 1, |it| it == size)
    };
    let ignores_size = !context.declared.is_none_or(is_near);
    let cost = candidate.cost
        + size_cost
        + cost::when(!candidate.is_valid(), cost::INVALID + candidate.faults as Cost * cost::FAULT)
        + cost::when(ignores_size, cost::UNUSED_SIZE)
        + cost::when(is_on_later_line && first.starts_line != context.began_line, cost::NEW_FORM);
    Step { words: candidate.words, cost, meaning: Meaning::Boards(candidate) }
}
