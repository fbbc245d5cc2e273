//! Reads a board that is written in rows.

use super::{
    board::{Builder, drop_empties, fill_gap, margins},
    gap::{self, Spacing},
    note::Guess,
    row::Packing,
    tally::Tally,
    word::{Kind, Word},
};
use crate::{Board, Error, Size, error::Problem};

impl Builder<'_> {
    /// The two or more rows as they stand, or else the first other reading that is valid.
    pub fn read_grid(&mut self) -> Result<Board, Error> {
        let rows = self.rows;
        let packing = match Packing::of(&rows[0], rows.get(1)) {
            Packing::Hex if rows.len() != 4 => Packing::Decimal,
            packing => packing,
        };
        // A word that takes a cell's place is a slip. One that is extra is a name.
        let clean = rows.iter().filter(|row| !row.words.iter().any(|word| word.is_foreign()));
        let clean_width = clean.map(|row| Tally::of(row, packing).cells).max();
        let mut grid = Vec::new();
        for row in rows {
            let mut cells = row.cells(packing);
            if Some(Tally::of(row, packing).cells) != clean_width {
                self.drop_names(&mut cells);
            }
            self.check_tokens(&cells)?;
            grid.push(cells);
        }
        let error = match self.rectangle(&grid) {
            Ok(board) => return Ok(board),
            Err(error) => error,
        };

        let (first, on_one_line) = (grid[0][0], rows[0].line == rows[rows.len() - 1].line);
        let empty = grid.iter_mut().fold(None, |empty, cells| empty.or(drop_empties(cells)));
        let number = match first.kind {
            Kind::Tile(number @ 1..) if on_one_line && packing == Packing::Never => Some(number),
            _ => None,
        };
        let number = number.filter(|_| empty.is_none() && grid[0].len() > 2).inspect(|_| {
            grid[0].remove(0);
        });
        if grid.iter().any(|cells| cells.len() != grid[0].len()) {
            return Err(error);
        }
        let board = self.rectangle(&grid).map_err(|_| error)?;
        match number {
            Some(number) => self.note(Guess::leading(number, board.size()), first),
            None => self.note(Guess::EmptiesIgnored, empty.unwrap_or(first)),
        }
        Ok(board)
    }

    fn rectangle(&mut self, grid: &[Vec<Word>]) -> Result<Board, Error> {
        let (grid, width) = without_borders(grid, self.sizes.required);
        let size = Size::new(grid.len(), width).map_err(|error| error.at(self.rows[0].place()))?;
        let mut cells = Vec::new();
        grid.iter().for_each(|row| cells.extend_from_slice(row));
        let Some(odd) = grid.iter().position(|cells| cells.len() != width) else {
            return self.validate(&cells, size);
        };

        let (row, found, place) = (odd + 1, grid[odd].len(), self.rows[odd].place());
        let is_blank =
            |cell: &Word| cell.is_blank() || cell.kind == Kind::Tile(size.cells() as u32);
        let mut full = Vec::new();
        for (cells, row) in grid.iter().zip(self.rows).filter(|(cells, _)| cells.len() == width) {
            full.push(Spacing::of(cells, row.span));
        }
        if found + 1 != width || full.len() + 1 != grid.len() || cells.iter().any(is_blank) {
            return Err(Problem::RowLength { row, found, expected: width }.at(place));
        }
        let Some(at) = gap::in_grid(&Spacing::of(grid[odd], self.rows[odd].span), &full) else {
            return Err(Problem::LostBlank { row }.at(place));
        };
        fill_gap(&mut cells, odd * width + at);
        self.validate(&cells, size)
    }
}

/// The rows without the empty cells that a table's borders leave round them, and their usual width.
fn without_borders(grid: &[Vec<Word>], required: Option<Size>) -> (Vec<&[Word]>, usize) {
    let (mut left, mut right) = (usize::MAX, usize::MAX);
    for (leading, trailing) in grid.iter().map(|cells| margins(cells)) {
        (left, right) = (left.min(leading), right.min(trailing));
    }
    let written = |cells: &[Word]| cells.len() - left - margins(cells).1;
    let mut best = (false, 0, 0);
    for width in grid.iter().map(|cells| written(cells)) {
        let is_required = required.is_some_and(|size| size.cols() == width);
        best = best.max((
            is_required,
            grid.iter().filter(|cells| written(cells) == width).count(),
            width,
        ));
    }
    let (.., width) = best;
    let mut rows = Vec::new();
    for cells in grid {
        rows.push(&cells[left..(cells.len() - right).min(left + width.max(written(cells)))]);
    }
    (rows, width)
}
