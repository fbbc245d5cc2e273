//! Finds a board at an exact distance from a goal that is too large for a table of distances.

use crate::{Board, Move, Puzzle, Solver, scramble::Random};

/// A random walk from the goal, which ends on the first board at the distance.
///
/// A move changes the distance by one, so the walk cannot step over it. The solver only says how
/// many moves can be made without looking, so a faster solver finds the same board.
pub(super) struct Walk {
    goal: Board,
    distance: usize,
    random: Random,
    board: Board,
    /// The move that would undo the last, which the walk never makes.
    undo: Option<Move>,
    /// The solver at work on `board`, which is known to be no farther than `distance`.
    solver: Option<Solver>,
}

impl Walk {
    pub(super) fn new(goal: &Board, distance: usize, seed: u32) -> Self {
        let (goal, board, random) = (goal.clone(), goal.clone(), Random::new(seed));
        let mut walk = Self { goal, distance, random, board, undo: None, solver: None };
        walk.go(distance);
        walk
    }

    /// Works for about a millisecond, and gives the board once its distance is proven.
    pub(super) fn advance(&mut self) -> Option<Board> {
        let solver = self.solver.get_or_insert_with(|| {
            let puzzle = Puzzle::new(self.board.clone(), self.goal.clone());
            Solver::new(&puzzle.expect("the sizes agree")).expect("the walk can be undone")
        });
        solver.advance();
        let best = solver.best()?;
        if best.lower_bound() >= self.distance {
            return Some(self.board.clone());
        }
        let moves_short = self.distance.saturating_sub(best.moves().len());
        self.go(moves_short);
        None
    }

    fn go(&mut self, moves: usize) {
        for _ in 0..moves {
            let (size, blank) = (self.board.size(), self.board.blank());
            let mut steps = Move::ALL.to_vec();
            steps.retain(|&step| Some(step) != self.undo && size.neighbour(blank, step).is_some());
            let step = steps[self.random.below(steps.len())];
            self.board.slide(step);
            (self.undo, self.solver) = (Some(step.opposite()), None);
        }
    }
}
