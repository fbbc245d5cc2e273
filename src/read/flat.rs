//! Reads a board that is written as one list.

use std::cmp::Ordering;

use super::{
    board::{Builder, drop_empties, fill_gap, margins},
    gap,
    note::Guess,
    row::{Packing, Row},
    tally::Tally,
    word::{Kind, Word},
};
use crate::{Board, Error, Size, error::Problem};

impl Builder<'_> {
    /// The list as it stands, or else the first other reading that is valid.
    pub fn read_flat(&mut self, row: &Row) -> Result<Board, Error> {
        // `41 25 03`: packed rows that are short enough to pass for tiles.
        if row.words.iter().all(|word| word.packable && word.width == 2)
            && let Ok(size) = Size::new(row.words.len(), 2)
            && let Ok(board) = self.validate(&row.cells(Packing::Always), size)
        {
            return Ok(board);
        }
        if let Some(Err(error)) = row.as_size_line()
            && matches!(*error.problem, Problem::BoardTooLarge { .. })
            && row.words.iter().all(|word| word.width <= 2)
        {
            return Err(error.at(row.place()));
        }
        let widest = row.words.iter().filter(|word| word.packable).map(|word| word.width).max();
        let packing = match widest {
            Some(11..) => Packing::Hex,
            Some(3..) => Packing::Decimal,
            // `1 23`, but not the number 12 or the row `10 11`.
            _ if self.sizes.expects(4) && Tally::of(row, Packing::Decimal).cells == 3 => {
                Packing::Decimal
            }
            _ => Packing::Never,
        };
        let mut cells = row.cells(packing);
        if !self.fits(Tally::of(row, packing).cells) {
            self.drop_names(&mut cells);
        }
        let error = match self.list(&cells, row.span) {
            Ok(board) => return Ok(board),
            Err(error) => error,
        };
        // `9 1 3 0 4 2 5 7 8 6` is a 2×5 board as much as a numbered 3×3.
        let lacks_only_shape = matches!(*error.problem, Problem::AmbiguousShape { .. });
        if cells.len() <= row.words.len()
            && (!lacks_only_shape || self.sizes.likely.is_some())
            && let Some(board) = self.after_header(&cells[margins(&cells).0..], row)
        {
            return Ok(board);
        }
        if let Some(empty) = drop_empties(&mut cells)
            && let Ok(board) = self.list(&cells, (0, 0))
        {
            self.note(Guess::EmptiesIgnored, empty);
            return Ok(board);
        }
        Err(error)
    }

    /// Whether a list of this length has a shape without more being said.
    fn fits(&self, cells: usize) -> bool {
        self.sizes.expects(cells) || self.sizes.required.is_none() && square_side(cells).is_some()
    }

    fn list(&mut self, cells: &[Word], span: (u32, u32)) -> Result<Board, Error> {
        let (leading, trailing) = margins(cells);
        let mut list = cells[leading..cells.len() - trailing].to_vec();
        let first = *list.first().ok_or(Problem::Empty)?;
        self.check_tokens(&list)?;

        let written = list.len();
        let lacks_blank = !list.iter().any(|cell| cell.is_blank()) && !self.fits(written);
        let blank = match leading.cmp(&trailing) {
            _ if !lacks_blank || !self.fits(written + 1) && !shapes(written).is_empty() => None,
            Ordering::Greater => Some(0),
            Ordering::Less => Some(written),
            Ordering::Equal => gap::in_list(&list, span),
        };
        if let Some(at) = blank {
            fill_gap(&mut list, at);
        }
        let found = list.len();
        let problem = match (flat_size(found, self.sizes.expected()), self.sizes.required) {
            (Ok(size), _) => {
                let board = self.validate(&list, size)?;
                if leading != trailing && blank.is_none() {
                    self.note(Guess::EmptiesIgnored, first);
                }
                return Ok(board);
            }
            (_, Some(size)) => Problem::CellCount { size, found },
            (Err(error), None) => match *error.problem {
                // No choice of shape would mend bad tiles, but one cell more or fewer might.
                Problem::AmbiguousShape { shapes, .. } => match self.validate(&list, shapes[0]) {
                    Err(_) if self.fits(found + 1) || self.fits(found - 1) => {
                        Problem::NoShape { found }
                    }
                    Err(error) => return Err(error),
                    Ok(_) => {
                        let is_lost = lacks_blank && blank.is_none();
                        let with_blank = flat_size(found + 1, None).ok().filter(|_| is_lost);
                        Problem::AmbiguousShape { shapes, with_blank }
                    }
                },
                problem => problem,
            },
        };
        Err(problem.at(first.place))
    }

    /// `3 3  1 3 0 …` or `12  1 3 0 …`: a size, an instance number or a bullet, then the board.
    fn after_header(&mut self, cells: &[Word], row: &Row) -> Option<Board> {
        let first = *cells.first()?;
        for length in [1, 2] {
            let rest = cells.get(length..)?;
            let size = Row { words: cells[..length].to_vec(), ..row.clone() }.as_size();
            let is_number =
                matches!(first.kind, Kind::Tile(_)) && first.has_tiles && first.initial != '#';
            if size.is_none() && (length == 2 || !is_number && !matches!(first.initial, '-' | '*'))
            {
                continue;
            }
            let (sizes, notes) = (self.sizes, self.notes.len());
            self.sizes.required = size.or(sizes.required);
            let board = self.list(rest, (rest.first()?.place.column, row.span.1));
            self.sizes = sizes;
            let Some(board) =
                board.ok().filter(|board| size.is_none_or(|size| size == board.size()))
            else {
                self.notes.truncate(notes);
                continue;
            };
            match (size, first.kind) {
                (Some(size), _) => self.note(Guess::SizeLine { size }, first),
                (_, Kind::Tile(number)) if is_number => {
                    self.note(Guess::leading(number, board.size()), first)
                }
                _ => self.skip(first),
            }
            return Some(board);
        }
        None
    }
}

/// The shapes that this many cells can have.
fn shapes(cells: usize) -> Vec<Size> {
    let mut shapes = Vec::new();
    for rows in (Size::MIN_SIDE..=Size::MAX_SIDE).filter(|&rows| cells.is_multiple_of(rows)) {
        if let Ok(size) = Size::new(rows, cells / rows) {
            shapes.push(size);
        }
    }
    shapes
}

fn square_side(cells: usize) -> Option<usize> {
    (2..cells).take_while(|&side| side <= cells / side).find(|side| side * side == cells)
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
