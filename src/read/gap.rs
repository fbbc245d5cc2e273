//! Finds a blank that is written as nothing: as spaces, or as an empty cell.

use super::word::{Break, Gap};
use super::{cell::Cell, only_one};

/// Whether at least half the cells are parted by separators, such as commas, and not by spaces
/// alone. Only gaps inside a row count, so the rows `1   3,` and `4 2 5,` are parted by spaces.
pub(super) fn has_separators(cells: &[Cell]) -> bool {
    let inner = cells.iter().filter(|cell| cell.before == Break::Space);
    inner.clone().filter(|cell| cell.gap.separators > 0).count() * 2 >= inner.count().max(1)
}

/// Whether the gaps inside the rows are all alike, but for spaces that pad the cells to one width.
pub(super) fn is_even(cells: &[Cell]) -> bool {
    // A cell has no padding, or has it on its left, or on its right. A word such as `None` is too
    // wide to be padded.
    let padding = |cell: &Cell| cell.text.chars().count().min(2);
    [(0, 0), (0, 1), (1, 0)].into_iter().any(|(left, right)| {
        let inner = cells.windows(2).filter(|pair| pair[1].before == Break::Space);
        let mut pitches = inner.map(|pair| {
            let Gap { separators, spaces } = pair[1].gap;
            (separators, usize::from(spaces) + left * padding(&pair[0]) + right * padding(&pair[1]))
        });
        pitches.next().is_none_or(|first| pitches.all(|pitch| pitch == first))
    })
}

/// The width of the gap before each cell of a row, and after the last, counted in separators or
/// else in spaces.
fn widths(row: &[Cell], in_separators: bool) -> Vec<u32> {
    let gaps = row.iter().map(|cell| cell.gap).chain(row.last().map(|cell| cell.gap_after));
    gaps.map(|gap| if in_separators { gap.separators } else { gap.spaces }.into()).collect()
}

/// The blank's column in the `short` row of a grid. It is at the one gap that is wider than the
/// gaps in the same place of the full rows. A row that merely stops early has no such gap.
pub(super) fn in_grid(rows: &[&[Cell]], short: usize) -> Option<usize> {
    let in_separators = has_separators(&rows.concat());
    let mut full = Vec::from_iter(rows.iter().map(|row| widths(row, in_separators)));
    let short = full.remove(short);
    let last = short.len() - 1;
    // These are the narrowest and the widest gaps before the rows, inside them and after them.
    let [left, inner, right] = [0..1, 1..last + 1, last + 1..last + 2].map(|part| {
        let all = full.iter().flat_map(|row| &row[part.clone()]);
        all.fold((u32::MAX, 0), |(least, most), &width| (width.min(least), width.max(most)))
    });
    // If the full rows have margins of different widths, a wide margin is no sign of the blank.
    let margin = |(least, most): (u32, u32)| if most > least + 1 { u32::MAX } else { most };
    let mut usual = vec![inner.1; last + 1];
    (usual[0], usual[last]) = (margin(left), margin(right));
    let wider_by =
        |slack| only_one((0..=last).filter(|&at| short[at].saturating_sub(usual[at]) > slack));
    // Where numbers are padded to line up, gaps differ by one space with no blank among them.
    let is_padded = !in_separators && (left.0 < left.1 || inner.0 < inner.1);
    let has_long_numbers = rows.concat().iter().any(|cell| cell.text.len() > 1);
    wider_by(is_padded.into()).or(wider_by(1).filter(|_| has_long_numbers))
}

/// The blank's index in a list. It is at the one inner gap that has room for a cell. Failing that,
/// if the cells are evenly spaced, it is at the one end that has room.
pub(super) fn in_list(cells: &[Cell]) -> Option<usize> {
    let in_separators = has_separators(cells);
    let (widths, last) = (widths(cells, in_separators), cells.len());
    let usual = *widths[1..last].iter().min()?;
    let least_for_blank = 2 * usual + u32::from(!in_separators);
    if let Some(at) = (1..last).find(|&at| widths[at] >= least_for_blank) {
        let ends_empty = in_separators && widths[0] + widths[last] > 0;
        let has_another = widths[at + 1..last].iter().any(|&width| width >= least_for_blank);
        return (!has_another && !ends_empty).then_some(at);
    }
    // A blank at an end of a line makes a margin wider than the usual gap. After a bracket, or with
    // separators, a margin as wide as the usual gap is enough: `[ 1 3 4 …]`. But among padded
    // numbers, as in `[ 1 12  4 …]`, such a margin is only padding.
    let is_padded = widths[1..last].iter().any(|&width| width > usual);
    let is_tight =
        in_separators || cells[0].before >= Break::Mark && cells[0].place.column > 2 && !is_padded;
    let has_room = |&at: &usize| widths[at] + u32::from(is_tight && usual > 0) > usual;
    let has_space = |&at: &usize| self::widths(cells, false)[at] > 0;
    let ends = [0, last].into_iter().filter(has_room).filter(|_| is_even(cells));
    // If both ends have an empty cell, the blank is the one that has a space in it.
    only_one(ends.clone()).or_else(|| only_one(ends.filter(has_space)))
}
