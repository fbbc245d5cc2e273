//! What a game needs to know about a player's moves.

#![cfg(any(target_arch = "wasm32", test))]

use crate::{Board, Move, Path, Puzzle, Solver};

/// The moves that slide the tile in `cell`, and those between it and the blank. There are none
/// unless it is in the blank's row or column.
pub(crate) fn run_to(board: &Board, cell: usize) -> Path {
    let size = board.size();
    for step in Move::ALL {
        let (mut reached, mut length) = (board.blank(), 0);
        while let Some(next) = size.neighbour(reached, step) {
            (reached, length) = (next, length + 1);
            if reached == cell {
                return vec![step; length].into();
            }
        }
    }
    Path::default()
}

/// What a written answer does when it is played from the start.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The moves of the blank, up to the first that is illegal.
    pub(crate) played: Path,
    /// That move, as it was written.
    pub(crate) illegal: Option<Move>,
    pub(crate) solves: bool,
    /// Whether the letters were read as the way the tile goes.
    pub(crate) tile_moves: bool,
}

/// Reads the answer in the given notation, unless only the other one solves the puzzle.
pub(crate) fn check_answer(puzzle: &Puzzle, answer: &[Move], tile_moves: bool) -> Verdict {
    let play = |tile_moves: bool| {
        let mut board = puzzle.start().clone();
        let moves = answer.iter().map(|&step| if tile_moves { step.opposite() } else { step });
        let played: Path = moves.take_while(|&step| board.slide(step)).collect();
        let illegal = answer.get(played.len()).copied();
        Verdict {
            solves: illegal.is_none() && board == *puzzle.goal(),
            played,
            illegal,
            tile_moves,
        }
    };
    let (asked, other) = (play(tile_moves), play(!tile_moves));
    if other.solves && !asked.solves { other } else { asked }
}

/// Finds the wasted moves of a finished game: those that led away from the goal.
///
/// It works back from the goal, where proofs are cheapest. A move changes the distance by exactly
/// one, so each board is settled as soon as either of the solver's bounds passes the last distance.
pub(crate) struct Review {
    goal: Board,
    moves: Path,
    /// The moves before this index have yet to be judged.
    pending: usize,
    /// The board after the pending moves, and its distance from the goal.
    board: Board,
    distance: usize,
    /// Works on the board before the last pending move.
    solver: Option<Solver>,
    wasted: Vec<bool>,
}

impl Review {
    /// `None` unless the moves lead from the start to the goal.
    pub(crate) fn new(puzzle: &Puzzle, moves: Path) -> Option<Self> {
        let board = puzzle.start().step(&moves).ok().filter(|end| end == puzzle.goal())?;
        Some(Self {
            goal: board.clone(),
            pending: moves.len(),
            board,
            distance: 0,
            solver: None,
            wasted: moves_in_loops(puzzle.start(), &moves),
            moves,
        })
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

    fn was_nearer(&mut self) -> Option<bool> {
        let solver = self.solver.as_mut()?;
        solver.advance();
        let best = solver.best()?;
        let nearer = best.moves().len() < self.distance;
        (nearer || best.lower_bound() >= self.distance).then_some(nearer)
    }

    /// For each move, whether it is known to be wasted. Of the moves not yet judged, that is those
    /// which only led back to an earlier board.
    pub(crate) fn wasted(&self) -> &[bool] {
        &self.wasted
    }
}

fn moves_in_loops(start: &Board, moves: &[Move]) -> Vec<bool> {
    let mut in_loop = vec![false; moves.len()];
    // The way so far without its loops: each board, and the index of the move that leaves it.
    let mut trail = vec![(start.clone(), 0)];
    let mut board = start.clone();
    for (index, &step) in moves.iter().enumerate() {
        board.slide(step);
        if let Some(seen) = trail.iter().rposition(|(earlier, _)| *earlier == board) {
            in_loop[trail[seen].1..=index].fill(true);
            trail.truncate(seen);
        }
        trail.push((board.clone(), index + 1));
    }
    in_loop
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, scramble, solve};

    fn sample() -> Puzzle {
        Puzzle::named("130425786".parse().unwrap(), NamedGoal::Standard)
    }

    fn path(letters: &str) -> Path {
        letters.parse().unwrap()
    }

    fn marks(review: &Review) -> String {
        review.wasted().iter().map(|&wasted| if wasted { 'x' } else { '.' }).collect()
    }

    #[test]
    fn only_tiles_in_line_with_the_blank_slide() {
        let runs: Vec<_> = (0..10).map(|cell| run_to(sample().start(), cell).to_string()).collect();
        assert_eq!(runs, ["LL", "L", "", "", "", "D", "", "", "DD", ""]);
    }

    #[test]
    fn an_answer_is_played_up_to_its_first_illegal_move() {
        let verdict = check_answer(&sample(), &path("LDRDDU"), false);
        assert_eq!((verdict.played, verdict.illegal), (path("LDRD"), Some(Move::Down)));
        assert!(!verdict.solves);
    }

    #[test]
    fn a_legal_answer_may_miss_the_goal() {
        let verdict = check_answer(&sample(), &path("LDR"), false);
        assert_eq!((verdict.illegal, verdict.solves, verdict.tile_moves), (None, false, false));
    }

    #[test]
    fn an_answer_is_read_in_the_notation_that_solves() {
        for asked in [false, true] {
            for (answer, tile_moves) in [("LDRD", false), ("RULU", true)] {
                let solved =
                    Verdict { played: path("LDRD"), illegal: None, solves: true, tile_moves };
                assert_eq!(check_answer(&sample(), &path(answer), asked), solved);
            }
        }
    }

    #[test]
    fn a_review_marks_loops_at_once_and_then_the_moves_that_lost_ground() {
        let mut review = Review::new(&sample(), path("LLDURDRD")).unwrap();
        assert_eq!(marks(&review), ".xxxx...");
        while review.advance() > 0 {}
        assert_eq!(marks(&review), ".xx.....");
    }

    #[test]
    fn a_game_that_misses_the_goal_has_no_review() {
        assert!(Review::new(&sample(), path("LDR")).is_none());
        assert!(Review::new(&sample(), path("U")).is_none());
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
            let mut review = Review::new(&Puzzle::new(start, goal).unwrap(), moves.into()).unwrap();
            while review.advance() > 0 {}
            assert_eq!(2 * marks(&review).matches('x').count(), extra);
        }
    }
}
