//! A formula that has been read, and what its form promises.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use tsify::Tsify;

use super::{
    Estimate, HeuristicName,
    parse::parse,
    term::{Form, Term},
};
use crate::{Error, Size};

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

impl Heuristic {
    /// A heuristic of the caller's own, which prints as `own`.
    pub(crate) fn own(estimate: impl Estimate + 'static) -> Self {
        Self { root: Arc::new(Form::code(estimate).alone("own")) }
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
