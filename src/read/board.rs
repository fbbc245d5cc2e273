//! Cells in order → a validated board.

use super::{
    cells::Cell,
    note::{Guess, Note},
    word::Kind,
};
use crate::{Board, Error, Size, error::Problem};

/// A board and the guesses behind it.
pub(super) type Noted = (Board, Vec<Note>);

/// What is known of a board's size before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Sizes {
    /// From the caller or a size line. Any other size is an error.
    pub required: Option<Size>,
    /// That of the board before.
    pub likely: Option<Size>,
}

impl Sizes {
    pub fn expected(self) -> Option<Size> {
        self.required.or(self.likely)
    }
}

/// The first cell that is neither a number nor a blank, as an error.
pub(super) fn check_tokens(cells: &[Cell]) -> Result<(), Error> {
    match cells.iter().find(|cell| matches!(cell.kind, Kind::Stray | Kind::Text)) {
        Some(cell) => Err(cell.word.not_a_tile().at(cell.place)),
        None => Ok(()),
    }
}

/// `cells` fills `size`. An error is placed at the first cell that is repeated or out of range.
pub(super) fn validate(cells: &[Cell], size: Size, mut notes: Vec<Note>) -> Result<Noted, Error> {
    check_tokens(cells)?;
    let count = cells.len() as u32;
    let has_blank = cells.iter().any(Cell::is_blank);
    let mut numbers = Vec::with_capacity(cells.len());
    for cell in cells {
        numbers.push(match cell.kind {
            Kind::Tile(number) if number == count && !has_blank && !numbers.contains(&0) => {
                notes.push(Guess::NumberAsBlank { number }.at(cell.place));
                0
            }
            Kind::Tile(number) => number,
            _ => {
                notes.push(Guess::EmptyAsBlank.at(cell.place));
                0
            }
        });
    }
    match Board::from_numbers(size, &numbers) {
        Ok(board) => Ok((board, notes)),
        Err(error) => {
            let is_wrong =
                |&at: &usize| numbers[at] >= count || numbers[..at].contains(&numbers[at]);
            Err(error.at(cells[(0..cells.len()).find(is_wrong).unwrap_or(0)].place))
        }
    }
}

/// Puts in the blank that a gap stands for.
pub(super) fn fill_gap(cells: &mut Vec<Cell>, at: usize) {
    let beside = cells[at.saturating_sub(1)];
    cells.insert(at, Cell { kind: Kind::Empty, ..beside });
}

/// Drops a name from either end of a row: `board 1 3 0 …`, `A 1 3 0`, `… 8 6 easy`.
pub(super) fn drop_names(cells: &mut Vec<Cell>, notes: &mut Vec<Note>) {
    let first = cells.iter().position(|cell| !cell.is_empty());
    let last = cells.iter().rposition(|cell| !cell.is_empty());
    for at in [last, first].into_iter().flatten().filter(|_| first != last) {
        let Cell { kind, word, place, width } = cells[at];
        let is_name = word.text.starts_with(|c: char| c.is_ascii_uppercase())
            || word.width > 1 && word.text.starts_with(|c: char| c.is_ascii_lowercase());
        if kind == Kind::Text
            || kind == Kind::Stray && Some(at) == first && is_name && width as usize == word.width
        {
            notes.push(Guess::skipped(&word.text).at(place));
            cells.remove(at);
        }
    }
}

/// The shapes that this many cells can have.
pub(super) fn shapes(cells: usize) -> Vec<Size> {
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let divides = |rows: &usize| cells % rows == 0 && sides.contains(&(cells / rows));
    sides.clone().filter(divides).filter_map(|rows| Size::new(rows, cells / rows).ok()).collect()
}

/// The side of a square with this many cells.
pub(super) fn square_side(cells: usize) -> Option<usize> {
    (2..=cells).take_while(|&side| side <= cells / side).find(|side| side * side == cells)
}

/// The shape of a flat list: the hint if that has as many cells, or else a square.
pub(crate) fn flat_size(cells: usize, hint: Option<Size>) -> Result<Size, Error> {
    if let Some(size) = hint.filter(|size| size.cells() == cells) {
        return Ok(size);
    }
    if let Some(side) = square_side(cells) {
        return Size::new(side, side);
    }
    let shapes = shapes(cells);
    Err(Error::from(match cells {
        0 => Problem::Empty,
        _ if cells > Size::MAX_CELLS => Problem::TooManyCells { found: cells },
        _ if shapes.is_empty() => Problem::NoShape { found: cells },
        _ => Problem::AmbiguousShape { shapes, with_blank: None },
    }))
}
