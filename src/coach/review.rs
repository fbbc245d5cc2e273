//! Finds the wasted moves of a finished game: those that led away from the goal.

use crate::{Board, Move, Puzzle, Solver, job::pause};

/// Calls `mark` with each move's index and whether it is wasted. The moves must solve the puzzle.
///
/// Moves in a loop are marked as wasted at once, so that the player has something to see. Then the
/// solver judges each move, and may correct those marks. It works back from the goal, where proofs
/// are cheapest.
pub(crate) async fn review(puzzle: &Puzzle, moves: &[Move], mut mark: impl FnMut(usize, bool)) {
    for (index, in_loop) in moves_in_loops(puzzle.start(), moves).into_iter().enumerate() {
        if in_loop {
            mark(index, true);
        }
    }
    let (mut board, mut distance) = (puzzle.goal().clone(), 0);
    for (index, step) in moves.iter().enumerate().rev() {
        board.slide(step.opposite());
        // A move changes the distance by exactly one, so the board before it is nearer or farther.
        let was_nearer = is_nearer_than(distance, &board, puzzle.goal()).await;
        distance = if was_nearer { distance - 1 } else { distance + 1 };
        mark(index, was_nearer);
    }
}

/// Whether the board is fewer than `distance` moves from the goal. The solver stops as soon as its
/// bounds answer that.
async fn is_nearer_than(distance: usize, board: &Board, goal: &Board) -> bool {
    let puzzle = Puzzle::new(board.clone(), goal.clone()).expect("the sizes agree");
    let mut solver = Solver::new(&puzzle).expect("the board was reached from the goal");
    loop {
        pause().await;
        solver.advance();
        match solver.best() {
            Some(best) if best.moves().len() < distance => return true,
            Some(best) if best.lower_bound() >= distance => return false,
            _ => {}
        }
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
    use crate::{NamedGoal, Path, job::finish, scramble, solve};

    /// The marks after each call of `mark`.
    fn marks(puzzle: &Puzzle, moves: &[Move]) -> Vec<String> {
        let (mut marks, mut history) = (vec!['.'; moves.len()], Vec::new());
        finish(review(puzzle, moves, |index, wasted| {
            marks[index] = if wasted { 'x' } else { '.' };
            history.push(String::from_iter(&marks));
        }));
        history
    }

    #[test]
    fn a_review_marks_loops_at_once_and_then_the_moves_that_lost_ground() {
        let puzzle = Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard);
        let history = marks(&puzzle, &"LLDURDRD".parse::<Path>().unwrap());
        assert_eq!([&history[3], history.last().unwrap()], [".xxxx...", ".xx....."]);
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
            let history = marks(&Puzzle::new(start, goal).unwrap(), &moves);
            assert_eq!(2 * history.last().unwrap().matches('x').count(), extra);
        }
    }
}
