//! The textbook estimates of the moves left, and weighted sums of them.

mod decimal;
mod estimator;
#[cfg(any(target_arch = "wasm32", test))]
mod explain;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use explain::Term;

use std::{fmt, str::FromStr};

pub(crate) use decimal::{Decimal, UNIT};
pub(crate) use estimator::Estimator;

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
///
/// A weight is from 0 to 1000, with up to three decimals. `sequence` and `nilsson` need a 3×3 goal
/// with the blank in the centre.
///
/// ```
/// use tilepath::search::Heuristic;
///
/// let sum: Heuristic = "manhattan:1, misplaced:0.50".parse()?;
/// assert_eq!(sum.to_string(), "manhattan:1,misplaced:0.5");
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heuristic {
    /// In the order written, and each measure at most once.
    terms: Vec<(Measure, Decimal)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Measure {
    Misplaced,
    Manhattan,
    LinearConflict,
    Sequence,
    Nilsson,
}

impl Measure {
    const ALL: [Self; 5] =
        [Self::Misplaced, Self::Manhattan, Self::LinearConflict, Self::Sequence, Self::Nilsson];

    fn name(self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::LinearConflict => "linear-conflict",
            Self::Sequence => "sequence",
            Self::Nilsson => "nilsson",
        }
    }
}

/// Keeps every estimate, on every board, within a `u32` of thousandths.
const MAX_WEIGHT: Decimal = Decimal(1000 * UNIT);

impl Heuristic {
    /// Prepares the estimate for one goal, which `sequence` and `nilsson` may not suit.
    pub(crate) fn for_goal(&self, goal: &Board) -> Result<Estimator, Error> {
        let weights = self.weights();
        let has_rim = goal.size() == Default::default() && goal.blank() == estimator::CENTRE;
        if weights.sequence > 0 && !has_rim {
            let expected = "a 3x3 goal with the blank in the centre, or another heuristic";
            return Err(Error::bad_option("heuristic", &self.to_string(), expected));
        }
        Ok(Estimator::new(weights, goal))
    }

    /// Whether `weight` × this estimate is sure to be admissible and consistent, for every goal.
    ///
    /// A move changes `misplaced`, `manhattan` and `linear-conflict` by at most 1 each, so it
    /// changes their sum by at most the sum of the weights.
    pub(crate) fn is_admissible_at(&self, weight: f64) -> bool {
        let Weights { misplaced, manhattan, linear_conflict, sequence } = self.weights();
        let slope = f64::from(misplaced + manhattan + linear_conflict);
        weight == 0.0 || (sequence == 0 && weight * slope <= f64::from(UNIT))
    }

    fn weights(&self) -> Weights {
        let mut weights = Weights::default();
        for &(measure, Decimal(weight)) in &self.terms {
            match measure {
                Measure::Misplaced => weights.misplaced += weight,
                Measure::Manhattan => weights.manhattan += weight,
                Measure::LinearConflict => weights.linear_conflict += weight,
                Measure::Sequence => weights.sequence += weight,
                Measure::Nilsson => {
                    weights.manhattan += weight;
                    weights.sequence += 3 * weight;
                }
            }
        }
        weights
    }
}

/// A sum with `nilsson` written out, in thousandths.
#[derive(Clone, Copy, Debug, Default)]
struct Weights {
    misplaced: u32,
    manhattan: u32,
    linear_conflict: u32,
    sequence: u32,
}

impl Default for Heuristic {
    fn default() -> Self {
        Self { terms: vec![(Measure::Manhattan, Decimal(UNIT))] }
    }
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |part: &str, expected: &str| Error::bad_option("heuristic", part, expected);
        let mut terms: Vec<(Measure, Decimal)> = Vec::new();
        for term in text.split([',', '，']) {
            let (name, weight) = term.split_once([':', '：']).unwrap_or((term, "1"));
            let is_named =
                |measure: &Measure| measure.name().eq_ignore_ascii_case(name.trim_ascii());
            let measure = Measure::ALL.into_iter().find(is_named).ok_or_else(|| {
                let names = "misplaced, manhattan, linear-conflict, sequence, nilsson, \
                    or a sum such as manhattan:1,sequence:3";
                refuse(text, names)
            })?;
            if terms.iter().any(|&(earlier, _)| earlier == measure) {
                return Err(refuse(text, "each name at most once"));
            }
            let weight = Decimal::parse(weight).filter(|&weight| weight <= MAX_WEIGHT);
            let expected = "a weight from 0 to 1000, with at most three decimals";
            terms.push((measure, weight.ok_or_else(|| refuse(term, expected))?));
        }
        Ok(Self { terms })
    }
}

/// Text that reads back as the same heuristic.
impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [(measure, Decimal(UNIT))] = self.terms[..] {
            return f.write_str(measure.name());
        }
        for (index, (measure, weight)) in self.terms.iter().enumerate() {
            write!(f, "{}{}:{weight}", if index == 0 { "" } else { "," }, measure.name())?;
        }
        Ok(())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
