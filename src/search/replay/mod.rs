//! A search that can be wound to any step, for the lab and for traces.
//!
//! A search is deterministic and quick, so a replay goes back by starting again, and keeps no record
//! of its past. It knows nothing of any algorithm: its picture of the round is built from events.

pub(crate) mod map;
pub(crate) mod memory;
mod picture;
pub(crate) mod practice;
pub(crate) mod raster;
pub(crate) mod view;

use serde::Serialize;
use strum::EnumString;
use tsify::Tsify;

use self::picture::Picture;
use super::{Action, Event, Search, Status, event::Record, stepper::Next};

/// What a position is counted in. The end of one of these is also the end of each smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, Serialize, Tsify)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unit {
    Action,
    /// One turn of the loop, in which a node is taken and dealt with. A new round's root is one too.
    Expansion,
    Round,
}

/// How many of each unit are complete.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Position {
    action: usize,
    expansion: usize,
    round: usize,
}

impl Position {
    pub(crate) fn count(self, unit: Unit) -> usize {
        match unit {
            Unit::Action => self.action,
            Unit::Expansion => self.expansion,
            Unit::Round => self.round,
        }
    }
}

/// Position 0 has the first round's roots on OPEN, so that there is always something to draw.
pub(crate) struct Replay {
    search: Search,
    picture: Picture,
    /// Whether the algorithm forgets each subtree that it finishes, which a replay keeps for drawing.
    forgets: bool,
    position: Position,
    /// The largest unit that the last action completed.
    completed: Unit,
    /// A search that ends with no action, as an unsolvable one does, takes one step to say so.
    has_ended: bool,
    /// The counts at the end of each finished round.
    round_totals: Vec<memory::Round>,
    /// Whether a student is choosing the nodes.
    pub(crate) is_practice: bool,
}

impl Replay {
    pub(crate) fn new(mut search: Search) -> Self {
        let forgets = std::mem::take(&mut search.state.removes_subtrees);
        let mut replay = Self {
            search,
            picture: Picture::default(),
            forgets,
            position: Position::default(),
            completed: Unit::Round,
            has_ended: false,
            round_totals: Vec::new(),
            is_practice: false,
        };
        replay.rewind();
        replay
    }

    /// Does at most `actions` toward the end of unit number `target`, or of the search. Says
    /// whether it has arrived.
    pub(crate) fn seek(&mut self, unit: Unit, target: usize, actions: usize) -> bool {
        let reached = self.position.count(unit);
        if reached > target || (reached == target && self.completed < unit) {
            self.rewind();
        }
        for _ in 0..actions {
            if self.has_arrived(unit, target) {
                break;
            }
            self.act();
        }
        self.has_arrived(unit, target)
    }

    /// Does one action, and reports it.
    pub(crate) fn step(&mut self) -> Option<Event> {
        self.make_room();
        let event = self.search.step_with(|record| self.picture.apply(record));
        self.count_action();
        event
    }

    fn act(&mut self) {
        self.make_room();
        self.search.next_action(|record| self.picture.apply(record));
        self.count_action();
    }

    fn make_room(&mut self) {
        if self.picture.make_room().is_err() {
            self.search.abandon(Status::OutOfMemory);
        }
    }

    fn rewind(&mut self) {
        self.search.restart();
        self.picture.clear();
        while self.search.next == Next::Round
            || self.next_record().is_some_and(|record| record.action == Some(Action::Round))
        {
            self.act();
        }
        (self.position, self.completed, self.has_ended) = (Position::default(), Unit::Round, false);
        self.round_totals.clear();
    }

    fn next_record(&self) -> Option<&Record> {
        self.search.state.events.front()
    }

    fn has_arrived(&self, unit: Unit, target: usize) -> bool {
        self.has_ended || self.position.count(unit) == target
    }

    fn count_action(&mut self) {
        self.has_ended = self.search.has_ended();
        self.completed = match self.search.next {
            _ if self.next_record().is_some() => Unit::Action,
            Next::Turn => Unit::Expansion,
            Next::Round | Next::End(_) => Unit::Round,
        };
        self.position.action += 1;
        self.position.expansion += usize::from(self.completed >= Unit::Expansion);
        if self.completed == Unit::Round {
            self.position.round += 1;
            self.round_totals.push(self.totals());
        }
    }
}

#[cfg(test)]
mod tests;
