//! The heuristics that have names.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};
use tsify::Tsify;

use super::sequence::Sequence;
use crate::Board;

/// The name of a heuristic. Menus list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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

impl HeuristicName {
    /// The most by which one move can change the value, or `None` if no bound is claimed.
    pub(super) fn greatest_change(self) -> Option<f64> {
        match self {
            Self::Zero => Some(0.0),
            Self::Misplaced
            | Self::Manhattan
            | Self::LinearConflict
            | Self::Euclidean
            | Self::Gaschnig => Some(1.0),
            Self::Sequence | Self::Nilsson => None,
        }
    }

    /// Whether the heuristic is defined for this goal.
    pub(super) fn suits(self, goal: &Board) -> bool {
        !matches!(self, Self::Sequence | Self::Nilsson) || Sequence::suits(goal)
    }
}
