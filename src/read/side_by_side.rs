//! Two boards side by side: each line has a row of the one and then a row of the other.
//!
//! ```text
//! 8 1 3     1 2 3
//! 2   4     8   4
//! 7 6 5     7 6 5
//! ```

use super::cell::{Cell, Spelling, Tiles};
use super::fit::{Fit, Form};
use super::gap::{self, Gap};
use super::word::{Break, Word, first_line, is_prose};
use super::{note::Guess, shape};
use crate::Size;

/// A way to tell the column of each cell in a line.
type Ruler = fn(&[Cell], usize) -> u32;

const BY_SEPARATORS: &[Ruler] =
    &[|line, at| line[..=at].iter().map(|it| u32::from(it.gap.separators)).sum()];
/// Numbers line up on the left, or on the right, or else every line is full and they are counted.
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
            // No tile comes more than twice, and a slash makes a line a board of its own.
            let has_slash = line[1..].iter().any(|it| it.before == Break::Mark && it.bracket == 0);
            let twice = 2 * tiles.count(1, Size::MAX_CELLS + 1);
            if written > twice || has_slash || length > 0 && !line[0].can_continue() {
                break;
            }
            lines.push(cells);
            length += line.len();
            if lines.len() > 1 && written + 2 >= twice {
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

/// Lines the cells up in columns, and cuts that table down the middle. A hole in it is a blank.
fn halves(lines: &[Vec<Cell>], ruler: Ruler, words: &[Word]) -> Option<[Fit; 2]> {
    // A word may join the two boards, and a file that quotes every cell has `""` between them.
    let is_written = |cell: &Cell| !is_prose(cell.text) && !cell.text.starts_with(['"', '\'']);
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
            let at = written(line).into_iter().find(|&at| ruler(line, at) == column);
            // A line that merely stops early in counted columns shows no blank.
            let is_counted =
                columns.last() < Some(&(2 * columns.len() as u32)) && !gap::has_separators(line);
            if at.is_none() && is_counted {
                return None;
            }
            let cell = at.map_or(Cell { tile: Some(0), text: "", ..*line.first()? }, |at| line[at]);
            notes.extend(at.is_none().then(|| Guess::EmptyAsBlank.at(cell.place)));
            let before = if column == columns[0] { Break::Line } else { Break::None };
            // The cut is never inside a packed word.
            (before == Break::None || cell.before > Break::None).then_some(())?;
            cells.push(Cell { before, gap: Gap::default(), ..cell });
        }
        let (board, guesses) = shape::board(&cells, Break::Line, &[]).ok()?;
        notes.extend(guesses);
        Some(Fit { form: Form::of(words, board.size(), Spelling::Plain), board, notes })
    };
    let (left, right) = columns.split_at(columns.len() / 2);
    (left.len() == right.len() && left.len() > 1).then_some(())?;
    Some([half(left)?, half(right)?])
}
