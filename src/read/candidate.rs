//! Cells → a board, or what keeps them from being one.

use super::{
    cell::{Cell, is_letter, rows_of, tiles_among},
    cost::{self, Cost},
    gap,
    note::{Guess, Note},
};
use crate::{
    Board, Error, Size,
    error::{Place, Problem, excerpt},
};

/// Some words, read as one board or as two of one size.
#[derive(Clone, Default)]
pub(super) struct Candidate {
    /// Each board, or why its cells are not one, and where it starts.
    pub boards: Vec<(Result<Board, Error>, Place)>,
    pub size: Option<Size>,
    pub cells: usize,
    pub faults: usize,
    /// Of its guesses. What its faults and its size cost is added when it is weighed.
    pub cost: Cost,
    pub notes: Vec<Note>,
    pub has_gap: bool,
}

impl Candidate {
    pub fn failure(error: Error, place: Place) -> Self {
        Self { boards: vec![(Err(error.at(place)), place)], ..Self::default() }
    }

    pub fn is_valid(&self) -> bool {
        self.boards.iter().all(|(board, _)| board.is_ok())
    }

    pub fn guess(&mut self, guess: Guess, place: Place) {
        self.notes.push(guess.at(place));
        self.cost += cost::DOUBT;
    }

    /// Adds the board that the cells make. A list takes its shape from the first hint that fits.
    pub fn add(&mut self, cells: &[Cell], hints: &[Size]) {
        let rows: Vec<&[Cell]> = rows_of(cells).collect();
        let has_blank = cells.iter().any(|cell| cell.tile == Some(0) || is_letter(cell));
        let shape =
            if rows.len() > 1 { grid(&rows, has_blank) } else { list(cells, has_blank, hints) };
        if let Some(row) = rows.iter().find(|row| shape.gap.is_none() && gap::has_gap(row)) {
            self.guess(Guess::EmptiesIgnored, row[0].place);
            // With no blank written, an empty cell is very likely the blank.
            self.cost += cost::when(!has_blank, 2 * cost::FAULT);
        }
        let mut cells = cells.to_vec();
        if let Some((at, place)) = shape.gap {
            self.guess(Guess::EmptyAsBlank, place);
            cells.insert(at, Cell { tile: Some(0), place, ..cells[0] });
        }
        let written = shape.cells.max(cells.len());
        (self.cells, self.size, self.has_gap) =
            (self.cells + written, shape.size, shape.gap.is_some());
        // A number of cells that no board has is one too many or too few.
        let has_no_shape = matches!(shape.problem, Some((Problem::NoShape { .. }, _)));
        self.faults += (written - tiles_among(&cells, shape.cells)).max(has_no_shape.into());
        let board = self.tiles(&cells).and_then(|tiles| {
            // The error is placed at the first tile that is out of range or repeated.
            let is_wrong =
                |&at: &usize| tiles[at] as usize >= tiles.len() || tiles[..at].contains(&tiles[at]);
            let wrong = || cells[(0..tiles.len()).find(is_wrong).unwrap_or(0)].place;
            match shape.problem {
                Some((problem, place)) => Err(problem.at(place)),
                None => Board::from_numbers(shape.size.unwrap_or_default(), &tiles)
                    .map_err(|error| error.at(wrong())),
            }
        });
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
                None if needs_blank && is_letter(cell) => {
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

/// How some cells are laid out.
struct Shape {
    size: Option<Size>,
    /// How many cells it should have.
    cells: usize,
    /// Before which cell a gap stands for the blank.
    gap: Option<(usize, Place)>,
    problem: Option<(Problem, Place)>,
}

impl Shape {
    fn new(size: Result<Size, Error>, cells: usize, place: Place) -> Self {
        let problem = size.clone().err().map(|error| (*error.problem, place));
        Self { size: size.ok(), cells, gap: None, problem }
    }
}

/// A grid is as wide as most of its rows.
fn grid(rows: &[&[Cell]], has_blank: bool) -> Shape {
    let widths = || rows.iter().map(|row| row.len());
    let width = widths()
        .max_by_key(|&width| (widths().filter(|&it| it == width).count(), width))
        .unwrap_or(0);
    let mut shape = Shape::new(Size::new(rows.len(), width), rows.len() * width, rows[0][0].place);
    let Some(odd) = widths().position(|it| it != width).filter(|_| shape.size.is_some()) else {
        return shape;
    };

    let (row, found, place) = (odd + 1, rows[odd].len(), rows[odd][0].place);
    let has_blank =
        has_blank || rows.concat().iter().any(|cell| cell.tile == Some(shape.cells as u32));
    if has_blank || found + 1 != width || widths().skip(row).any(|it| it != width) {
        shape.problem = Some((Problem::RowLength { row, found, expected: width }, place));
    } else if let Some(at) = gap::in_grid(rows, odd) {
        shape.gap = Some((odd * width + at, place));
    } else {
        shape.problem = Some((Problem::LostBlank { row }, place));
    }
    shape
}

fn list(cells: &[Cell], has_blank: bool, hints: &[Size]) -> Shape {
    let hint = |count| hints.iter().copied().find(|size| size.cells() == count);
    let fitting = |count| flat_size(count, hint(count)).ok();
    let (written, place) = (cells.len(), cells[0].place);
    let lacks_blank = !has_blank && (fitting(written).is_none() || hint(written + 1).is_some());
    let gap = lacks_blank.then(|| gap::in_list(cells)).flatten().map(|at| (at, place));
    let found = written + usize::from(gap.is_some());
    let mut shape = Shape { gap, ..Shape::new(flat_size(found, hint(found)), found, place) };
    if let Some((Problem::AmbiguousShape { shapes, with_blank }, _)) = &mut shape.problem {
        // No choice of shape would mend bad tiles, but one cell more or fewer might.
        if tiles_among(cells, found) == written {
            *with_blank = fitting(found + 1).filter(|_| !has_blank && gap.is_none());
        } else if fitting(found + 1).or(fitting(found - 1)).is_some() {
            shape.problem = Some((Problem::NoShape { found }, place));
        } else {
            (shape.size, shape.problem) = (Some(shapes[0]), None);
        }
    }
    shape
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
