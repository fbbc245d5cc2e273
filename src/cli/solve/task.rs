//! From one puzzle to the line that `tilepath solve` prints for it.

use std::time::{Duration, Instant};

use crate::{
    Puzzle, Solution, Solver, Unsolvable, cli::Status, coach::Notation, solver::result::SolveResult,
};

/// What to do with each puzzle.
#[derive(Clone, Copy)]
pub struct Task {
    pub time_limit: Duration,
    pub format: Format,
}

#[derive(Clone, Copy)]
pub enum Format {
    Length,
    Moves(Notation),
    Json,
}

impl Task {
    /// The line to print, and the exit status that it calls for.
    pub fn answer(self, puzzle: &Puzzle) -> (String, Status) {
        let result = solve_within(puzzle, self.time_limit);
        let line = match (self.format, &result) {
            (Format::Json, _) => json(&result),
            (_, Err(_)) => "unsolvable".into(),
            (Format::Moves(notation), Ok(best)) => notation.write(puzzle.start(), best.moves()),
            (Format::Length, Ok(best)) if best.is_optimal() => best.moves().len().to_string(),
            (Format::Length, Ok(best)) => format!("{}..{}", best.lower_bound(), best.moves().len()),
        };
        let is_unproven = result.is_ok_and(|best| !best.is_optimal());
        (line, if is_unproven { Status::Inconclusive } else { Status::Answered })
    }
}

fn solve_within(puzzle: &Puzzle, limit: Duration) -> Result<Solution, Unsolvable> {
    let began = Instant::now();
    let mut solver = Solver::new(puzzle)?;
    loop {
        solver.advance();
        if let Some(best) = solver.best()
            && (best.is_optimal() || began.elapsed() >= limit)
        {
            return Ok(best.clone());
        }
    }
}

fn json(result: &Result<Solution, Unsolvable>) -> String {
    let result = result.as_ref().map_or_else(SolveResult::from, SolveResult::from);
    serde_json::to_string(&result).expect("a result is plain data")
}
