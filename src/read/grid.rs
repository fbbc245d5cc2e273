//! Reads a board that is written in rows.

use super::{
    board::{Noted, Sizes, check_tokens, drop_names, fill_gap, validate},
    cells::{Cell, Packing, Tally},
    gap::{self, Spaced},
    note::{Guess, Note},
    rows::Row,
    word::Kind,
};
use crate::{Error, Size, error::Problem};

type Grid<'a> = Vec<Vec<Cell<'a>>>;

/// The two or more rows as they stand, or else the first other reading that is valid.
pub(super) fn read(rows: &[Row], sizes: Sizes) -> Result<Noted, Error> {
    let packing = match Packing::of(&rows[0], rows.get(1)) {
        Packing::ShortRows if rows.len() == 4 && is_hex(rows) => Packing::Hex,
        packing => packing,
    };
    let mut grid: Grid = rows.iter().map(|row| row.cells(packing)).collect();
    let mut notes = Vec::new();

    // A word that takes a cell's place is a slip. One that is extra is a name.
    let clean = |cells: &&Vec<Cell>| check_tokens(cells).is_ok();
    let clean_width = grid.iter().filter(clean).map(|cells| Tally::of(cells).cells).max();
    for cells in grid.iter_mut().filter(|cells| Some(Tally::of(cells).cells) != clean_width) {
        drop_names(cells, &mut notes);
    }

    let error = match rectangle(grid.clone(), rows, sizes, notes.clone()) {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    let on_one_line = rows[0].line == rows[rows.len() - 1].line;
    if let Some(empty) = grid.iter().flatten().find(|cell| cell.is_empty()) {
        notes.push(Guess::EmptiesIgnored.at(empty.place));
        grid.iter_mut().for_each(|cells| cells.retain(|cell| !cell.is_empty()));
        let is_even = grid.iter().all(|cells| cells.len() == grid[0].len());
        if is_even && let Ok(board) = rectangle(grid, rows, sizes, notes) {
            return Ok(board);
        }
    } else if let Cell { kind: Kind::Tile(number @ 1..), place, .. } = grid[0][0]
        && on_one_line
        && packing == Packing::Never
        && grid[1..].iter().all(|cells| cells.len() + 1 == grid[0].len())
    {
        grid[0].remove(0);
        if let Ok((board, mut notes)) = rectangle(grid, rows, sizes, notes) {
            notes.insert(0, Guess::leading(number, board.size()).at(place));
            return Ok((board, notes));
        }
    }
    Err(error)
}

fn is_hex(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.lone_word().is_some_and(|word| word.width == 4))
}

fn rectangle(mut grid: Grid, rows: &[Row], sizes: Sizes, notes: Vec<Note>) -> Result<Noted, Error> {
    grid.iter().try_for_each(|cells| check_tokens(cells))?;
    let width = trim_margins(&mut grid, sizes);
    let size = Size::new(grid.len(), width).map_err(|error| error.at(rows[0].place()))?;

    if let Some(odd) = grid.iter().position(|cells| cells.len() != width) {
        let (row, found, place) = (odd + 1, grid[odd].len(), rows[odd].place());
        let is_blank =
            |cell: &Cell| cell.is_blank() || cell.kind == Kind::Tile(size.cells() as u32);
        let spaced = grid.iter().zip(rows).map(|(cells, row)| Spaced { cells, span: row.span });
        let full: Vec<Spaced> = spaced.filter(|row| row.cells.len() == width).collect();
        if found + 1 != width || full.len() + 1 != grid.len() || grid.iter().flatten().any(is_blank)
        {
            return Err(Problem::RowLength { row, found, expected: width }.at(place));
        }
        let at = gap::in_grid(Spaced { cells: &grid[odd], span: rows[odd].span }, &full);
        fill_gap(&mut grid[odd], at.ok_or_else(|| Problem::LostBlank { row }.at(place))?);
    }
    validate(&grid.concat(), size, notes)
}

/// Removes the empty cells that a table's borders leave round it, and gives its width.
fn trim_margins(grid: &mut Grid, sizes: Sizes) -> usize {
    let leading = |cells: &Vec<Cell>| cells.iter().take_while(|cell| cell.is_empty()).count();
    let trailing =
        |cells: &Vec<Cell>| cells.iter().rev().take_while(|cell| cell.is_empty()).count();
    let left = grid.iter().map(leading).min().unwrap_or(0);
    let right = grid.iter().map(trailing).min().unwrap_or(0);
    for cells in grid.iter_mut() {
        cells.truncate(cells.len() - right);
        cells.drain(..left);
    }

    let widths: Vec<usize> = grid.iter().map(|cells| cells.len() - trailing(cells)).collect();
    let support = |&width: &usize| {
        let is_required = sizes.required.is_some_and(|size| size.cols() == width);
        (is_required, widths.iter().filter(|&&other| other == width).count(), width)
    };
    let width = widths.iter().map(support).max().map_or(0, |(.., width)| width);
    for (cells, written) in grid.iter_mut().zip(widths) {
        cells.truncate(width.max(written));
    }
    width
}
