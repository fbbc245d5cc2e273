//! The right answer to one problem: what the assigned search does on it.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Path,
    job::pause,
    search::{Action, Counts, Search, Status},
};

/// Nobody expands more nodes than this by hand, so a key lists no more.
const MAX_ORDER: usize = 100;

/// How many of the search's actions are taken between two pauses.
const ACTIONS_PER_SLICE: usize = 256;

/// What a student who follows the rules will find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Key {
    /// The path, unless the search ends without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Path>,
    /// Whether the search was cut short by its limit on nodes.
    pub abandoned: bool,
    pub expanded: usize,
    pub generated: usize,
    /// The first boards that are expanded, in order, as text.
    pub order: Vec<String>,
}

/// Runs a search to its end, unless it expands more than `most_expanded` nodes on the way.
pub(super) async fn make_key(mut search: Search, most_expanded: usize) -> Option<Key> {
    let mut order = Vec::new();
    // The node last taken from OPEN, until it proves to be expanded by having a successor.
    let mut taken = None;
    while search.counts().expanded <= most_expanded {
        let mut actions = ACTIONS_PER_SLICE;
        while actions > 0 && order.len() < MAX_ORDER {
            let Some(event) = search.step() else { break };
            if event.action == Action::Take {
                taken = Some(event);
            } else if let Some(parent) = taken.take_if(|taken| event.parent == Some(taken.id)) {
                order.push(parent.board.short_text());
            }
            actions -= 1;
        }
        if let Some(outcome) = search.advance(actions) {
            let Counts { expanded, generated, .. } = outcome.counts;
            let abandoned = matches!(outcome.status, Status::Limit | Status::OutOfMemory);
            return Some(Key { moves: outcome.moves, abandoned, expanded, generated, order });
        }
        pause().await;
    }
    None
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{
        NamedGoal, Puzzle,
        job::finish,
        search::{Algorithm, Options},
    };

    fn key(options: &Options) -> Key {
        let puzzle = Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral);
        finish(make_key(Search::new(&puzzle, options).unwrap(), usize::MAX)).unwrap()
    }

    #[test]
    fn a_key_lists_the_boards_in_order_of_expansion() {
        let order = ["283164705", "283104765", "203184765", "023184765", "123084765"];
        assert_eq!(key(&Options::default()).order, order);
    }

    #[test]
    fn a_key_lists_a_board_for_each_expansion_of_every_algorithm() {
        for algorithm in Algorithm::iter() {
            let key = key(&Options::default().algorithm(algorithm));
            assert_eq!(key.order.len(), key.expanded.min(MAX_ORDER), "{algorithm:?}");
        }
    }
}
