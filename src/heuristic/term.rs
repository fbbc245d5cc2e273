//! The tree of terms that a formula is read into.

use std::sync::Arc;

use super::{Estimate, HeuristicName, expression::Expression};

/// A formula, or a part of one.
pub(super) struct Term {
    pub(super) weight: f64,
    pub(super) form: Form,
    /// How the form is written. For a whole formula, that includes any weight.
    pub(super) text: String,
    /// Where the form begins in the formula, from 1.
    pub(super) column: usize,
}

pub(super) enum Form {
    Name(HeuristicName),
    Sum(Vec<Term>),
    Max(Vec<Term>),
    Tiles(Expression),
    Blank(Expression),
    Pattern {
        /// In rising order.
        tiles: Vec<u8>,
        is_additive: bool,
    },
    /// A heuristic that no formula can express: that of a name such as `gaschnig`, or the caller's
    /// own.
    Code(Arc<dyn Estimate>),
}

impl Form {
    pub(super) fn code(estimate: impl Estimate + 'static) -> Self {
        Self::Code(Arc::new(estimate))
    }

    /// A whole formula that is only this form.
    pub(super) fn alone(self, text: impl ToString) -> Term {
        Term { weight: 1.0, form: self, text: text.to_string(), column: 1 }
    }
}

impl Term {
    /// The most by which a move of this tile can change the term, if its form shows that. Such a
    /// term is also 0 at the goal.
    pub(super) fn greatest_change(&self, tile: u8) -> Option<f64> {
        let combined = |terms: &[Term], combine: fn(f64, f64) -> f64| {
            terms.iter().try_fold(0.0, |all, term| Some(combine(all, term.greatest_change(tile)?)))
        };
        let change = match &self.form {
            _ if self.weight == 0.0 => 0.0,
            Form::Name(name) => name.greatest_change()?,
            Form::Sum(terms) => combined(terms, |a, b| a + b)?,
            Form::Max(terms) => combined(terms, f64::max)?,
            // This is why additive patterns that share no tile may be summed.
            Form::Pattern { tiles, is_additive: true } => f64::from(tiles.contains(&tile)),
            Form::Pattern { is_additive: false, .. } => 1.0,
            Form::Tiles(_) | Form::Blank(_) | Form::Code(_) => return None,
        };
        Some(self.weight * change)
    }
}
