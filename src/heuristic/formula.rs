//! A formula that has been read, and what its form promises.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use tsify::Tsify;

use super::{
    Estimate, Estimator, Goal, HeuristicName, Terms, expression::Expression, parse::parse,
};
use crate::{Board, Error, Size};

/// An estimate of the moves left, written as a formula. The default is `manhattan`.
///
/// | Form | Value |
/// | --- | --- |
/// | a name | `zero`, `misplaced`, `manhattan`, `euclidean`, `gaschnig`, `linear-conflict`, `sequence` or `nilsson` |
/// | `a + b`, `2*a`, `max(a, b)` | sums, weights and the greatest; outside brackets also `a, b` and `a:2` |
/// | `tiles(dx + dy)` | an expression in `dx`, `dy` and `tile`, summed over the tiles |
/// | `blank(dx + dy)` | the same for the blank alone |
/// | `pattern(1 2 3)` | the fewest moves that take these tiles and the blank home |
/// | `additive(1 2 3)` | the same, counting only the moves of these tiles |
///
/// What depends on the goal, such as whether a pattern's tiles exist, is checked when a search is
/// made. `docs/heuristics.md` has the details.
///
/// ```
/// use tilepath::search::{Heuristic, Options, Search};
/// use tilepath::{NamedGoal, Puzzle};
///
/// let heuristic: Heuristic = "additive(1 2 3 4) + additive(5 6 7 8)".parse()?;
/// let options = Options::default().heuristic(heuristic);
/// let puzzle = Puzzle::named("724506831".parse()?, NamedGoal::BlankFirst);
/// assert!(options.guarantees_shortest());
/// assert_eq!(Search::new(&puzzle, &options)?.run().counts.expanded, 91);
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Tsify)]
#[serde(transparent)]
pub struct Heuristic {
    #[tsify(type = "string")]
    pub(super) root: Arc<Term>,
}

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
    /// What no text can say: the definition of a name such as `gaschnig`, or the caller's own.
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

impl Heuristic {
    /// A heuristic of the caller's own, which prints as `own`.
    pub(crate) fn own(estimate: impl Estimate + 'static) -> Self {
        Self { root: Arc::new(Form::code(estimate).alone("own")) }
    }

    /// Prepares the formula for one goal, which it may not suit.
    pub(crate) fn for_goal(&self, goal: &Board) -> Result<Estimator, Error> {
        Estimator::new(self, &self.root, self.root.weight, goal)
    }

    /// Whether it follows from the form that `weight` × this formula is admissible, for every goal.
    ///
    /// A heuristic that is 0 at the goal, and that no move changes by more than 1, is consistent
    /// and so admissible.
    pub(crate) fn is_admissible_at(&self, weight: f64) -> bool {
        // Weights that come to 1 on paper may come to a little more in binary.
        let is_gentle = |change: f64| weight * change <= 1.0 + 1e-12;
        weight == 0.0
            || (1..Size::MAX_CELLS as u8)
                .all(|tile| self.root.greatest_change(tile).is_some_and(is_gentle))
    }
}

impl Term {
    /// The most by which a move of this tile can change the term, if its form shows that. Such a
    /// term is also 0 at the goal.
    fn greatest_change(&self, tile: u8) -> Option<f64> {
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

/// This lets a heuristic of your own build on a formula. It prepares the formula at every call, so
/// it is slower than [`Options::heuristic`](crate::search::Options::heuristic). A formula that does
/// not suit the goal gives NaN.
impl Estimate for Heuristic {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        match self.for_goal(goal.board()) {
            Ok(estimator) => estimator.sum.add_terms(board, goal, terms),
            Err(_) => terms.add(board.blank(), f64::NAN),
        }
    }
}

impl Default for Heuristic {
    fn default() -> Self {
        Self { root: Arc::new(Form::Name(HeuristicName::Manhattan).alone("manhattan")) }
    }
}

/// Fails with `bad-option`, and the column at fault.
impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self { root: Arc::new(parse(text)?) })
    }
}

/// Text that reads back as the same heuristic.
impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.root.text)
    }
}

impl fmt::Debug for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Heuristic").field(&self.root.text).finish()
    }
}

/// Two heuristics are equal if they print alike.
impl PartialEq for Heuristic {
    fn eq(&self, other: &Self) -> bool {
        self.root.text == other.root.text
    }
}

impl Eq for Heuristic {}

impl Hash for Heuristic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.root.text.hash(state);
    }
}
