//! What the name of each heuristic stands for.

use std::sync::OnceLock;

use strum::VariantNames;

use super::{
    HeuristicName,
    gaschnig::Gaschnig,
    linear_conflict::LinearConflict,
    parse::parse,
    sequence::Sequence,
    term::{Form, Term},
};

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
}
