//! Skipped words that together are a part of a puzzle, although each row of them is only a number.
//!
//! A slip can break a board into pieces, as in `9(357` over `01842`. If those were skipped, a start
//! would be solved without its goal, or a batch would lose a line.

use super::cell::{Cell, Tiles};
use super::fit::{Form, MAX_WORDS};
use super::word::{Setting, Word};

/// The first cells that have been skipped since the last board or error.
#[derive(Default)]
pub(super) struct Pieces(Vec<Word>);

impl Pieces {
    pub fn add(&mut self, words: &[Word]) {
        let cells = words.iter().filter(|word| word.is_cell());
        self.0.extend(cells.take(MAX_WORDS - self.0.len()).cloned());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Leaves out the words on a board's own line, which in a batch are its number and statistics.
    pub fn leave_out(&mut self, line: u32) {
        self.0.retain(|word| word.place.line != line);
    }

    /// The first piece, if the pieces are a board like this one with a slip, or more rows of it.
    pub fn beside(&self, form: Form) -> Option<&Word> {
        // The digits of `nodes: 12345678` may be most of an 8-puzzle by chance.
        let counts = |word: &&Word| word.setting != Setting::Sentence || form.size.cells() > 10;
        let words = Vec::from_iter(self.0.iter().filter(counts));
        let mut cells = Vec::new();
        words.iter().for_each(|word| form.spelling.spell(word, &mut cells));
        // Debris stands for one more row.
        let rows = words.iter().filter(|word| word.starts_row()).count()
            + usize::from(self.0.iter().any(|word| word.beside_debris));
        words.first().copied().filter(|_| {
            is_broken_board(&cells, form)
                || lacks_a_row(&cells, rows, form)
                || is_broken_off(&cells, form)
        })
    }
}

fn is_broken_board(cells: &[Cell], form: Form) -> bool {
    // A slip costs the blank and one tile. It costs more if it makes a word of them, as it may in a
    // row of two or among the letters of hexadecimal.
    let wanted = form.size.cells();
    let may_lack = (wanted / 5).max(if wanted > 4 && form.size.cols() == 2 { 2 } else { 1 });
    let lacking = wanted - 1 - Tiles::of(cells).count(1, wanted);
    let is_as_long =
        cells.len().abs_diff(wanted) <= 1 || cells.len() < wanted && (form.is_grid || wanted > 10);
    lacking <= may_lack && is_as_long
}

/// Whether some cells in this many rows are such a grid without one of its rows, which a slip may
/// have made into prose.
fn lacks_a_row(cells: &[Cell], rows: usize, form: Form) -> bool {
    let (size, tiles) = (form.size, Tiles::of(cells));
    (form.is_grid && rows > 1 && rows.abs_diff(size.rows()) <= 1)
        && tiles.count(0, size.cells() + 1) == cells.len()
        && cells.len() + usize::from(form.has_gap) + size.cols() >= size.cells()
}

/// Whether some cells would be further rows of this grid, but for a slip that parted them from it.
/// `10 11 0` is such a row if the grid is a 3×3 whose blank was guessed.
pub(super) fn is_broken_off(cells: &[Cell], form: Form) -> bool {
    let (tiles, first) = (Tiles::of(cells), form.size.cells());
    let more = cells.len().next_multiple_of(form.size.cols());
    // In a small board, a row between may have been lost as a title.
    let end = first + more + if form.is_small() { form.size.cols() } else { 0 };
    let higher = tiles.count(first, end);
    // If the grid's blank is a guess, those rows had the real one, perhaps written as nothing.
    let has_blank =
        form.has_guess && (tiles.count(0, 1) > 0 || cells.len() > 1 && cells.len() < more);
    let further = higher + usize::from(has_blank);
    form.is_grid && further >= 2 && 3 * further >= 2 * more.min(cells.len() + 1)
}
