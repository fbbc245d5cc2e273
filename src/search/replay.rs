//! A search that can be wound to any step. It goes back by starting again, since it is
//! deterministic and quick, and so it needs no record of its past.

use super::{
    Action, Event, Search,
    inspect::Subtree,
    machine::Next,
    tree::{Index, Node, Side},
    try_push,
};

/// What a position is counted in. The end of one of these is also the end of each smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    Action,
    /// One turn of the loop: a node is taken and dealt with. A new round's root is a turn too.
    Turn,
    Round,
}

/// Position 0 has the first round's roots on OPEN, so that there is always something to draw.
pub(crate) struct Replay {
    pub(crate) search: Search,
    /// How many of each [`Unit`] are complete.
    pub(crate) position: [usize; 3],
    /// The largest unit that the last action completed.
    pub(crate) completed: Unit,
    pub(crate) last_action: Action,
    pub(crate) has_ended: bool,
    /// The nodes taken in this round. The last is the current node.
    pub(super) taken: Vec<Index>,
    /// How many successors the current node has had, kept or not.
    pub(super) successors_made: usize,
    /// For each node, what [`Replay::survey`] last found below it.
    pub(super) subtrees: Vec<Subtree>,
}

impl Replay {
    /// Until it is rewound, this is the plain search, which keeps no more than it needs.
    pub(crate) fn new(search: Search) -> Self {
        Self {
            search,
            position: [0; 3],
            completed: Unit::Round,
            last_action: Action::Round,
            has_ended: false,
            taken: Vec::new(),
            successors_made: 0,
            subtrees: Vec::new(),
        }
    }

    /// Goes to position 0.
    pub(crate) fn rewind(&mut self) {
        self.search.restart();
        self.search.keeps_tree = true;
        while matches!(self.search.next, Next::Root(_)) {
            self.act();
        }
        (self.position, self.completed, self.has_ended) = ([0; 3], Unit::Round, false);
    }

    /// Does at most `actions` toward the end of unit number `target`, or of the search. Says
    /// whether it has arrived.
    pub(crate) fn seek(&mut self, unit: Unit, target: usize, actions: usize) -> bool {
        let reached = self.position[unit as usize];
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

    pub(crate) fn step(&mut self) -> Option<Event> {
        self.act().map(|(action, node)| self.search.event(action, &node))
    }

    fn has_arrived(&self, unit: Unit, target: usize) -> bool {
        self.has_ended || self.position[unit as usize] == target
    }

    fn act(&mut self) -> Option<(Action, Node)> {
        let done = self.search.act();
        if let Some((action, _)) = done.filter(|_| self.search.keeps_tree) {
            self.note(action);
        }
        self.count_action();
        done
    }

    fn note(&mut self, action: Action) {
        self.last_action = action;
        match (action, self.search.next) {
            (Action::Round, _) => self.taken.clear(),
            (Action::Take, Next::Cutoff(node) | Next::Successor(node, _)) => self.note_taken(node),
            (Action::Take, Next::Goal(meeting)) => self.note_taken(meeting.node),
            (Action::Generate | Action::Discard, _) => self.successors_made += 1,
            _ => {}
        }
    }

    fn note_taken(&mut self, node: Index) {
        self.successors_made = 0;
        if try_push(&mut self.taken, node).is_err() {
            self.search.give_up();
        }
    }

    /// A search that ends with no action, as an unsolvable one does, takes one step to say so.
    fn count_action(&mut self) {
        self.has_ended = matches!(self.search.next, Next::End(..));
        self.completed = match self.search.next {
            Next::End(..) | Next::Root(Side::Start) => Unit::Round,
            Next::Take => Unit::Turn,
            _ => Unit::Action,
        };
        self.position[..=self.completed as usize].iter_mut().for_each(|count| *count += 1);
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::{NamedGoal, Puzzle, search::Options};

    pub(in crate::search) fn classic(algorithm: &str, unit: Unit, target: usize) -> Replay {
        let puzzle = Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral);
        let options = Options::default().algorithm(algorithm.parse().unwrap());
        let mut replay = Replay::new(Search::new(&puzzle, &options).unwrap());
        replay.rewind();
        assert!(replay.seek(unit, target, usize::MAX));
        replay
    }

    #[test]
    fn a_turn_is_one_expansion() {
        let replay = classic("bfs", Unit::Turn, usize::MAX);
        assert!(replay.has_ended);
        assert_eq!(replay.position[Unit::Turn as usize], replay.search.counts.expanded);
    }

    #[test]
    fn a_step_from_position_zero_takes_the_start() {
        assert_eq!(classic("astar", Unit::Turn, 0).step().unwrap().action, Action::Take);
    }

    #[test]
    fn going_back_gives_what_going_forward_gave() {
        let mut replay = classic("iddfs", Unit::Round, usize::MAX);
        assert_eq!(replay.position[Unit::Round as usize], 5);
        for (unit, target) in
            [(Unit::Turn, 40), (Unit::Round, 2), (Unit::Action, 2), (Unit::Turn, 0)]
        {
            while !replay.seek(unit, target, 7) {}
            let direct = classic("iddfs", unit, target);
            assert_eq!(
                (replay.position, replay.search.counts),
                (direct.position, direct.search.counts)
            );
            assert_eq!(replay.last_action, direct.last_action);
        }
    }
}
