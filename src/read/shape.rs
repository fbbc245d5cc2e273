//! Cells become a board, as a grid or as a list. Every cell must be used.

use super::cell::{Cell, Tiles};
use super::gap;
use super::note::{Guess, Note};
use super::word::Break;
use crate::error::{Problem, excerpt};
use crate::{Board, Error, Size};

/// The board that the cells make, and the guesses behind it.
///
/// A new row begins at each break of at least `row_break`. With only one row the cells are a list,
/// which has the size of the first of the `hints` that fits, or else is square.
pub(super) fn board(
    cells: &[Cell],
    row_break: Break,
    hints: &[Size],
) -> Result<(Board, Vec<Note>), Error> {
    let rows = Vec::from_iter(cells.chunk_by(|_, next| next.before < row_break));
    let mut notes = Vec::new();
    let mut tiles = tiles(cells, &mut notes)?;
    let has_blank = tiles.contains(&0);
    let (size, gap) =
        if rows.len() > 1 { grid(&rows, has_blank)? } else { list(cells, &tiles, hints)? };
    let place = |at: usize| cells[at.min(cells.len() - 1)].place;
    let number = size.cells() as u32;
    if let Some(at) = gap {
        tiles.insert(at, 0);
        notes.push(Guess::EmptyAsBlank.at(place(at - at % size.cols())));
    } else if let Some(at) = tiles.iter().position(|&tile| tile == number && !has_blank) {
        tiles[at] = 0;
        notes.push(Guess::NumberAsBlank { number }.at(place(at)));
    }
    notes.extend(check_separators(cells, &rows, gap, has_blank)?);
    // The error is placed at the first tile that is out of range or repeated.
    let board = Board::from_numbers(size, &tiles).map_err(|error| {
        let is_wrong = |at: usize| tiles[at] >= number || tiles[..at].contains(&tiles[at]);
        let at = (0..tiles.len()).position(is_wrong).unwrap_or(0);
        error.at(place(at - usize::from(gap.is_some_and(|gap| gap < at))))
    })?;
    Ok((board, notes))
}

/// Refuses separators that leave a doubt about where the blank is. `gap` is the index that has been
/// given to a blank that is written as nothing.
fn check_separators(
    cells: &[Cell],
    rows: &[&[Cell]],
    gap: Option<usize>,
    has_blank: bool,
) -> Result<Option<Note>, Error> {
    // A row such as `7 0 6,` may be `7, 6,` with a comma mistyped, and its blank at the end.
    for row in rows.iter().filter(|_| gap::has_separators(cells)) {
        let has_open_end = row[0].gap.separators > 0 || row[row.len() - 1].gap_after.separators > 0;
        let is_bare = |cell: &&Cell| cell.before == Break::Space && cell.gap.separators == 0;
        if let Some(cell) = row[1..].iter().find(is_bare).filter(|_| has_open_end || gap.is_some())
        {
            return Err(Problem::LostSeparator.at(cell.place));
        }
    }
    // These cells have an empty one before them, as the 5 of `4,,5` has.
    let margin = rows.iter().map(|row| row[0].gap.separators).min().unwrap_or(0);
    let usual = |cell: &Cell| if cell.before > Break::Space { margin } else { 1 };
    let mut after_empty = (0..cells.len())
        .filter(|&at| cells[at].gap.separators > usual(&cells[at]) && gap != Some(at))
        .map(|at| cells[at].place);
    match (after_empty.next(), after_empty.next()) {
        (None, _) => Ok(None),
        // Several empty cells may only be there to line the tiles up, as double tabs do.
        (Some(place), Some(_)) if has_blank => Ok(Some(Guess::EmptiesIgnored.at(place))),
        // A single empty cell means that a tile was lost, and that a stray number made up the
        // count.
        (Some(place), _) => Err(Problem::EmptyCell.at(place)),
    }
}

/// The tile in each cell. A lone letter is the blank if nothing else is. If the blank is -1 and
/// there is a tile 0, the tiles were counted from 0, and each is raised by one.
fn tiles(cells: &[Cell], notes: &mut Vec<Note>) -> Result<Vec<u32>, Error> {
    let has = |text| cells.iter().any(|cell| cell.text == text);
    let has_last_tile = || cells.iter().any(|cell| cell.tile == Some(cells.len() as u32 - 1));
    let is_from_zero = has("-1") && has("0") && !has_last_tile();
    notes.extend(is_from_zero.then(|| Guess::TilesFromZero.at(cells[0].place)));
    let mut needs_blank = cells.iter().all(|cell| cell.tile != Some(0));
    let tile = |cell: &Cell| match cell.tile {
        Some(tile) => Ok(tile.saturating_add((is_from_zero && cell.text != "-1").into())),
        None if needs_blank && cell.is_letter() => {
            needs_blank = false;
            notes.push(Guess::LetterAsBlank { text: cell.text.into() }.at(cell.place));
            Ok(0)
        }
        None => Err(Problem::BadToken { token: excerpt(cell.text) }.at(cell.place)),
    };
    cells.iter().map(tile).collect()
}

/// The size of a grid, and the blank's index if it is written as nothing. The grid is as wide as
/// most of its rows.
fn grid(rows: &[&[Cell]], has_blank: bool) -> Result<(Size, Option<usize>), Error> {
    let widths = || rows.iter().map(|row| row.len()).take(2 * Size::MAX_SIDE);
    let rows_as_wide = |width| widths().filter(|&other| other == width).count();
    let width = widths().max_by_key(|&width| (rows_as_wide(width), width)).unwrap_or(0);
    let first = rows[0][0].place;
    let size = Size::new(rows.len(), width).map_err(|error| error.at(first))?;
    let tiles = Tiles::of(&rows.concat());
    let Some(odd) = widths().position(|other| other != width) else {
        // One tile that is too large may be a typing slip, but two belong to a taller board.
        let too_large = tiles.count(size.cells() + usize::from(!has_blank), width * width + 1);
        if rows.len() < width && too_large > 1 && tiles.len() == size.cells() {
            return Err(Problem::MissingRow { rows: rows.len(), side: width }.at(first));
        }
        return Ok((size, None));
    };
    let (row, found, place) = (odd + 1, rows[odd].len(), rows[odd][0].place);
    let is_one_short = found + 1 == width && rows_as_wide(width) + 1 == rows.len();
    if has_blank || tiles.count(size.cells(), size.cells() + 1) > 0 || !is_one_short {
        return Err(Problem::RowLength { row, found, expected: width }.at(place));
    }
    let at = gap::in_grid(rows, odd).ok_or_else(|| Problem::LostBlank { row }.at(place))?;
    Ok((size, Some(odd * width + at)))
}

/// The size of a list, and the blank's index if it is written as nothing.
fn list(cells: &[Cell], tiles: &[u32], hints: &[Size]) -> Result<(Size, Option<usize>), Error> {
    let hint = |count| hints.iter().copied().find(|size| size.cells() == count);
    let fitting = |count| flat_size(count, hint(count)).ok();
    let (written, has_blank) = (cells.len(), tiles.contains(&0));
    let lacks_blank = !has_blank && (fitting(written).is_none() || hint(written + 1).is_some());
    let gap = lacks_blank.then(|| gap::in_list(cells)).flatten();
    let found = written + usize::from(gap.is_some());
    let error = match flat_size(found, hint(found)).map_err(|error| *error.problem) {
        Ok(size) => return Ok((size, gap)),
        Err(Problem::AmbiguousShape { shapes, .. }) => {
            let blanked =
                tiles.iter().map(|&tile| if has_blank || tile != found as u32 { tile } else { 0 });
            let square = fitting(found + 1);
            // No choice of shape would mend bad tiles, so then the error is about them or their number.
            match Board::from_numbers(shapes[0], &Vec::from_iter(blanked.chain(gap.map(|_| 0)))) {
                Ok(_) => {
                    let with_blank = square.filter(|_| !has_blank && gap.is_none());
                    Problem::AmbiguousShape { shapes, with_blank }.into()
                }
                Err(_) if square.or(fitting(found - 1)).is_some() => {
                    Problem::NoShape { found }.into()
                }
                Err(bad_tiles) => bad_tiles,
            }
        }
        Err(problem) => problem.into(),
    };
    Err(Error::at(error, cells[0].place))
}

/// The shape of a flat list: the hint if that has as many cells, or else a square.
pub(crate) fn flat_size(cells: usize, hint: Option<Size>) -> Result<Size, Error> {
    if let Some(size) = hint.filter(|size| size.cells() == cells) {
        return Ok(size);
    }
    let side = cells.isqrt();
    if side > 1 && side * side == cells {
        return Size::new(side, side);
    }
    let heights = (Size::MIN_SIDE..=Size::MAX_SIDE).filter(|&rows| cells.is_multiple_of(rows));
    let shapes: Vec<Size> = heights.flat_map(|rows| Size::new(rows, cells / rows)).collect();
    Err(Error::from(match cells {
        0 => Problem::Empty,
        _ if cells > Size::MAX_CELLS => Problem::TooManyCells { found: cells },
        _ if shapes.is_empty() => Problem::NoShape { found: cells },
        _ => Problem::AmbiguousShape { shapes, with_blank: None },
    }))
}
