//! A weighted sum of named heuristics, and its text.

use std::{collections::BTreeMap, fmt, str::FromStr};

use strum::VariantNames;
use tsify::Tsify;

use super::{Estimator, HeuristicName};
use crate::{Board, Error};

/// An estimate of the moves left: a name, or a weighted sum such as `manhattan:1,sequence:3`.
///
/// | Name | Value |
/// | --- | --- |
/// | `misplaced` | tiles not on their goal cell |
/// | `manhattan` (the default) | each tile's row and column distance from its goal cell |
/// | `linear-conflict` | `manhattan` + 2 for each tile that must leave its goal row or column |
/// | `sequence` | 2 for each rim tile not followed as in the goal, 1 for a tile in the centre |
/// | `nilsson` | `manhattan` + 3 × `sequence` |
/// | `euclidean` | each tile's straight-line distance from its goal cell |
/// | `gaschnig` | the fewest swaps of the blank with any tile that reach the goal |
/// | `zero` | 0 |
///
/// A weight is from 0 to 1000, with up to three decimals. `sequence` and `nilsson` need a 3×3 goal
/// with the blank in the centre.
///
/// ```
/// use tilepath::search::Heuristic;
///
/// let sum: Heuristic = "manhattan, sequence:0.50".parse()?;
/// assert_eq!(sum.to_string(), "manhattan:1,sequence:0.5");
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Tsify)]
#[serde(transparent)]
pub struct Heuristic {
    /// No weight is 0, so that equal sums compare equal.
    #[tsify(type = "string")]
    weights: BTreeMap<HeuristicName, Thousandths>,
}

/// Weights are whole numbers of thousandths, so that 0.7 and 0.3 come to exactly 1.
type Thousandths = u32;
const ONE: Thousandths = 1000;
const MAX_WEIGHT: Thousandths = 1000 * ONE;

fn as_number(weight: Thousandths) -> f64 {
    f64::from(weight) / f64::from(ONE)
}

impl Heuristic {
    /// Prepares the sum for one goal, which `sequence` and `nilsson` may not suit.
    pub(crate) fn for_goal(&self, goal: &Board) -> Result<Estimator, Error> {
        if !self.weights.keys().all(|name| name.suits(goal)) {
            let expected = "a 3x3 goal with the blank in the centre, or another heuristic";
            return Err(Error::bad_option("heuristic", &self.to_string(), expected));
        }
        let parts = self.weights.iter().flat_map(|(name, &weight)| name.parts(as_number(weight)));
        Ok(Estimator::of_sum(parts.collect(), goal))
    }

    /// Whether `weight` × this sum is sure to be admissible and consistent, for every goal. It is
    /// if no move can change it by more than 1.
    pub(crate) fn is_admissible_at(&self, weight: f64) -> bool {
        let changes = self.weights.iter().map(|(name, own)| Some(name.greatest_change()? * own));
        let greatest_change: Option<Thousandths> = changes.sum();
        weight == 0.0
            || greatest_change.is_some_and(|change| weight * f64::from(change) <= f64::from(ONE))
    }
}

impl Default for Heuristic {
    fn default() -> Self {
        Self { weights: [(HeuristicName::Manhattan, ONE)].into() }
    }
}

/// A name that comes twice has the sum of its weights. Chinese commas and colons are read too.
impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut weights = BTreeMap::new();
        for term in text.split([',', '，']) {
            let (name, weight) = term.split_once([':', '：']).unwrap_or((term, "1"));
            let name: HeuristicName = name.trim_ascii().parse().map_err(|_| bad_name(text))?;
            let total = weights.entry(name).or_insert(0);
            let weight = read_weight(weight).filter(|&weight| weight <= MAX_WEIGHT - *total);
            *total += weight.ok_or_else(|| bad_weight(term))?;
        }
        weights.retain(|_, weight| *weight > 0);
        Ok(Self { weights })
    }
}

fn bad_name(text: &str) -> Error {
    let names = HeuristicName::VARIANTS.join(", ");
    let expected = format!("{names}, or a sum such as manhattan:1,sequence:3");
    Error::bad_option("heuristic", text, &expected)
}

fn bad_weight(term: &str) -> Error {
    Error::bad_option("heuristic", term, "a weight from 0 to 1000, with at most three decimals")
}

/// Reads `2`, `1.5` or `.25`. A number that three decimals cannot hold is refused, not rounded.
fn read_weight(text: &str) -> Option<Thousandths> {
    let is_plain = |text: &&str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
    let weight: f64 = Some(text.trim_ascii()).filter(is_plain)?.parse().ok()?;
    let thousandths = (weight * f64::from(ONE)).round() as Thousandths;
    (as_number(thousandths) == weight).then_some(thousandths)
}

/// Text that reads back as the same heuristic.
impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |(name, &weight)| format!("{name}:{}", as_number(weight));
        match self.weights.first_key_value() {
            None => f.write_str("manhattan:0"),
            Some((name, &ONE)) if self.weights.len() == 1 => name.fmt(f),
            _ => f.write_str(&self.weights.iter().map(term).collect::<Vec<_>>().join(",")),
        }
    }
}
