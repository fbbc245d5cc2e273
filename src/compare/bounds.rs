//! Bounds on the length of a puzzle's shortest path, which say whether a search has found one.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use crate::{Puzzle, Solver, job::pause};

/// The solver works for at most this many slices on one puzzle, each of about a millisecond.
const MAX_SLICES: u32 = 3000;

/// Whether a path is a shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Shortest {
    Yes,
    No,
    /// The solver ran out of time before it could prove either.
    #[strum(serialize = "not proven")]
    Unproven,
}

/// The shortest path has from `lower` to `upper` moves. Both bounds are proven.
pub(super) struct LengthBounds {
    lower: usize,
    upper: usize,
    /// Narrows the bounds when asked. `None` if the puzzle is unsolvable.
    solver: Option<Solver>,
    slices_left: u32,
}

impl LengthBounds {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let solver = Solver::new(puzzle).ok();
        Self { lower: 0, upper: usize::MAX, solver, slices_left: MAX_SLICES }
    }

    /// Whether a path of `length` moves is a shortest one.
    ///
    /// `guaranteed` means that the search which found the path always finds a shortest one.
    pub(super) async fn is_shortest(&mut self, length: usize, guaranteed: bool) -> Shortest {
        self.narrow(if guaranteed { length } else { 0 }, length);
        while self.lower < length && length <= self.upper {
            let Some(solver) = self.solver.as_mut().filter(|_| self.slices_left > 0) else {
                return Shortest::Unproven;
            };
            solver.advance();
            self.slices_left -= 1;
            if let Some(best) = solver.best() {
                let (lower, upper) = (best.lower_bound(), best.moves().len());
                self.narrow(lower, upper);
            }
            pause().await;
        }
        if length == self.lower { Shortest::Yes } else { Shortest::No }
    }

    fn narrow(&mut self, lower: usize, upper: usize) {
        self.lower = self.lower.max(lower);
        self.upper = self.upper.min(upper);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, job::finish, scramble};

    fn verdict(bounds: &mut LengthBounds, length: usize) -> Shortest {
        finish(bounds.is_shortest(length, false))
    }

    #[test]
    fn a_small_board_always_gets_a_verdict() {
        let puzzle = Puzzle::named("867254301".parse().unwrap(), NamedGoal::Standard);
        assert_eq!(verdict(&mut LengthBounds::new(&puzzle), 33), Shortest::No);
        assert_eq!(verdict(&mut LengthBounds::new(&puzzle), 31), Shortest::Yes);
    }

    #[test]
    fn a_length_between_the_bounds_gets_no_verdict() {
        let goal = NamedGoal::Standard.board("8x8".parse().unwrap());
        let mut bounds = LengthBounds::new(&Puzzle::new(scramble(&goal, 1), goal).unwrap());
        bounds.slices_left = 200;
        assert_eq!(verdict(&mut bounds, 100_000), Shortest::No);
        let between = bounds.lower + 60;
        assert_eq!(verdict(&mut bounds, between), Shortest::Unproven);
    }
}
