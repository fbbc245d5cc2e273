//! `tilepath solve`.

mod batch;
mod task;

use std::{
    io::{self, Write},
    time::Duration,
};

use crate::{NamedGoal, Puzzle, Unsolvable, coach::Notation};

use self::task::{Format, Task};
use super::{Failure, Status, input::Input, tell};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print the blank's moves (U, D, L, R) instead of their number
    #[arg(long)]
    moves: bool,
    /// Print the moves, written this way
    #[arg(long, conflicts_with = "json")]
    notation: Option<Notation>,
    /// Print the result as JSON, with the blank's moves
    #[arg(long)]
    json: bool,
    /// Read many boards, solve them on every core, and print a line for each ("error" for a bad one)
    #[arg(long)]
    batch: bool,
    /// For each board, or "inf". With no proof by then, print LOW..HIGH and exit with 1
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, 0 or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let format = match args.notation {
        Some(notation) => Format::Moves(notation),
        None if args.json => Format::Json,
        None if args.moves => Format::Moves(Notation::Blank),
        None => Format::Length,
    };
    let task = Task { time_limit: args.time_limit, format };
    if args.batch { batch::run(args.input.batch()?, task) } else { solve_one(&args.input, task) }
}

fn solve_one(input: &Input, task: Task) -> Result<Status, Failure> {
    let puzzle = input.puzzle()?;
    let (line, status) = task.answer(&puzzle);
    writeln!(io::stdout(), "{line}")?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", remedies(&puzzle, unsolvable));
    } else if status == Status::Inconclusive {
        tell("note", "time ran out before a proof; --time-limit allows more");
    }
    Ok(status)
}

/// The usual cause of an unsolvable board is that the assignment means another goal.
fn remedies(puzzle: &Puzzle, Unsolvable { swap: [first, second], .. }: Unsolvable) -> String {
    let goals = NamedGoal::reachable_from(puzzle.start());
    let goals: String = goals.map(|goal| format!(", or use --goal {}", goal.name())).collect();
    format!("to make it solvable, swap tiles {first} and {second}{goals}")
}
