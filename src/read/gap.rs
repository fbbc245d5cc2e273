//! Finds a blank that is written as nothing but space.

use super::cells::Cell;

/// A row's cells, with the columns at which the row opens and closes.
#[derive(Clone, Copy)]
pub(super) struct Spaced<'a> {
    pub cells: &'a [Cell<'a>],
    pub span: (u32, u32),
}

impl Spaced<'_> {
    /// The space before each cell, and after the last.
    fn gaps(self) -> Vec<u32> {
        let mut end = self.span.0;
        let mut gaps = Vec::new();
        for cell in self.cells {
            gaps.push(cell.place.column.saturating_sub(end));
            end = cell.place.column + cell.width;
        }
        gaps.push(self.span.1.saturating_sub(end));
        gaps
    }

    /// The left or right edge of each cell.
    fn edges(self, right: bool) -> Vec<u32> {
        let edge = |cell: &Cell| {
            cell.place.column.saturating_sub(self.span.0) + u32::from(right) * cell.width
        };
        self.cells.iter().map(edge).collect()
    }
}

/// Where the blank is in a row that is one cell short, if the spacing of the full rows shows it.
pub(super) fn in_grid(short: Spaced, full: &[Spaced]) -> Option<usize> {
    let gaps = short.gaps();
    let last = short.cells.len();
    let clues =
        [by_columns(short, full, false), by_columns(short, full, true), by_rhythm(&gaps, full)];
    let at = clues.iter().find_map(|&clue| clue)?;
    // A row that merely stops early may have lost its blank from anywhere.
    let padded = full.iter().all(|row| row.gaps()[last + 1] < gaps[last]);
    (clues.iter().flatten().all(|&other| other == at) && (at < last || padded)).then_some(at)
}

/// The one column that the short row leaves out, where the cells line up.
fn by_columns(short: Spaced, full: &[Spaced], right: bool) -> Option<usize> {
    let (columns, edges) = (full[0].edges(right), short.edges(right));
    let at = edges.iter().zip(&columns).take_while(|(edge, column)| edge == column).count();
    let aligned = full.iter().all(|row| row.edges(right) == columns);
    (aligned && edges[at..] == columns[at + 1..]).then_some(at)
}

/// The one gap that is too wide, where the cells are evenly spaced.
fn by_rhythm(gaps: &[u32], full: &[Spaced]) -> Option<usize> {
    let mut usual = full[0].gaps();
    let even = usual[1..gaps.len()].iter().all(|&gap| gap == usual[1]);
    let alike = full.iter().all(|row| row.gaps() == usual);
    usual.remove(1);
    only_one((0..gaps.len()).filter(|&at| gaps[at] > usual[at])).filter(|_| even && alike)
}

/// Where the blank is in a flat list: the one gap with room for another cell.
pub(super) fn in_list(list: Spaced) -> Option<usize> {
    let gaps = list.gaps();
    let last = list.cells.len();
    let usual = *gaps.get(1..last)?.iter().min()?;
    let has_room = |&at: &usize| gaps[at] > if at == 0 || at == last { usual } else { 2 * usual };
    // Space at the ends may be only a margin, so a gap inside comes first.
    match (1..last).filter(has_room).count() {
        0 => only_one([0, last].into_iter().filter(has_room)),
        _ => only_one((1..last).filter(has_room)),
    }
}

fn only_one(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}
