//! Decides whether a path is a shortest one, and says nothing that is not proven.

use std::task::Poll;

use crate::{Puzzle, Solver};

/// The solver's slices, of about a millisecond each, that all the paths of one puzzle share.
const PATIENCE: u32 = 3000;

pub(super) struct Referee {
    /// `None` for an unsolvable puzzle, and once its slices are spent.
    solver: Option<Solver>,
    slices: u32,
    /// The fewest moves are from `lower` to `upper`.
    lower: usize,
    upper: usize,
}

impl Referee {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { solver: Solver::new(puzzle).ok(), slices: 0, lower: 0, upper: usize::MAX }
    }

    /// Whether a path of this length is a shortest one: `None` if that could not be settled in time.
    pub(super) fn poll(&mut self, length: usize, guaranteed: bool) -> Poll<Option<bool>> {
        self.narrow(if guaranteed { length } else { 0 }, length);
        if length == self.lower || length > self.upper {
            return Poll::Ready(Some(length == self.lower));
        }
        let Some(solver) = &mut self.solver else { return Poll::Ready(None) };
        solver.advance();
        if let Some(best) = solver.best() {
            let (lower, upper) = (best.lower_bound(), best.moves().len());
            self.narrow(lower, upper);
        }
        self.slices += 1;
        if self.slices == PATIENCE {
            self.solver = None;
        }
        Poll::Pending
    }

    fn narrow(&mut self, lower: usize, upper: usize) {
        self.lower = self.lower.max(lower);
        self.upper = self.upper.min(upper);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, scramble};

    fn verdict(referee: &mut Referee, length: usize) -> Option<bool> {
        loop {
            if let Poll::Ready(verdict) = referee.poll(length, false) {
                return verdict;
            }
        }
    }

    #[test]
    fn a_small_board_always_gets_a_verdict() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        assert_eq!(verdict(&mut Referee::new(&puzzle), 33), Some(false));
        assert_eq!(verdict(&mut Referee::new(&puzzle), 31), Some(true));
    }

    #[test]
    fn a_length_between_the_bounds_gets_no_verdict() {
        let goal = NamedGoal::Standard.board("8x8".parse().unwrap());
        let mut referee = Referee::new(&Puzzle::new(scramble(&goal, 1), goal).unwrap());
        referee.slices = PATIENCE - 200;
        assert_eq!(verdict(&mut referee, 100_000), Some(false));
        let between = referee.lower + 60;
        assert_eq!(verdict(&mut referee, between), None);
    }
}
