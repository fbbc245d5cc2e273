//! The three ways to write a path.

use serde::Serialize;
use strum::EnumString;
use tsify::Tsify;

use crate::{Board, Move};

/// How a move is written. When the blank goes left and tile 7 slides right, that is `L`, `R` or `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// The direction in which the blank goes
    Blank,
    /// The direction in which the tile slides
    Tile,
    /// The number of the tile that slides
    Numbers,
}

impl Notation {
    /// A word for each of the blank's moves, which must be legal from `start`.
    pub(crate) fn words(self, start: &Board, moves: &[Move]) -> Vec<String> {
        let mut board = start.clone();
        let word = |&step: &Move| {
            let filled_cell = board.blank();
            board.slide(step);
            match self {
                Self::Blank => step.to_string(),
                Self::Tile => step.opposite().to_string(),
                Self::Numbers => board.tiles()[filled_cell].to_string(),
            }
        };
        moves.iter().map(word).collect()
    }

    /// The path on one line: `LDRD`, `RULU` or `3 2 5 6`.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn write(self, start: &Board, moves: &[Move]) -> String {
        self.words(start, moves).join(if self == Self::Numbers { " " } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Path;

    #[test]
    fn a_path_is_written_by_the_blank_the_tile_or_its_number() {
        let (start, path): (Board, Path) = ("130425786".parse().unwrap(), "LDRD".parse().unwrap());
        let notations = [Notation::Blank, Notation::Tile, Notation::Numbers];
        assert_eq!(notations.map(|it| it.write(&start, &path)), ["LDRD", "RULU", "3 2 5 6"]);
    }
}
