//! The right answer to one problem: what the assigned search does on it.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Error, Path, Puzzle,
    search::{Action, Event, Options, Search, Status},
};

/// Nobody expands more nodes than this by hand, so a key lists no more.
const MAX_ORDER: usize = 100;

/// How many of the search's actions one call to [`KeyMaker::advance`] takes.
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

/// A search on its way to a key.
pub(super) struct KeyMaker {
    search: Search,
    order: Vec<String>,
    /// The node last taken from OPEN, until it proves to be expanded by having a successor.
    taken: Option<Event>,
}

impl KeyMaker {
    pub(super) fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        Ok(Self { search: Search::new(puzzle, options)?, order: Vec::new(), taken: None })
    }

    /// Does a slice of the search, and gives the key once it has ended.
    pub(super) fn advance(&mut self) -> Option<Key> {
        let mut actions = ACTIONS_PER_SLICE;
        while actions > 0 && self.order.len() < MAX_ORDER {
            let Some(event) = self.search.step() else { break };
            self.record(event);
            actions -= 1;
        }
        let outcome = self.search.advance(actions)?;
        Some(Key {
            moves: outcome.moves,
            abandoned: outcome.status == Status::Limit,
            expanded: outcome.counts.expanded,
            generated: outcome.counts.generated,
            order: std::mem::take(&mut self.order),
        })
    }

    /// How many nodes the search has expanded so far.
    pub(super) fn expanded(&self) -> usize {
        self.search.counts().expanded
    }

    fn record(&mut self, event: Event) {
        if event.action == Action::Take {
            self.taken = Some(event);
        } else if let Some(parent) = self.taken.take_if(|taken| event.parent == Some(taken.id)) {
            self.order.push(parent.board.short_text());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, search::Algorithm};

    fn key(options: &Options) -> Key {
        let puzzle = Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral);
        let mut key_maker = KeyMaker::new(&puzzle, options).unwrap();
        std::iter::repeat_with(|| key_maker.advance()).flatten().next().unwrap()
    }

    #[test]
    fn a_key_lists_the_boards_in_order_of_expansion() {
        let order = ["283164705", "283104765", "203184765", "023184765", "123084765"];
        assert_eq!(key(&Options::default()).order, order);
    }

    #[test]
    fn a_key_lists_a_board_for_each_expansion_of_every_algorithm() {
        for algorithm in Algorithm::all() {
            let key = key(&Options::default().algorithm(algorithm));
            assert_eq!(key.order.len(), key.expanded.min(MAX_ORDER), "{algorithm:?}");
        }
    }
}
