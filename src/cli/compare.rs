//! `tilepath compare`.

use std::{
    io::{self, Write},
    time::Instant,
};

use crate::report::{self, compare};

use super::{Failure, Status, input::Input, tell};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// How to write the table
    #[arg(long, value_enum, default_value = "markdown", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Csv,
    Latex,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let puzzle = args.input.puzzle()?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", unsolvable);
    }
    let format = match args.format {
        Format::Markdown => report::Format::Markdown,
        Format::Csv => report::Format::Csv,
        Format::Latex => report::Format::Latex,
    };
    let began = Instant::now();
    io::stdout().write_all(compare(&puzzle, || began.elapsed()).write(format).as_bytes())?;
    Ok(Status::Answered)
}
