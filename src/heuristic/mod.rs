//! The textbook estimates of the moves left, and weighted sums of them.

mod decimal;
mod estimator;
mod explain;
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
/// let sum: Heuristic = "manhattan, sequence:0.50".parse()?;
/// assert_eq!(sum.to_string(), "manhattan:1,sequence:0.5");
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heuristic {
    /// For each of the `NAMES`, in thousandths.
    weights: [u32; 5],
}

const NAMES: [&str; 5] = ["misplaced", "manhattan", "linear-conflict", "sequence", "nilsson"];

/// Keeps every estimate, on every board, within a `u32` of thousandths.
const MAX_WEIGHT: u32 = 1000 * UNIT;

impl Heuristic {
    pub(crate) const MISPLACED: Self = Self { weights: [UNIT, 0, 0, 0, 0] };
    pub(crate) const MANHATTAN: Self = Self { weights: [0, UNIT, 0, 0, 0] };
    pub(crate) const LINEAR_CONFLICT: Self = Self { weights: [0, 0, UNIT, 0, 0] };

    /// Prepares the estimate for one goal, which `sequence` and `nilsson` may not suit.
    pub(crate) fn for_goal(&self, goal: &Board) -> Result<Estimator, Error> {
        let weights = self.written_out();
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
        let Weights { misplaced, manhattan, linear_conflict, sequence } = self.written_out();
        let slope = f64::from(misplaced + manhattan + linear_conflict);
        weight == 0.0 || (sequence == 0 && weight * slope <= f64::from(UNIT))
    }

    fn written_out(&self) -> Weights {
        let [misplaced, manhattan, linear_conflict, sequence, nilsson] = self.weights;
        let (manhattan, sequence) = (manhattan + nilsson, sequence + 3 * nilsson);
        Weights { misplaced, manhattan, linear_conflict, sequence }
    }
}

/// A sum with `nilsson` written out, in thousandths.
#[derive(Clone, Copy, Debug)]
struct Weights {
    misplaced: u32,
    manhattan: u32,
    linear_conflict: u32,
    sequence: u32,
}

impl Default for Heuristic {
    fn default() -> Self {
        Self::MANHATTAN
    }
}

/// A name that comes twice has the sum of its weights.
impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut weights = [0; 5];
        let mut rest = Some(text);
        while let Some(terms) = rest {
            let term;
            (term, rest) = cut(terms, [',', '，']);
            let (name, weight) = cut(term, [':', '：']);
            let name = name.trim_ascii();
            let Some(index) = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
            else {
                let names = "misplaced, manhattan, linear-conflict, sequence, nilsson, \
                    or a sum such as manhattan:1,sequence:3";
                return Err(Error::bad_option("heuristic", text, names));
            };
            match Decimal::parse(weight.unwrap_or("1")) {
                Some(Decimal(weight)) if weight <= MAX_WEIGHT - weights[index] => {
                    weights[index] += weight
                }
                _ => {
                    let range = "a weight from 0 to 1000, with at most three decimals";
                    return Err(Error::bad_option("heuristic", term, range));
                }
            }
        }
        Ok(Self { weights })
    }
}

/// The text before the first mark, in its English or Chinese form, and any text after it.
fn cut(text: &str, marks: [char; 2]) -> (&str, Option<&str>) {
    let mut after = text.chars();
    loop {
        let before = text.get(..text.len() - after.as_str().len()).unwrap_or(text);
        match after.next() {
            Some(letter) if letter == marks[0] || letter == marks[1] => {
                return (before, Some(after.as_str()));
            }
            Some(_) => {}
            None => return (text, None),
        }
    }
}

/// Text that reads back as the same heuristic.
impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u32 = self.weights.iter().sum();
        let mut separator = "";
        for (name, &weight) in NAMES.iter().zip(&self.weights) {
            if weight == UNIT && total == UNIT {
                return f.write_str(name);
            } else if weight > 0 {
                write!(f, "{separator}{name}:{}", Decimal(weight))?;
                separator = ",";
            }
        }
        f.write_str(if total == 0 { "manhattan:0" } else { "" })
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
