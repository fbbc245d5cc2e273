//! Finds a blank that is written as nothing: as spaces, or as an empty cell.

use super::{cell::Cell, splitter::SLOT};

/// The space before each cell of a row, and after the last.
fn spaces(row: &[Cell]) -> Vec<u32> {
    let ends = [row[0].room.0].into_iter().chain(row.iter().map(|cell| cell.extent.1));
    let starts = row.iter().map(|cell| cell.extent.0).chain([row[row.len() - 1].room.1]);
    starts.zip(ends).map(|(start, end)| start.saturating_sub(end)).collect()
}

/// Where the blank is in the row of a grid that is one cell short: the one space that is wider
/// than any like it in the full rows. A row that merely stops early has none.
pub(super) fn in_grid(rows: &[&[Cell]], short: usize) -> Option<usize> {
    let mut full: Vec<Vec<u32>> = rows.iter().map(|row| spaces(row)).collect();
    let short = full.remove(short);
    let last = short.len() - 1;
    // The narrowest and the widest of the left margins, the inner spaces and the right margins.
    let [left, inner, right] = [0..1, 1..last + 1, last + 1..last + 2].map(|part| {
        let all = full.iter().flat_map(|row| &row[part.clone()]);
        all.fold((u32::MAX, 0), |(least, most), &space| (space.min(least), space.max(most)))
    });
    // Where numbers are padded to line up, spaces differ by one with no blank among them.
    let noise = u32::from(left.0 < left.1 || inner.0 < inner.1);
    let excess = |at: usize| match if at == 0 {
        left
    } else if at == last {
        right
    } else {
        inner
    } {
        // Margins that are ragged in the full rows show nothing.
        (least, most) if (at == 0 || at == last) && most > least + 1 => 0,
        (_, most) => short[at].saturating_sub(most + noise),
    };
    let widest = (0..=last).map(excess).max().filter(|&widest| widest > 0)?;
    only_one((0..=last).filter(|&at| excess(at) == widest))
}

/// Where the blank is in a list: the one space inside it with room for another cell, or else the
/// margin that is wider than the other.
pub(super) fn in_list(cells: &[Cell]) -> Option<usize> {
    let (spaces, last) = (spaces(cells), cells.len());
    let usual = *spaces[1..last].iter().min()?;
    let is_wider = |&at: &usize| spaces[at] > usual.max(spaces[last - at]);
    only_one((1..last).filter(|&at| spaces[at] > 2 * usual)).or([0, last]
        .into_iter()
        .find(is_wider)
        .filter(|_| spaces[1..last].iter().all(|&it| it <= 2 * usual)))
}

/// Whether a row has an empty cell or a gap inside it.
pub(super) fn has_gap(row: &[Cell]) -> bool {
    row.windows(2).any(|pair| pair[1].extent.0 >= pair[0].extent.1 + SLOT)
}

fn only_one(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}
