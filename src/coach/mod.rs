//! What a game needs to know about a player's moves.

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
    /// That move and the rest, as they were written.
    pub(crate) unplayed: Path,
    pub(crate) solves: bool,
    /// Whether the letters were read as the way the tile goes.
    pub(crate) tile_moves: bool,
}

/// Reads the answer in the given notation, unless only the other one solves the puzzle.
pub(crate) fn check_answer(puzzle: &Puzzle, answer: &[Move], tile_moves: bool) -> Verdict {
    let (asked, other) = (play(puzzle, answer, tile_moves), play(puzzle, answer, !tile_moves));
    if other.solves && !asked.solves { other } else { asked }
}

fn play(puzzle: &Puzzle, answer: &[Move], tile_moves: bool) -> Verdict {
    let (mut board, mut played) = (puzzle.start().clone(), Vec::new());
    for &written in answer {
        let step = if tile_moves { written.opposite() } else { written };
        if !board.slide(step) {
            break;
        }
        played.push(step);
    }
    let unplayed = answer[played.len()..].to_vec();
    let solves = unplayed.is_empty() && board.tiles() == puzzle.goal().tiles();
    Verdict { played: played.into(), unplayed: unplayed.into(), solves, tile_moves }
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
    wasted: Vec<u8>,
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
            self.wasted[index] = wasted.into();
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

    /// For each move, 1 if it is known to be wasted. Of the moves not yet judged, that is those
    /// which only led back to an earlier board.
    pub(crate) fn wasted(&self) -> &[u8] {
        &self.wasted
    }
}

fn moves_in_loops(start: &Board, moves: &[Move]) -> Vec<u8> {
    let (mut board, mut history) = (start.clone(), start.tiles().to_vec());
    for &step in moves {
        board.slide(step);
        history.extend_from_slice(board.tiles());
    }
    let cells = start.size().cells();
    let tiles_after = |count: usize| &history[count * cells..][..cells];

    let mut in_loop = vec![0; moves.len()];
    let mut first = 0;
    while first < moves.len() {
        let mut last_visit = moves.len();
        while tiles_after(last_visit) != tiles_after(first) {
            last_visit -= 1;
        }
        in_loop[first..last_visit].fill(1);
        first = last_visit + 1;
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
        review.wasted().iter().map(|&wasted| if wasted == 1 { 'x' } else { '.' }).collect()
    }

    #[test]
    fn only_tiles_in_line_with_the_blank_slide() {
        let runs: Vec<_> = (0..10).map(|cell| run_to(sample().start(), cell).to_string()).collect();
        assert_eq!(runs, ["LL", "L", "", "", "", "D", "", "", "DD", ""]);
    }

    #[test]
    fn an_answer_is_played_up_to_its_first_illegal_move() {
        let verdict = check_answer(&sample(), &path("LDRDDU"), false);
        assert_eq!((verdict.played, verdict.unplayed), (path("LDRD"), path("DU")));
        assert!(!verdict.solves);
    }

    #[test]
    fn a_legal_answer_may_miss_the_goal() {
        let verdict = check_answer(&sample(), &path("LDR"), false);
        assert_eq!((verdict.unplayed.len(), verdict.solves, verdict.tile_moves), (0, false, false));
    }

    #[test]
    fn an_answer_is_read_in_the_notation_that_solves() {
        for asked in [false, true] {
            for (answer, tile_moves) in [("LDRD", false), ("RULU", true)] {
                let solved =
                    Verdict { played: path("LDRD"), unplayed: path(""), solves: true, tile_moves };
                assert_eq!(check_answer(&sample(), &path(answer), asked), solved);
            }
        }
    }

    #[test]
    fn a_review_marks_loops_at_once_and_then_the_moves_that_lost_ground() {
        let mut review = Review::new(&sample(), path("LLDURDRD"));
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
