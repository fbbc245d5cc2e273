//! Finds a blank that is written as nothing: as spaces, or as an empty cell.

use super::{cell::Cell, splitter::SLOT};

/// The space before each cell of a row, and after the last. The two outer ones are its margins.
pub(super) fn spaces(row: &[Cell]) -> Vec<u32> {
    let ends = [row[0].room.start].into_iter().chain(row.iter().map(|cell| cell.span.end));
    let starts = row.iter().map(|cell| cell.span.start).chain([row[row.len() - 1].room.end]);
    starts.zip(ends).map(|(start, end)| start.saturating_sub(end)).collect()
}

/// Where the blank is in the row of a grid that is one cell short: the one space that is wider
/// than any like it in the full rows. A row that merely stops early has none.
pub(super) fn in_grid(rows: &[&[Cell]], short: usize) -> Option<usize> {
    // Spaces cannot be compared between rows that are measured in different ways.
    if rows.iter().any(|row| row[0].is_separated != rows[0][0].is_separated) {
        return None;
    }
    let mut full: Vec<Vec<u32>> = rows.iter().map(|row| spaces(row)).collect();
    let short = full.remove(short);
    let last = short.len() - 1;
    // The narrowest and the widest of the left margins, the inner spaces and the right margins.
    let [left, inner, right] = [0..1, 1..last + 1, last + 1..last + 2].map(|part| {
        let all = full.iter().flat_map(|row| &row[part.clone()]);
        all.fold((u32::MAX, 0), |(least, most), &space| (space.min(least), space.max(most)))
    });
    // Where numbers are padded to line up, spaces differ by one with no blank among them.
    let padding = u32::from(left.0 < left.1 || inner.0 < inner.1);
    // Margins that are ragged in the full rows show nothing.
    let margin = |(least, most): (u32, u32)| if most > least + 1 { u32::MAX } else { most };
    let mut usual = vec![inner.1; last + 1];
    (usual[0], usual[last]) = (margin(left), margin(right));
    let excess = |at: usize| short[at].saturating_sub(usual[at]);
    let widest = (0..=last).map(excess).max().filter(|&widest| widest > padding)?;
    only_one((0..=last).filter(|&at| excess(at) == widest))
}

/// Where the blank is in a list: the one space inside it with room for another cell, or else the
/// margin that is wider than the other.
pub(super) fn in_list(cells: &[Cell]) -> Option<usize> {
    let (spaces, last) = (spaces(cells), cells.len());
    let usual = *spaces[1..last].iter().min()?;
    match Vec::from_iter((1..last).filter(|&at| spaces[at] > 2 * usual))[..] {
        [] => [0, last].into_iter().find(|&at| spaces[at] > usual.max(spaces[last - at])),
        [at] => Some(at),
        _ => None,
    }
}

/// Whether a row has an empty cell inside it, as `4,,5` has.
pub(super) fn has_empty_cell(row: &[Cell]) -> bool {
    row.windows(2).any(|pair| pair[1].span.start >= pair[0].span.end + SLOT)
}

pub(super) fn only_one(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}
