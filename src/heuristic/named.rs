//! The heuristics that have names.

use std::sync::OnceLock;

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};
use tsify::Tsify;

use super::{
    formula::{Form, Term},
    gaschnig::Gaschnig,
    linear_conflict::LinearConflict,
    parse::parse,
    sequence::Sequence,
};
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
    /// The definition, which is read once, because a tool may start thousands of small searches.
    pub(super) fn term(self) -> &'static Term {
        static TERMS: [OnceLock<Term>; HeuristicName::VARIANTS.len()] =
            [const { OnceLock::new() }; HeuristicName::VARIANTS.len()];
        TERMS[self as usize].get_or_init(|| self.definition())
    }

    /// What the name stands for: a formula if one can say it, and otherwise code.
    fn definition(self) -> Term {
        let formula = |text| parse(text).expect("a definition is a valid formula");
        match self {
            // Each tile that is not at home needs at least one move.
            Self::Misplaced => formula("tiles(dx + dy > 0)"),
            // A move takes one tile across one column or one row.
            Self::Manhattan => formula("tiles(dx + dy)"),
            // The straight line home is never longer than the Manhattan distance.
            Self::Euclidean => formula("tiles(sqrt(dx*dx + dy*dy))"),
            Self::Zero => formula("tiles(0)"),
            Self::Nilsson => formula("manhattan + 3*sequence"),
            Self::LinearConflict => Form::code(LinearConflict).alone(self),
            Self::Sequence => Form::code(Sequence).alone(self),
            Self::Gaschnig => Form::code(Gaschnig).alone(self),
        }
    }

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
