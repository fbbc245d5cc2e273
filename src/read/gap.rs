//! Finds a blank that is written as nothing: as spaces, or as an empty cell.

use std::ops::Range;

use super::cell::Cell;

/// How far along its row something lies, measured in two ways.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Offset {
    /// Each separator begins a field, as in a spreadsheet: the 5 of `4,,5` lies from field 2 to 3.
    pub field: u32,
    pub column: u32,
}

/// Measures along rows: in fields if separators part most of their cells, and otherwise in columns.
/// So the commas at the ends of `1   3,` and `4 2 5,` do not hide the gap.
pub(super) fn ruler(rows: &[&[Cell]]) -> fn(Offset) -> u32 {
    let (mut by_separators, mut by_spaces) = (0, 0);
    for row in rows {
        for pair in row.windows(2) {
            let (end, start) = (pair[0].span.end, pair[1].span.start);
            if end.field <= start.field {
                by_separators += 1;
            } else if end.column < start.column {
                by_spaces += 1;
            }
        }
    }
    // A field counts as two columns, which is the least room that a cell and its space can have.
    if by_separators > by_spaces { |at| 2 * at.field } else { |at| at.column }
}

/// The space before each cell of a row, and after the last. The two outer ones are its margins.
pub(super) fn spaces(row: &[Cell], ruler: fn(Offset) -> u32) -> Vec<u32> {
    let ends = [row[0].room.start].into_iter().chain(row.iter().map(|cell| cell.span.end));
    let starts = row.iter().map(|cell| cell.span.start).chain([row[row.len() - 1].room.end]);
    starts.zip(ends).map(|(start, end)| ruler(start).saturating_sub(ruler(end))).collect()
}

/// Where the blank is in the row of a grid that is one cell short: the one space that is wider
/// than any like it in the full rows. A row that merely stops early has none.
pub(super) fn in_grid(rows: &[&[Cell]], short: usize) -> Option<usize> {
    let ruler = ruler(rows);
    let mut full: Vec<Vec<u32>> = rows.iter().map(|row| spaces(row, ruler)).collect();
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
    let wider_by =
        |slack| only_one((0..=last).filter(|&at| short[at].saturating_sub(usual[at]) > slack));
    // The padding may also be in the short row alone, as it is after the 2 of `[6     2 ]`.
    let has_long_numbers = rows.iter().any(|row| row.iter().any(|cell| cell.text.len() > 1));
    wider_by(padding).or(wider_by(1).filter(|_| has_long_numbers))
}

/// Where the blank is in a list: the one space inside it with room for another cell, or else the
/// one margin with room for it.
pub(super) fn in_list(cells: &[Cell]) -> Option<usize> {
    let (spaces, last) = (spaces(cells, ruler(&[cells])), cells.len());
    let usual = *spaces[1..last].iter().min()?;
    // A bracket needs no space after it, so the one of `[ 1 2 3]` is all the blank's.
    let follows_mark = cells[0].starts_row && cells[0].room.start.column > 1;
    let slack = if follows_mark && spaces[last] == 0 { usual.saturating_sub(1) } else { usual };
    let inner = Vec::from_iter((1..last).filter(|&at| spaces[at] > 2 * usual));
    match (&inner[..], spaces[0] > slack, spaces[last] > slack) {
        (&[at], ..) => Some(at),
        ([], true, false) => Some(0),
        ([], false, true) => Some(last),
        // Of two empty fields, the blank is the one that has a space in it.
        ([], true, true) => {
            let columns = self::spaces(cells, |at| at.column);
            only_one([0, last].into_iter().filter(|&at| columns[at] > 0))
        }
        _ => None,
    }
}

/// Whether a row has an empty cell inside it, as `4,,5` has.
pub(super) fn has_empty_cell(row: &[Cell]) -> bool {
    row.windows(2).any(|pair| is_empty_cell_between(&pair[0].span, &pair[1].span))
}

pub(super) fn is_empty_cell_between(left: &Range<Offset>, right: &Range<Offset>) -> bool {
    right.start.field > left.end.field
}

pub(super) fn only_one(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}
