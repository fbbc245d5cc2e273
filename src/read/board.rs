//! Rows → a validated board: what flat lists and grids share.

use super::{
    note::{Guess, Note},
    row::Row,
    word::{Kind, Word},
};
use crate::{Board, Error, Size, error::Problem};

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

    pub fn expects(self, cells: usize) -> bool {
        self.expected().is_some_and(|size| size.cells() == cells)
    }
}

/// The rows of one board, and the guesses made in reading them.
pub(super) struct Builder<'a> {
    pub rows: &'a [Row],
    pub sizes: Sizes,
    pub notes: &'a mut Vec<Note>,
}

impl Builder<'_> {
    pub fn read(&mut self) -> Result<Board, Error> {
        for row in self.rows {
            if let Some(word) = row.remark {
                self.skip(word);
            }
        }
        match self.rows {
            [row] if row.words.is_empty() => Err(Problem::TextTooLong.at(row.place())),
            [row] if !row.has_tiles() => Err(self.not_a_tile(row.words[0])),
            [row] => self.read_flat(row),
            _ => self.read_grid(),
        }
    }

    pub fn note(&mut self, guess: Guess, cell: Word) {
        self.notes.push(guess.at(cell.place));
    }

    pub fn skip(&mut self, cell: Word) {
        self.note(Guess::Skipped { text: self.quote(cell) }, cell);
    }

    fn quote(&self, cell: Word) -> String {
        let row = self.rows.iter().find(|row| row.line == cell.place.line);
        row.unwrap_or(&self.rows[0]).quote(&[cell])
    }

    fn not_a_tile(&self, cell: Word) -> Error {
        Problem::BadToken { token: self.quote(cell) }.at(cell.place)
    }

    pub fn check_tokens(&self, cells: &[Word]) -> Result<(), Error> {
        cells
            .iter()
            .find(|cell| cell.is_foreign())
            .map_or(Ok(()), |&cell| Err(self.not_a_tile(cell)))
    }

    /// Drops a name from either end of a row: `board 1 3 0 …`, `A 1 3 0`, `… 8 6 easy`.
    pub fn drop_names(&mut self, cells: &mut Vec<Word>) {
        if cells.iter().all(|cell| cell.is_foreign() || cell.is_empty()) {
            return;
        }
        let (leading, trailing) = margins(cells);
        let (first, last) = (leading, (cells.len() - trailing).saturating_sub(1));
        for at in [last, first] {
            let Some(&cell) = cells.get(at).filter(|_| first < last) else { return };
            let is_name = cell.initial.is_ascii_uppercase() && !cell.packable
                || cell.initial.is_ascii_alphabetic() && cell.width > 1;
            if cell.kind == Kind::Text || cell.kind == Kind::Stray && at == first && is_name {
                self.skip(cell);
                cells.remove(at);
            }
        }
    }

    /// `cells` fills `size`. An error is placed at the first that is repeated or out of range.
    pub fn validate(&mut self, cells: &[Word], size: Size) -> Result<Board, Error> {
        self.check_tokens(cells)?;
        let count = cells.len() as u32;
        let mut has_blank = cells.iter().any(|cell| cell.is_blank());
        let (mut numbers, mut guess, mut fault) = (Vec::with_capacity(cells.len()), None, None);
        for &cell in cells {
            let number = match cell.kind {
                Kind::Tile(number) if number == count && !has_blank => {
                    (guess, has_blank) = (Some((Guess::NumberAsBlank { number }, cell)), true);
                    0
                }
                Kind::Tile(number) => number,
                _ => {
                    guess = Some((Guess::EmptyAsBlank, cell));
                    0
                }
            };
            if number >= count || numbers.contains(&number) {
                fault = fault.or(Some(cell.place));
            }
            numbers.push(number);
        }
        let board =
            Board::from_numbers(size, &numbers).map_err(|error| Error { place: fault, ..error })?;
        if let Some((guess, cell)) = guess {
            self.note(guess, cell);
        }
        Ok(board)
    }
}

/// How many empty cells a row starts with, and how many more it ends with.
pub(super) fn margins(cells: &[Word]) -> (usize, usize) {
    let leading = cells.iter().take_while(|cell| cell.is_empty()).count();
    (leading, cells[leading..].iter().rev().take_while(|cell| cell.is_empty()).count())
}

/// Removes the empty cells, and gives the first.
pub(super) fn drop_empties(cells: &mut Vec<Word>) -> Option<Word> {
    let first = cells.iter().copied().find(|cell| cell.is_empty());
    cells.retain(|cell| !cell.is_empty());
    first
}

/// Puts in the blank that a gap stands for.
pub(super) fn fill_gap(cells: &mut Vec<Word>, at: usize) {
    cells.insert(at, Word { kind: Kind::Empty, ..cells[at.saturating_sub(1)] });
}
