//! The heuristics that have names.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};
use tsify::Tsify;

use super::{
    EachTile, Estimate, euclidean::EUCLIDEAN, gaschnig::Gaschnig, linear_conflict::LinearConflict,
    manhattan::MANHATTAN, misplaced::MISPLACED, sequence::Sequence, zero::ZERO,
};
use crate::Board;

/// The name of a heuristic. Menus and sums list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum HeuristicName {
    Misplaced,
    Manhattan,
    LinearConflict,
    Sequence,
    Nilsson,
    Euclidean,
    Gaschnig,
    Zero,
}

/// One heuristic of a weighted sum.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) name: HeuristicName,
    pub(super) weight: f64,
    pub(super) definition: Definition,
}

/// How a heuristic is worked out.
#[derive(Clone, Copy)]
pub(super) enum Definition {
    /// From each tile alone, so that its terms can be looked up in a table.
    ByTile(EachTile),
    /// From the board as a whole.
    ByBoard(&'static dyn Estimate),
}

impl HeuristicName {
    /// What the name stands for, times `weight`. That is one part, or two for Nilsson's P + 3S.
    pub(super) fn parts(self, weight: f64) -> Vec<Part> {
        use Definition::{ByBoard, ByTile};
        let definition = match self {
            Self::Misplaced => ByTile(MISPLACED),
            Self::Manhattan => ByTile(MANHATTAN),
            Self::LinearConflict => ByBoard(&LinearConflict),
            Self::Sequence => ByBoard(&Sequence),
            Self::Euclidean => ByTile(EUCLIDEAN),
            Self::Gaschnig => ByBoard(&Gaschnig),
            Self::Zero => ByTile(ZERO),
            Self::Nilsson => {
                return [Self::Manhattan.parts(weight), Self::Sequence.parts(3.0 * weight)]
                    .concat();
            }
        };
        vec![Part { name: self, weight, definition }]
    }

    /// The most by which one move can change the value, or `None` if no bound is claimed.
    ///
    /// A heuristic that is 0 at the goal and changes by at most 1 is consistent, and so admissible.
    /// That is what lets a search promise a shortest path.
    pub(super) fn greatest_change(self) -> Option<u32> {
        match self {
            Self::Zero => Some(0),
            Self::Misplaced
            | Self::Manhattan
            | Self::LinearConflict
            | Self::Euclidean
            | Self::Gaschnig => Some(1),
            Self::Sequence | Self::Nilsson => None,
        }
    }

    /// Whether the heuristic is defined for this goal.
    pub(crate) fn suits(self, goal: &Board) -> bool {
        !matches!(self, Self::Sequence | Self::Nilsson) || Sequence::suits(goal)
    }
}
