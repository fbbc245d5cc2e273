//! Finds a blank that is written as nothing but space.

use super::word::Word;

/// How a row is laid out.
pub(super) struct Spacing {
    /// The space before each cell, and after the last.
    gaps: Vec<u32>,
    /// The left edge of each cell, and the right.
    edges: [Vec<u32>; 2],
}

impl Spacing {
    /// `span` has the columns at which the row opens and closes.
    pub fn of(cells: &[Word], span: (u32, u32)) -> Self {
        let (mut gaps, mut edges, mut end) = (Vec::new(), [Vec::new(), Vec::new()], 0);
        for cell in cells {
            let start = cell.place.column.saturating_sub(span.0);
            gaps.push(start.saturating_sub(end));
            end = start + cell.width as u32;
            edges[0].push(start);
            edges[1].push(end);
        }
        gaps.push(span.1.saturating_sub(span.0 + end));
        Self { gaps, edges }
    }
}

/// Where the blank is in a row that is one cell short, if the spacing of the full rows shows it.
pub(super) fn in_grid(short: &Spacing, full: &[Spacing]) -> Option<usize> {
    let mut found = by_rhythm(short, full);
    for side in 0..2 {
        match (found, by_columns(short, full, side)) {
            (Some(one), Some(other)) if one != other => return None,
            (_, other) => found = found.or(other),
        }
    }
    // A row that merely stops early may have lost its blank from anywhere.
    let last = short.gaps.len() - 1;
    found.filter(|&at| at < last || full.iter().all(|row| row.gaps[last + 1] < short.gaps[last]))
}

/// The one column that the short row leaves out, where the cells line up on this side.
fn by_columns(short: &Spacing, full: &[Spacing], side: usize) -> Option<usize> {
    let (columns, edges) = (&full[0].edges[side], &short.edges[side]);
    let at = edges.iter().zip(columns).take_while(|(edge, column)| edge == column).count();
    let aligned = full.iter().all(|row| row.edges[side] == *columns);
    (aligned && edges[at..] == columns[at + 1..]).then_some(at)
}

/// The one gap that is too wide, where the cells are evenly spaced.
fn by_rhythm(short: &Spacing, full: &[Spacing]) -> Option<usize> {
    let (usual, last) = (&full[0].gaps, short.gaps.len() - 1);
    let even = usual[1..=last].iter().all(|&gap| gap == usual[1]);
    let alike = full.iter().all(|row| row.gaps == *usual);
    let is_wide = |at: usize| short.gaps[at] > usual[at + usize::from(at == last)];
    only_one(0..last + 1, &is_wide).filter(|_| even && alike)
}

/// Where the blank is in a flat list: the one gap with room for another cell.
pub(super) fn in_list(cells: &[Word], span: (u32, u32)) -> Option<usize> {
    let (gaps, last) = (Spacing::of(cells, span).gaps, cells.len());
    let usual = *gaps[1..last].iter().min()?;
    let is_wide = |at: usize| gaps[at] > usual * if at == 0 || at == last { 1 } else { 2 };
    // Space at the ends may be only a margin, so a gap inside comes first.
    only_one(1..last, &is_wide).or_else(|| only_one(0..last + 1, &is_wide))
}

fn only_one(places: std::ops::Range<usize>, is_wide: &dyn Fn(usize) -> bool) -> Option<usize> {
    let mut wide = places.filter(|&at| is_wide(at));
    wide.next().filter(|_| wide.next().is_none())
}
