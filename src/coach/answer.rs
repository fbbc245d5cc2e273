//! Plays a written answer from the start, to see what it does.

use serde::Serialize;
use tsify::Tsify;

use super::Notation;
use crate::{Move, Path, Puzzle};

/// A repeat count can make an answer a million moves long, and nobody reads that far.
const MAX_UNPLAYED: usize = 1000;

/// What an answer does.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Verdict {
    /// The moves of the blank, up to the first that is illegal.
    pub played: Path,
    /// That move, and those after it.
    pub unplayed: Vec<UnplayedMove>,
    pub solves: bool,
    /// How the answer was read.
    pub notation: Notation,
}

/// A move in each notation. Where one cannot express the move, it has the move as it was written:
/// a move off the board slides no tile, and a tile far from the blank has no direction.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct UnplayedMove {
    pub blank: String,
    pub tile: String,
    pub numbers: String,
}

/// Letters are read in the `preferred` notation, unless only the other reading solves the puzzle.
pub(crate) fn check_answer(puzzle: &Puzzle, answer: &[Move], preferred: Notation) -> Verdict {
    let by_blank = play_letters(puzzle, answer, Notation::Blank);
    let by_tile = play_letters(puzzle, answer, Notation::Tile);
    let (first, second) =
        if preferred == Notation::Tile { (by_tile, by_blank) } else { (by_blank, by_tile) };
    if second.solves && !first.solves { second } else { first }
}

fn play_letters(puzzle: &Puzzle, letters: &[Move], notation: Notation) -> Verdict {
    let of_blank =
        |&letter: &Move| if notation == Notation::Tile { letter.opposite() } else { letter };
    let mut board = puzzle.start().clone();
    let played: Path = letters.iter().map(of_blank).take_while(|&step| board.slide(step)).collect();
    let rest = letters[played.len()..].iter().take(MAX_UNPLAYED);
    let unplayed = rest.map(|letter| UnplayedMove {
        blank: of_blank(letter).to_string(),
        tile: of_blank(letter).opposite().to_string(),
        numbers: letter.to_string(),
    });
    let solves = played.len() == letters.len() && board == *puzzle.goal();
    Verdict { played, unplayed: unplayed.collect(), solves, notation }
}
