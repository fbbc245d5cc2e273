//! Cells → a board, or what keeps them from being one.

use super::cell::{Cell, rows_of, tiles_among};
use super::cost::{self, Cost};
use super::gap;
use super::note::{Guess, Note};
use crate::error::{Place, Problem, excerpt};
use crate::{Board, Error, Size};

/// Some words, read as one board or as two side by side.
#[derive(Clone, Default)]
pub(super) struct Candidate {
    /// How many words it takes.
    pub words: usize,
    /// Each board, or why its cells are not one, and where it starts.
    pub boards: Vec<(Result<Board, Error>, Place)>,
    pub size: Option<Size>,
    /// How many cells it should have, and how many of those are missing, repeated or no tile.
    pub cells: usize,
    pub faults: usize,
    /// The cost of its guesses. What its faults and its size cost is added when it is weighed.
    pub cost: Cost,
    pub notes: Vec<Note>,
}

impl Candidate {
    pub fn is_valid(&self) -> bool {
        self.boards.iter().all(|(board, _)| board.is_ok())
    }

    pub fn guess(&mut self, guess: Guess, place: Place) {
        self.notes.push(guess.at(place));
        self.cost += cost::DOUBT;
    }

    /// Adds the board that the cells make. A list takes its shape from the first hint that fits.
    pub fn add(&mut self, cells: &[Cell], hints: &[Size]) {
        let (rows, first) = (rows_of(cells), &cells[0]);
        let has_blank = cells.iter().any(|cell| cell.tile == Some(0) || cell.is_letter());
        let shape =
            if rows.len() > 1 { grid(&rows, has_blank) } else { list(cells, has_blank, hints) };
        let mut cells = cells.to_vec();
        if let Some((at, place)) = shape.gap {
            self.guess(Guess::EmptyAsBlank, place);
            cells.insert(at, Cell { tile: Some(0), place, ..first.clone() });
        } else if let Some(row) = rows.iter().find(|row| gap::has_empty_cell(row)) {
            self.guess(Guess::EmptiesIgnored, row[0].place);
            // With no blank written, an empty cell is very likely the blank.
            self.cost += cost::when(!has_blank, 2 * cost::FAULT);
        }
        let count = shape.cells.max(cells.len());
        // A number of cells that no board has is one too many or too few.
        let problem = shape.verdict.as_ref().map_err(|error| &*error.problem);
        let has_no_shape = matches!(problem, Err(Problem::NoShape { .. }));
        self.faults += (count - tiles_among(&cells, shape.cells)).max(has_no_shape.into());
        (self.cells, self.size) = (self.cells + count, shape.size);
        let board = self.tiles(&cells).and_then(|tiles| board(shape.verdict?, &tiles, &cells));
        self.boards.push((board, cells[0].place));
    }

    /// With no blank written, it may be a letter or the number of cells.
    fn tiles(&mut self, cells: &[Cell]) -> Result<Vec<u32>, Error> {
        let mut needs_blank = cells.iter().all(|cell| cell.tile != Some(0));
        let tile = |cell: &Cell| {
            let guess = match cell.tile {
                Some(number) if needs_blank && number as usize == cells.len() => {
                    Guess::NumberAsBlank { number }
                }
                Some(tile) => return Ok(tile),
                None if needs_blank && cell.is_letter() => {
                    Guess::LetterAsBlank { text: cell.text.into() }
                }
                None => return Err(Problem::BadToken { token: excerpt(cell.text) }.at(cell.place)),
            };
            needs_blank = false;
            self.guess(guess, cell.place);
            Ok(0)
        };
        cells.iter().map(tile).collect()
    }
}

/// The error, if there is one, is placed at the first tile that is out of range or repeated.
fn board(size: Size, tiles: &[u32], cells: &[Cell]) -> Result<Board, Error> {
    let is_wrong =
        |at: usize| tiles[at] as usize >= tiles.len() || tiles[..at].contains(&tiles[at]);
    let wrong = || (0..tiles.len()).position(is_wrong).unwrap_or(0);
    Board::from_numbers(size, tiles).map_err(|error| error.at(cells[wrong()].place))
}

/// How some cells are laid out.
struct Shape {
    /// The size that they are nearest to, and how many cells they should be.
    size: Option<Size>,
    cells: usize,
    /// Before which cell a gap stands for the blank.
    gap: Option<(usize, Place)>,
    /// The size, or why the cells do not fit it.
    verdict: Result<Size, Error>,
}

/// A grid is as wide as most of its rows. With no blank written, one row may be a cell short.
fn grid(rows: &[&[Cell]], has_blank: bool) -> Shape {
    let widths = || rows.iter().map(|row| row.len());
    let rows_as_wide = |width| widths().filter(|&other| other == width).count();
    let width = widths().max_by_key(|&width| (rows_as_wide(width), width)).unwrap_or(0);
    let verdict = Size::new(rows.len(), width).map_err(|error| error.at(rows[0][0].place));
    let (size, cells) = (verdict.clone().ok(), rows.len() * width);
    let mut shape = Shape { size, cells, gap: None, verdict };
    if let Some(odd) = widths().position(|other| other != width).filter(|_| size.is_some()) {
        let (row, found, place) = (odd + 1, rows[odd].len(), rows[odd][0].place);
        let has_number_as_blank = rows.concat().iter().any(|cell| cell.tile == Some(cells as u32));
        let is_one_short = found + 1 == width && rows_as_wide(width) + 1 == rows.len();
        if has_blank || has_number_as_blank || !is_one_short {
            shape.verdict = Err(Problem::RowLength { row, found, expected: width }.at(place));
        } else if let Some(at) = gap::in_grid(rows, odd) {
            shape.gap = Some((odd * width + at, place));
        } else {
            shape.verdict = Err(Problem::LostBlank { row }.at(place));
        }
    }
    shape
}

/// A list has the size of a hint, or else is square. A gap counts if the list needs one more cell.
fn list(cells: &[Cell], has_blank: bool, hints: &[Size]) -> Shape {
    let hint = |count| hints.iter().copied().find(|size| size.cells() == count);
    let fitting = |count| flat_size(count, hint(count)).ok();
    let (written, place) = (cells.len(), cells[0].place);
    let lacks_blank = !has_blank && (fitting(written).is_none() || hint(written + 1).is_some());
    let gap = lacks_blank.then(|| gap::in_list(cells)).flatten().map(|at| (at, place));
    let found = written + usize::from(gap.is_some());
    let verdict = flat_size(found, hint(found)).or_else(|error| match *error.problem {
        Problem::AmbiguousShape { shapes, .. } if tiles_among(cells, found) == written => {
            let with_blank = fitting(found + 1).filter(|_| !has_blank && gap.is_none());
            Err(Problem::AmbiguousShape { shapes, with_blank }.at(place))
        }
        // No choice of shape would mend bad tiles, so the error is about them or about the count.
        Problem::AmbiguousShape { shapes, .. } => match fitting(found + 1).or(fitting(found - 1)) {
            Some(_) => Err(Problem::NoShape { found }.at(place)),
            None => Ok(shapes[0]),
        },
        problem => Err(problem.at(place)),
    });
    Shape { size: verdict.clone().ok(), cells: found, gap, verdict }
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
