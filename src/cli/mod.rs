//! The command line.

mod check;
mod column_flags;
mod compare;
mod distances;
mod explain;
mod goal;
mod input;
mod matching;
mod progress;
mod scramble;
mod search;
mod search_flags;
mod solve;
mod source;
mod trace;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Sliding-tile puzzles from 2x2 to 10x10, with any goal.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Print the fewest moves that solve a board, or "unsolvable"
    Solve(solve::Args),
    /// Run one textbook search, and print its path and its counts
    Search(search::Args),
    /// Check the boards that your own program expanded, and name its first wrong step
    Explain(explain::Args),
    /// Find the rules under which a search gives the count that your own program printed
    Match(matching::Args),
    /// Print the fewest moves for every board of up to 10 cells, as CSV
    Distances(goal::Goal),
    /// Print a lab report's table of the textbook searches, on one board or many
    Compare(compare::Args),
    /// Print random solvable boards, one a line
    Scramble(scramble::Args),
    /// Mark a spreadsheet of students' answers, and print a verdict for each row as CSV
    Check(check::Args),
}

/// The exit status. A batch ends with the worst of its boards'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Answered = 0,
    /// Time ran out before a proof, no setting matches a count, or a trace is wrong.
    Inconclusive = 1,
    BadInput = 2,
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] crate::Error),
    #[error("in --goal: {0}")]
    Goal(crate::Error),
    #[error("{0}")]
    Refused(String),
    #[error("cannot read {name}: {source}")]
    Read { name: String, source: io::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(args) => solve::run(&args),
        Command::Search(args) => search::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Match(args) => matching::run(&args),
        Command::Distances(goal) => distances::run(&goal),
        Command::Compare(args) => compare::run(&args),
        Command::Scramble(args) => scramble::run(&args),
        Command::Check(args) => check::run(&args),
    };
    let status = result.unwrap_or_else(|failure| match failure {
        Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Answered,
        failure => {
            tell("error", failure);
            Status::BadInput
        }
    });
    ExitCode::from(status as u8)
}
