//! Plays a written answer from the start, to see what it does.

use serde::Serialize;
use tsify::Tsify;

use super::Notation;
use crate::{Error, Path, Puzzle, read::Answer};

/// A repeat count can make an answer a million moves long, and nobody reads that far.
const MAX_UNPLAYED: usize = 1000;

/// What an answer does.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Verdict {
    /// The moves of the blank, up to the first that is illegal.
    pub played: Path,
    /// The first illegal move, and those after it.
    pub unplayed: Vec<UnplayedMove>,
    /// Why the first of those is illegal.
    #[serde(skip)]
    pub illegal: Option<Error>,
    pub solves: bool,
    /// How the answer was read. A list of boards counts as being in the preferred notation.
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

/// Plays an answer. Letters may be the blank's moves or the tiles'. They are read in the
/// `preferred` way, unless only the other way solves the puzzle.
pub(crate) fn check_answer(puzzle: &Puzzle, answer: &Answer, preferred: Notation) -> Verdict {
    let letters = match answer {
        Answer::Letters(letters) => letters,
        Answer::Tiles(_) => return play(puzzle, answer, Notation::Numbers),
        Answer::Boards(_) => return play(puzzle, answer, preferred),
    };
    let by_blank = play(puzzle, answer, Notation::Blank);
    let by_tile = play(puzzle, &Answer::Letters(letters.opposite()), Notation::Tile);
    let (first, second) =
        if preferred == Notation::Tile { (by_tile, by_blank) } else { (by_blank, by_tile) };
    if second.solves && !first.solves { second } else { first }
}

/// Plays an answer in one notation. Letters must already have been turned into the blank's moves.
fn play(puzzle: &Puzzle, answer: &Answer, notation: Notation) -> Verdict {
    let (played, illegal) = answer.play(puzzle.start());
    let rest = (played.len()..).map_while(|index| unplayed_move(answer, index, notation));
    Verdict {
        solves: illegal.is_none() && puzzle.start().step(&played).as_ref() == Ok(puzzle.goal()),
        unplayed: rest.take(MAX_UNPLAYED).collect(),
        played,
        illegal,
        notation,
    }
}

fn unplayed_move(answer: &Answer, index: usize, notation: Notation) -> Option<UnplayedMove> {
    let written = match answer {
        Answer::Letters(letters) => {
            let step = letters.get(index)?;
            let (blank, tile) = (step.to_string(), step.opposite().to_string());
            let numbers = if notation == Notation::Tile { tile.clone() } else { blank.clone() };
            return Some(UnplayedMove { blank, tile, numbers });
        }
        Answer::Tiles(tiles) => tiles.get(index)?.to_string(),
        Answer::Boards(boards) => boards.get(index)?.short_text(),
    };
    Some(UnplayedMove { blank: written.clone(), tile: written.clone(), numbers: written })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NamedGoal;

    fn check(text: &str, preferred: Notation) -> Verdict {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        check_answer(&puzzle, &Answer::read(text, puzzle.start()).unwrap(), preferred)
    }

    fn unplayed(verdict: &Verdict) -> Vec<[&str; 3]> {
        verdict.unplayed.iter().map(|step| [&*step.blank, &*step.tile, &*step.numbers]).collect()
    }

    #[test]
    fn an_answer_is_played_up_to_its_first_illegal_move() {
        let verdict = check("LDRDDU", Notation::Blank);
        assert_eq!((verdict.played.to_string(), verdict.solves), ("LDRD".into(), false));
        assert_eq!(unplayed(&verdict), [["D", "U", "D"], ["U", "D", "U"]]);
        assert_eq!(unplayed(&check("RULUU", Notation::Tile)), [["D", "U", "U"]]);
        assert_eq!(unplayed(&check("3 2 7", Notation::Blank)), [["7"; 3]]);
    }

    #[test]
    fn a_legal_answer_may_miss_the_goal() {
        let verdict = check("LDR", Notation::Blank);
        assert!(verdict.unplayed.is_empty() && !verdict.solves);
        assert_eq!(verdict.notation, Notation::Blank);
    }

    #[test]
    fn an_answer_is_read_in_the_notation_that_solves() {
        let answers =
            [("LDRD", Notation::Blank), ("RULU", Notation::Tile), ("3 2 5 6", Notation::Numbers)];
        for (_, preferred) in answers {
            for (text, notation) in answers {
                let verdict = check(text, preferred);
                assert_eq!(verdict.played.to_string(), "LDRD");
                assert_eq!((verdict.solves, verdict.notation), (true, notation));
            }
        }
    }
}
