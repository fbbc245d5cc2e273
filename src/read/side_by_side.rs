//! Two boards side by side: each line has a row of the one and then a row of the other.
//!
//! ```text
//! 8 1 3     1 2 3
//! 2   4     8   4
//! 7 6 5     7 6 5
//! ```

use super::cell::{Cell, Tiles};
use super::fit::{Fit, Form};
use super::word::{Break, Gap, Word, first_line};
use super::{gap, lexeme::is_prose, note::Guess, shape, spelling::Spelling};
use crate::Size;

/// A way to tell the column of each cell in a line.
type Ruler = fn(&[Cell], usize) -> u32;

/// With separators, a cell's column is the number of separators before it.
const BY_SEPARATORS: &[Ruler] =
    &[|line, at| line[..=at].iter().map(|it| u32::from(it.gap.separators)).sum()];
/// With spaces, three rulers are tried: the numbers line up on the left, or they line up on the
/// right, or every line is full and its cells are simply counted.
const BY_SPACES: &[Ruler] = &[
    |line, at| line[at].place.column,
    |line, at| line[at].place.column + line[at].text.chars().count() as u32,
    |line, at| line[..at].iter().filter(|it| !is_prose(it.text)).count() as u32,
];

/// The tallest pair that begins with the first word. Each board's form is that of the whole pair.
pub(super) fn pair(words: &[Word]) -> Option<[Fit; 2]> {
    Spelling::of(first_line(words)).find_map(|spelling| {
        let (mut lines, mut length, mut best) = (Vec::new(), 0, None);
        let (mut tiles, mut written) = (Tiles::default(), 0);
        for line in words.chunk_by(|_, next| !next.starts_line).take(Size::MAX_SIDE) {
            let cells = spelling.cells(line);
            tiles.extend(&cells);
            written += cells.iter().filter(|cell| cell.tile > Some(0)).count();
            // The pair ends at a line that brings more tiles than two boards can hold, or whose
            // slashes or one pair of brackets show that it is a board of its own.
            let is_own_board = if line[0].bracket == 0 {
                line[1..].iter().any(|it| it.before == Break::Mark && it.bracket == 0)
            } else {
                line[1..].iter().all(|it| it.before < Break::Mark)
            };
            let twice = 2 * tiles.count(1, Size::MAX_CELLS + 1);
            if written > twice || is_own_board || length > 0 && !line[0].can_continue() {
                break;
            }
            lines.push(cells);
            length += line.len();
            if lines.len() > 1 && written + 2 >= twice {
                let cells = Vec::from_iter(lines.concat().into_iter().filter(is_written));
                if !spelling.is_uniform(&words[..length], &cells) {
                    continue;
                }
                let rulers =
                    if gap::has_separators(&lines.concat()) { BY_SEPARATORS } else { BY_SPACES };
                best = rulers
                    .iter()
                    .find_map(|&ruler| halves(&lines, ruler, &words[..length]))
                    .or(best);
            }
        }
        best
    })
}

/// Two things between the boards are no cells: a word such as `to`, and the `""` of a CSV file that
/// quotes every field.
fn is_written(cell: &Cell) -> bool {
    !is_prose(cell.text) && !cell.text.starts_with(['"', '\''])
}

/// Lines the cells up in columns, and cuts that table down the middle. A hole in it is a blank.
fn halves(lines: &[Vec<Cell>], ruler: Ruler, words: &[Word]) -> Option<[Fit; 2]> {
    let written =
        |line: &Vec<Cell>| Vec::from_iter((0..line.len()).filter(|&at| is_written(&line[at])));
    let mut columns = Vec::from_iter(
        lines.iter().flat_map(|line| written(line).into_iter().map(|at| ruler(line, at))),
    );
    columns.sort_unstable();
    columns.dedup();
    let half = |columns: &[u32]| {
        let (mut cells, mut notes) = (Vec::new(), Vec::new());
        for (line, &column) in
            lines.iter().flat_map(|line| columns.iter().map(move |it| (line, it)))
        {
            let mut in_column = written(line).into_iter().filter(|&at| ruler(line, at) == column);
            let at = in_column.next();
            // If cells are only counted, and not lined up, a short line does not show where its
            // blank is.
            let is_counted =
                columns.last() < Some(&(2 * columns.len() as u32)) && !gap::has_separators(line);
            if at.is_none() && is_counted || in_column.next().is_some() {
                return None;
            }
            let cell = at.map_or(Cell { tile: Some(0), text: "", ..*line.first()? }, |at| line[at]);
            notes.extend(at.is_none().then(|| Guess::EmptyAsBlank.at(cell.place)));
            let before = if column == columns[0] { Break::Line } else { Break::None };
            // A board's row cannot begin in the middle of a packed word.
            if before == Break::Line && cell.before == Break::None {
                return None;
            }
            cells.push(Cell { before, gap: Gap::default(), ..cell });
        }
        let (board, guesses) = shape::board(&cells, Break::Line, &[]).ok()?;
        notes.extend(guesses);
        Some(Fit { form: Form::of(words, board.size(), Spelling::Plain), board, notes })
    };
    let (left, right) = columns.split_at(columns.len() / 2);
    if left.len() != right.len() || left.len() < 2 {
        return None;
    }
    Some([half(left)?, half(right)?])
}
