//! Times native Tilepath on the boards that `benches/run.mjs` sends. See `benches/protocol.rs`.
//!
//! The argument, if there is one, is the time limit for a board in milliseconds.

#[path = "../../protocol.rs"]
mod protocol;

use std::time::{Duration, Instant};

use protocol::{Case, serve};
use tilepath::{Board, Puzzle, Size, Solution, Solver, Unsolvable, solve};

fn main() {
    let limit = std::env::args().nth(1).map(|ms| Duration::from_millis(ms.parse().unwrap()));
    serve(
        to_puzzle,
        |puzzle| limit.map_or_else(|| solve(puzzle), |limit| solve_within(puzzle, limit)),
        |answer| match answer {
            Ok(solution) => format!("{} {}", solution.moves(), solution.lower_bound()),
            Err(_) => "unsolvable".into(),
        },
    );
}

fn to_puzzle(case: &Case) -> Puzzle {
    let size = Size::new(case.start.len() / case.cols, case.cols).unwrap();
    let board = |tiles| Board::new(size, tiles).unwrap();
    Puzzle::new(board(&case.start), board(&case.goal)).unwrap()
}

fn solve_within(puzzle: &Puzzle, limit: Duration) -> Result<Solution, Unsolvable> {
    let (began, mut solver) = (Instant::now(), Solver::new(puzzle)?);
    loop {
        solver.advance();
        if let Some(best) = solver.best()
            && (best.is_optimal() || began.elapsed() >= limit)
        {
            return Ok(best.clone());
        }
    }
}
