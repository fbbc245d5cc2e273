//! Finds a board at an exact distance from a goal that is too large for a table of distances.

use crate::{Board, Move, Puzzle, Solver, job::pause, scramble::Random};

/// A random walk from the goal, which ends on the first board at the distance.
///
/// A move changes the distance by one, so the walk cannot step over it. The solver only says how
/// many moves can be made without looking, so a faster solver finds the same board.
pub(super) async fn walk(goal: &Board, distance: usize, seed: u32) -> Board {
    let (mut board, mut random) = (goal.clone(), Random::new(seed));
    // The move that would undo the last, which the walk never makes.
    let mut undo = None;
    let mut moves_short = distance;
    while moves_short > 0 {
        for _ in 0..moves_short {
            let (size, blank) = (board.size(), board.blank());
            let mut steps = Move::ALL.to_vec();
            steps.retain(|&step| Some(step) != undo && size.neighbour(blank, step).is_some());
            let step = steps[random.below(steps.len())];
            board.slide(step);
            undo = Some(step.opposite());
        }
        moves_short = short_of(distance, &board, goal).await;
    }
    board
}

/// A lower bound on how many moves the board falls short of `distance` from the goal. It is 0 only
/// if the board is proven to be that far.
async fn short_of(distance: usize, board: &Board, goal: &Board) -> usize {
    let puzzle = Puzzle::new(board.clone(), goal.clone()).expect("the sizes agree");
    let mut solver = Solver::new(&puzzle).expect("the walk can be undone");
    loop {
        solver.advance();
        match solver.best() {
            Some(best) if best.lower_bound() >= distance => return 0,
            Some(best) if best.moves().len() < distance => {
                pause().await;
                return distance - best.moves().len();
            }
            _ => pause().await,
        }
    }
}
