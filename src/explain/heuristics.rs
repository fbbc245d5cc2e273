//! The heuristics that a program may have in place of the one that was meant.

use crate::search::{Heuristic, OptionName, Options};

/// The heuristic with the commonest bug: the blank is measured as if it were a tile. There is
/// none if the formula is at its limit of length already.
pub(super) fn counting_the_blank(heuristic: &Heuristic) -> Option<Heuristic> {
    let blank = match heuristic.to_string().as_str() {
        "misplaced" => "dx + dy > 0",
        "euclidean" => "sqrt(dx*dx + dy*dy)",
        _ => "dx + dy",
    };
    format!("{heuristic} + blank({blank})").parse().ok()
}

/// The named heuristics that never overestimate.
pub(super) fn admissible() -> impl Iterator<Item = Heuristic> {
    let names = OptionName::Heuristic.takes().names();
    let named = names.into_iter().filter_map(|name| name.parse::<Heuristic>().ok());
    named.filter(|heuristic| Options::default().heuristic(heuristic.clone()).guarantees_shortest())
}
