//! `tilepath solve`.

use std::{
    collections::HashSet,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use crate::{Batch, NamedGoal, Puzzle, Solution, Solver, Unsolvable};

use super::{Failure, Status, input::Input, progress::Progress, tell};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print the blank's moves (U, D, L, R) instead of their number
    #[arg(long)]
    moves: bool,
    /// Print the result as JSON, with the moves
    #[arg(long)]
    json: bool,
    /// Read many starts and print a line for each ("error" for a bad one)
    #[arg(long)]
    batch: bool,
    /// For each board, or "inf". With no proof by then, print LOW..HIGH and exit with 1
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Duration,
}

type Answer = Result<Solution, Unsolvable>;

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, 0 or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if args.batch { solve_batch(args) } else { solve_one(args) }
}

fn solve_one(args: &Args) -> Result<Status, Failure> {
    let puzzle = args.input.puzzle()?;
    let answer = solve_within(&puzzle, args.time_limit, || ());
    let status = print(&answer, args)?;
    match answer {
        Err(unsolvable) => tell("note", ways_out(&puzzle, unsolvable)),
        Ok(_) if status == Status::Unproven => {
            tell("note", "time ran out before a proof; --time-limit allows more");
        }
        Ok(_) => {}
    }
    Ok(status)
}

fn solve_batch(args: &Args) -> Result<Status, Failure> {
    let mut boards = Batch::new(args.input.open()?, args.input.size);
    let shares_terminal = io::stdout().is_terminal();
    let mut progress = Progress::new();
    let mut worst = Status::Answered;
    let mut kinds_of_guess = HashSet::new();
    for done in 0.. {
        let Some(start) = boards.next() else { break };
        for note in boards.notes().iter().filter(|note| kinds_of_guess.insert(note.code())) {
            progress.clear();
            tell("note", format_args!("{note} (said once for the batch)"));
        }
        let puzzle = start.map_err(Failure::from).and_then(|s| args.input.with_goal(s, None));
        let answer = puzzle.map(|p| solve_within(&p, args.time_limit, || progress.update(done)));
        if shares_terminal || answer.is_err() {
            progress.clear();
        }
        worst = worst.max(match answer {
            Ok(answer) => print(&answer, args)?,
            Err(failure) => {
                tell("error", format_args!("board {}: {failure}", done + 1));
                writeln!(io::stdout(), "error")?;
                Status::BadInput
            }
        });
    }
    Ok(worst)
}

fn solve_within(puzzle: &Puzzle, limit: Duration, mut on_tick: impl FnMut()) -> Answer {
    let began = Instant::now();
    let mut solver = Solver::new(puzzle)?;
    loop {
        on_tick();
        solver.advance();
        if let Some(best) = solver.best()
            && (best.is_optimal() || began.elapsed() >= limit)
        {
            return Ok(best.clone());
        }
    }
}

fn print(answer: &Answer, args: &Args) -> io::Result<Status> {
    let line = match answer {
        _ if args.json => json(answer),
        Err(_) => "unsolvable".into(),
        Ok(solution) if args.moves => solution.moves().to_string(),
        Ok(solution) if solution.is_optimal() => solution.moves().len().to_string(),
        Ok(solution) => format!("{}..{}", solution.lower_bound(), solution.moves().len()),
    };
    writeln!(io::stdout(), "{line}")?;
    let is_unproven = answer.as_ref().is_ok_and(|solution| !solution.is_optimal());
    Ok(if is_unproven { Status::Unproven } else { Status::Answered })
}

/// The result of the JavaScript `solve`.
fn json(answer: &Answer) -> String {
    match answer {
        Ok(solution) => format!(
            r#"{{"status":"solved","moves":"{}","optimal":{},"lowerBound":{}}}"#,
            solution.moves(),
            solution.is_optimal(),
            solution.lower_bound()
        ),
        Err(Unsolvable { swap: [first, second], .. }) => {
            format!(r#"{{"status":"unsolvable","swap":[{first},{second}]}}"#)
        }
    }
}

/// The usual cause is that the assignment means another goal.
fn ways_out(puzzle: &Puzzle, Unsolvable { swap: [first, second], .. }: Unsolvable) -> String {
    let goals = NamedGoal::reachable_from(puzzle.start());
    let goals: String = goals.map(|goal| format!(", or use --goal {}", goal.name())).collect();
    format!("to make it solvable, swap tiles {first} and {second}{goals}")
}
