//! What can be wrong with a formula.

use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

use super::HeuristicName;
use crate::{
    Error,
    error::{Place, Problem, excerpt},
};

/// What a formula should have at the column where it goes wrong. A translation goes by this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Tsify)]
pub(super) enum Fault {
    Term,
    Plus,
    Times,
    Weight,
    Opening,
    Closing,
    Value,
    Tile,
    Range,
    Length,
    Depth,
    Tables,
    Memory,
    RingGoal,
}

impl Fault {
    /// The error for this fault at a column of `formula`, counted from 1.
    pub(super) fn at(self, formula: &str, column: usize) -> Error {
        let names = HeuristicName::VARIANTS.join(", ");
        let expected = match self {
            Self::Term => {
                &format!("{names}, tiles(…), blank(…), pattern(…), additive(…) or max(…)")
            }
            Self::Plus => "+ and another term (a weight comes first, as in 2*manhattan)",
            Self::Times => "* and a term after the weight, as in 2*manhattan",
            Self::Weight => "a weight from 0 to 1000, with at most three decimals",
            Self::Opening => "an opening bracket",
            Self::Closing => "an operator or a closing bracket",
            Self::Value => "a number, dx, dy, tile, min(…), max(…) or sqrt(…)",
            Self::Tile => "tiles of this board, each once, as in pattern(1 2 3)",
            Self::Range => "a term that is finite and not negative, for every tile in every cell",
            Self::Length => "at most 1,000 characters",
            Self::Depth => "brackets at most 20 deep",
            Self::Tables => "fewer tiles, since the tables may hold 20 million boards in all",
            Self::Memory => "fewer tiles, since there is no memory for the tables",
            Self::RingGoal => "a 3x3 goal with the blank in the centre, or another heuristic",
        };
        let (value, expected, fault) = (excerpt(formula), expected.into(), Some(self.into()));
        Problem::BadOption { option: "heuristic", value, expected, fault }
            .at(Place { line: 1, column: column as u32 })
    }
}
