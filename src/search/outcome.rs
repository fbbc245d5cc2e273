//! How a search ended, and what it cost.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use crate::Path;

/// How a search ended. More ways may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(IntoStaticStr, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It found a path.
    Solved,
    /// It found nothing within the depth limit.
    Cutoff,
    /// It reached the node limit, or its caller closed it.
    Limit,
    /// Parity shows that there is no path, so no node was made.
    Unsolvable,
    /// Beam search or hill climbing has no node left to try, although a path exists.
    Stuck,
    /// It was refused more memory.
    OutOfMemory,
    /// A heuristic of your own gave a value that is not a finite number of 0 or more.
    HeuristicFailed,
}

impl Status {
    /// The status as JavaScript spells it, such as `cutoff`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counts {
    /// Successors kept, in all rounds. A root is not one.
    pub generated: usize,
    /// Nodes whose successors were made, in all rounds.
    pub expanded: usize,
    /// The size of OPEN.
    pub open: usize,
    /// The size of CLOSED, which each round empties.
    pub closed: usize,
    /// The greatest size that OPEN has had.
    pub peak_open: usize,
    /// The depth of the deepest node generated.
    pub max_depth: usize,
    /// Successors dropped as they were made, in all rounds.
    pub discarded: usize,
}

/// The end of a search, with the counts that assignments ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// The path, if it is solved.
    pub moves: Option<Path>,
    /// What it cost.
    pub counts: Counts,
}

impl Outcome {
    /// The effective branching factor, for a path of d ≥ 1 moves: the b for which b + b² + … + bᵈ
    /// is the number of successors made, kept or not. 52 successors at depth 5 give 1.92.
    pub fn branching_factor(&self) -> Option<f64> {
        let depth = self.moves.as_ref().map(|moves| moves.len()).filter(|&depth| depth > 0)?;
        let successors = self.counts.generated as f64 + self.counts.discarded as f64;
        let tree_size = |b: f64| (0..depth).fold(0.0, |below, _| b * (1.0 + below));
        // The size grows with b, so bisection finds it. A path alone is a tree with b = 1.
        let (mut low, mut high) = (1.0_f64, successors);
        while high - low > 1e-12 * high {
            let middle = low.midpoint(high);
            if tree_size(middle) > successors {
                high = middle;
            } else {
                low = middle;
            }
        }
        Some(low)
    }
}

/// The end of a search, as JavaScript and `--json` give it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SearchResult {
    status: Status,
    /// The path, if it is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Path>,
    #[serde(flatten)]
    counts: Counts,
    /// The effective branching factor, if the path has at least one move.
    #[serde(skip_serializing_if = "Option::is_none")]
    branching_factor: Option<f64>,
}

impl From<&Outcome> for SearchResult {
    fn from(outcome: &Outcome) -> Self {
        let Outcome { status, moves, counts } = outcome.clone();
        Self { status, moves, counts, branching_factor: outcome.branching_factor() }
    }
}
