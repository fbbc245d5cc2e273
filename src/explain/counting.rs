//! The things that programs print as "nodes".

use std::fmt;

use serde::Serialize;
use strum::{Display, VariantArray};
use tsify::Tsify;

use crate::search::Counts;

/// A number that a program may count.
#[derive(Clone, Copy, Debug, Display, VariantArray, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quantity {
    #[strum(to_string = "expanded")]
    Expanded,
    #[strum(to_string = "generated")]
    Generated,
    /// Every successor made, which Russell and Norvig call the nodes generated.
    #[strum(to_string = "generated + discarded")]
    Successors,
    /// What a recursive program generates, since it makes each successor only when it gets to it.
    #[strum(to_string = "generated - open")]
    Visited,
    #[strum(to_string = "open + closed")]
    Stored,
    #[strum(to_string = "peakOpen")]
    PeakOpen,
}

/// A way of counting nodes.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Counting {
    quantity: Quantity,
    /// Whether 1 is added for the start or the goal.
    plus_one: bool,
}

impl Counting {
    /// Every way of counting, with the likeliest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let both = |&quantity| [false, true].map(|plus_one| Self { quantity, plus_one });
        Quantity::VARIANTS.iter().flat_map(both)
    }

    /// What a program that counts in this way would print.
    pub(super) fn of(self, counts: Counts) -> Option<usize> {
        let one = usize::from(self.plus_one);
        match self.quantity {
            Quantity::Expanded => Some(counts.expanded + one),
            Quantity::Generated => Some(counts.generated + one),
            Quantity::Successors => Some(counts.generated + counts.discarded + one),
            Quantity::Visited => (counts.generated + one).checked_sub(counts.open),
            Quantity::Stored => Some(counts.open + counts.closed + one),
            Quantity::PeakOpen => (!self.plus_one).then_some(counts.peak_open),
        }
    }
}

/// A formula in the counts' names, such as `generated - open + 1`.
impl fmt::Display for Counting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.quantity, if self.plus_one { " + 1" } else { "" })
    }
}
