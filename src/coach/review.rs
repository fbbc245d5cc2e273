//! Finds the wasted moves of a finished game: those that led away from the goal.

use crate::{Board, Move, Path, Puzzle, Solver};

/// A review in progress.
///
/// It works back from the goal, where proofs are cheapest. A move changes the distance by exactly
/// one, so a move is judged as soon as the solver can tell whether the board before it was nearer
/// the goal or farther.
pub(crate) struct Review {
    goal: Board,
    moves: Path,
    /// The moves before this index have yet to be judged.
    pending: usize,
    /// The board after the pending moves, and its distance from the goal.
    board: Board,
    distance: usize,
    /// The solver at work on the board before the last pending move.
    solver: Option<Solver>,
    wasted: Vec<bool>,
}

impl Review {
    /// The moves must lead from the start to the goal.
    pub(crate) fn new(puzzle: &Puzzle, moves: Path) -> Self {
        Self {
            goal: puzzle.goal().clone(),
            pending: moves.len(),
            board: puzzle.goal().clone(),
            distance: 0,
            solver: None,
            wasted: moves_in_loops(puzzle.start(), &moves),
            moves,
        }
    }

    /// Works for about a millisecond, and gives the number of moves that are yet to be judged.
    pub(crate) fn advance(&mut self) -> usize {
        let Some(index) = self.pending.checked_sub(1) else { return 0 };
        let mut before = self.board.clone();
        before.slide(self.moves[index].opposite());
        if self.solver.is_none() {
            let puzzle = Puzzle::new(before.clone(), self.goal.clone());
            self.solver = puzzle.ok().and_then(|puzzle| Solver::new(&puzzle).ok());
        }
        if let Some(wasted) = self.was_nearer() {
            self.wasted[index] = wasted;
            self.distance = if wasted { self.distance - 1 } else { self.distance + 1 };
            (self.board, self.pending, self.solver) = (before, index, None);
        }
        self.pending
    }

    /// Advances the solver, and says whether its board is the nearer one, once that is known.
    fn was_nearer(&mut self) -> Option<bool> {
        let solver = self.solver.as_mut()?;
        solver.advance();
        let best = solver.best()?;
        let nearer = best.moves().len() < self.distance;
        (nearer || best.lower_bound() >= self.distance).then_some(nearer)
    }

    /// Whether each move is known to be wasted. A move that is not yet judged counts as wasted if
    /// it is part of a loop.
    pub(crate) fn wasted(&self) -> &[bool] {
        &self.wasted
    }
}

/// Whether each move is part of a loop: a run of moves that ends on the board where it began.
fn moves_in_loops(start: &Board, moves: &[Move]) -> Vec<bool> {
    let mut boards = vec![start.clone()];
    for (index, &step) in moves.iter().enumerate() {
        boards.push(boards[index].clone());
        boards[index + 1].slide(step);
    }

    let mut in_loop = vec![false; moves.len()];
    let mut index = 0;
    while index < moves.len() {
        let last_visit = boards.iter().rposition(|board| *board == boards[index]).unwrap_or(index);
        in_loop[index..last_visit].fill(true);
        index = last_visit + 1;
    }
    in_loop
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, scramble, solve};

    fn marks(review: &Review) -> String {
        review.wasted().iter().map(|&wasted| if wasted { 'x' } else { '.' }).collect()
    }

    #[test]
    fn a_review_marks_loops_at_once_and_then_the_moves_that_lost_ground() {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        let mut review = Review::new(&puzzle, "LLDURDRD".parse().unwrap());
        assert_eq!(marks(&review), ".xxxx...");
        while review.advance() > 0 {}
        assert_eq!(marks(&review), ".xx.....");
    }

    #[test]
    fn each_wasted_move_costs_two() {
        for (size, seed) in ["2x3", "3x3", "3x4"].into_iter().cycle().zip(0..9) {
            let goal = NamedGoal::Spiral.board(size.parse().unwrap());
            let shortest = |from: &Board, to: &Board| {
                solve(&Puzzle::new(from.clone(), to.clone()).unwrap()).unwrap().moves().to_vec()
            };
            let (start, detour) = (scramble(&goal, seed), scramble(&goal, seed + 100));
            let moves = [shortest(&start, &detour), shortest(&detour, &goal)].concat();
            let extra = moves.len() - shortest(&start, &goal).len();
            let mut review = Review::new(&Puzzle::new(start, goal).unwrap(), moves.into());
            while review.advance() > 0 {}
            assert_eq!(2 * marks(&review).matches('x').count(), extra);
        }
    }
}
