//! A validated arrangement of tiles.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::{Error, Move, Size, error::Problem};

/// Each of the tiles 1, 2, 3, … once, and the blank (0), listed row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct Board {
    #[serde(flatten)]
    size: Size,
    #[serde(skip)]
    blank: u8,
    /// Row by row, with 0 for the blank.
    tiles: Vec<u8>,
}

impl Board {
    /// Checks that `tiles` fills the size and holds each tile once.
    ///
    /// ```
    /// use tilepath::{Board, Move, Size};
    ///
    /// let board = Board::new(Size::new(2, 2)?, &[1, 2, 0, 3])?;
    /// assert_eq!(board.step(&[Move::Right])?.to_string(), "1 2/3 0");
    /// # Ok::<(), tilepath::Error>(())
    /// ```
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, Error> {
        let numbers: Vec<u32> = tiles.iter().map(|&tile| tile.into()).collect();
        Self::from_numbers(size, &numbers)
    }

    /// As [`Board::new`], for numbers that may not fit a byte.
    pub(crate) fn from_numbers(size: Size, numbers: &[u32]) -> Result<Self, Error> {
        if numbers.len() != size.cells() {
            return Err(Problem::CellCount { size, found: numbers.len() }.into());
        }
        let mut counts = [0u8; Size::MAX_CELLS];
        let mut out_of_range = Vec::new();
        for &number in numbers {
            match counts[..size.cells()].get_mut(number as usize) {
                Some(count) => *count += 1,
                None => out_of_range.push(number),
            }
        }
        let tiles_where = |test: fn(u8) -> bool| -> Vec<u32> {
            (0..size.cells() as u32).filter(|&tile| test(counts[tile as usize])).collect()
        };
        let missing = tiles_where(|count| count == 0);
        if !missing.is_empty() {
            let repeated = tiles_where(|count| count > 1);
            return Err(Problem::BadTiles { repeated, missing, out_of_range }.into());
        }
        Ok(Self::from_permutation(size, numbers.iter().map(|&tile| tile as u8).collect()))
    }

    /// As [`Board::new`] with no check, for tiles that are known to hold each number once.
    pub(crate) fn from_permutation(size: Size, tiles: Vec<u8>) -> Self {
        debug_assert_eq!(tiles.len(), size.cells());
        let blank = tiles.iter().take_while(|&&tile| tile != 0).count() as u8;
        Self { size, blank, tiles }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, with 0 for the blank.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The board after `moves`, or an `illegal-move` error for the first that leaves the board.
    pub fn step(&self, moves: &[Move]) -> Result<Self, Error> {
        let mut board = self.clone();
        for (index, &step) in moves.iter().enumerate() {
            if !board.slide(step) {
                return Err(Problem::IllegalMove { number: index + 1, step }.into());
            }
        }
        Ok(board)
    }

    /// Each legal move, with the board that it leads to.
    ///
    /// ```
    /// let board: tilepath::Board = "1 2/3 0".parse()?;
    /// let successors: Vec<_> = board.successors().map(|(way, next)| format!("{way}: {next}")).collect();
    /// assert_eq!(successors, ["U: 1 0/3 2", "L: 1 2/0 3"]);
    /// # Ok::<(), tilepath::Error>(())
    /// ```
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> {
        Move::ALL.into_iter().filter_map(|step| {
            let mut successor = self.clone();
            successor.slide(step).then_some((step, successor))
        })
    }

    /// Rewrites the tiles in place, which spares a search one allocation for each node. `write`
    /// must leave a permutation whose blank is in the cell `blank`.
    pub(crate) fn overwrite(&mut self, blank: u8, write: impl FnOnce(&mut [u8])) {
        write(&mut self.tiles);
        self.blank = blank;
        debug_assert_eq!(self.tiles[self.blank()], 0);
    }

    /// The shortest text that reads back as this board: `130425786` for a 3×3, and rows otherwise.
    #[cfg(any(feature = "cli", feature = "js-game"))]
    pub(crate) fn short_text(&self) -> String {
        if self.size == Size::default() {
            self.tiles.iter().map(u8::to_string).collect()
        } else {
            self.to_string()
        }
    }

    /// Makes the move in place if it is legal, and says whether it was.
    pub(crate) fn slide(&mut self, step: Move) -> bool {
        let Some(target) = self.size.neighbour(self.blank(), step) else {
            return false;
        };
        self.tiles.swap(self.blank.into(), target);
        self.blank = target as u8;
        true
    }

    /// The cell of each tile: the inverse of [`Board::tiles`].
    pub(crate) fn cells_by_tile(&self) -> Vec<u8> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell as u8;
        }
        cells
    }

    /// The board with the contents of two cells exchanged. This is no move, and may make it
    /// unsolvable.
    #[cfg(any(test, feature = "cli", feature = "js-game"))]
    pub(crate) fn with_cells_swapped(&self, first: usize, second: usize) -> Self {
        let mut tiles = self.tiles.clone();
        tiles.swap(first, second);
        Self::from_permutation(self.size, tiles)
    }
}

/// One line that reads back as the same board: `1 3 0/4 2 5/7 8 6`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size.cols() == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}
