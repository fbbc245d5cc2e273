//! A search that can be wound to any step. It goes back by starting again, since it is
//! deterministic and quick, and so it needs no record of its past.

use super::{
    Action, Event, Options, Search,
    inspect::Subtree,
    machine::Next,
    tree::{Index, Side},
    try_push,
};
use crate::{Error, Puzzle};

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
    pub(crate) fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let mut search = Search::new(puzzle, options)?;
        search.keeps_tree = true;
        while matches!(search.next, Next::Root(_)) {
            search.act();
        }
        Ok(Self {
            search,
            position: [0; 3],
            completed: Unit::Round,
            last_action: Action::Round,
            has_ended: false,
            taken: Vec::new(),
            successors_made: 0,
            subtrees: Vec::new(),
        })
    }

    /// Does at most `actions` toward the end of unit number `target`, or of the search. Says
    /// whether it has arrived. `listener` hears each action.
    pub(crate) fn seek(
        &mut self,
        unit: Unit,
        target: usize,
        actions: usize,
        mut listener: Option<&mut dyn FnMut(Event)>,
    ) -> Result<bool, Error> {
        let reached = self.position[unit as usize];
        if reached > target || (reached == target && self.completed < unit) {
            *self = Self::new(&self.search.tree.puzzle, &self.search.options)?;
        }
        for _ in 0..actions {
            if self.has_ended || self.position[unit as usize] == target {
                return Ok(true);
            }
            if let Some((action, node)) = self.search.act() {
                self.note(action);
                listener.iter_mut().for_each(|hear| hear(self.search.event(action, &node)));
            }
            self.count_action();
        }
        Ok(false)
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
    use crate::NamedGoal;

    pub(in crate::search) fn classic(algorithm: &str, unit: Unit, target: usize) -> Replay {
        let puzzle = Puzzle::named("283164705".parse().unwrap(), NamedGoal::Spiral);
        let options = Options::default().algorithm(algorithm.parse().unwrap());
        let mut replay = Replay::new(&puzzle, &options).unwrap();
        assert!(replay.seek(unit, target, usize::MAX, None).unwrap());
        replay
    }

    #[test]
    fn a_turn_is_one_expansion() {
        let replay = classic("bfs", Unit::Turn, usize::MAX);
        assert!(replay.has_ended);
        assert_eq!(replay.position[Unit::Turn as usize], replay.search.counts.expanded);
    }

    #[test]
    fn going_back_gives_what_going_forward_gave() {
        let mut replay = classic("iddfs", Unit::Round, usize::MAX);
        assert_eq!(replay.position[Unit::Round as usize], 5);
        for (unit, target) in
            [(Unit::Turn, 40), (Unit::Round, 2), (Unit::Action, 2), (Unit::Turn, 0)]
        {
            while !replay.seek(unit, target, 7, None).unwrap() {}
            let direct = classic("iddfs", unit, target);
            assert_eq!(
                (replay.position, replay.search.counts),
                (direct.position, direct.search.counts)
            );
            assert_eq!(replay.last_action, direct.last_action);
        }
    }
}
