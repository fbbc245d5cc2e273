//! `tilepath compare`.

use std::{
    io::{self, Write},
    time::Instant,
};

use strum::VariantArray;

use super::{Failure, Status, input::Input, progress::Progress, tell};
use crate::{
    report::{self, Cell, columns::Column, comparison, means::mean_rows, series::Timing},
    search::Options,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// How to write the table
    #[arg(long, value_enum, default_value = "markdown", ignore_case = true)]
    format: Format,
    /// Read many boards, and give the mean of each count
    #[arg(long)]
    batch: bool,
    /// A search to run in place of the standard ten, such as "astar ties=oldest". Repeat it for more
    #[arg(long = "search", value_name = "NAME OPTION=VALUE …", value_parser = Options::from_spec)]
    searches: Vec<Options>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Csv,
    Latex,
}

/// The standard table in LaTeX has this many columns, which fill a page. Reports that `\input` it
/// are laid out for them, so later columns are left out.
const PRINTED_COLUMNS: usize = 15;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let is_standard = args.searches.is_empty() && !args.batch;
    let (format, columns) = match args.format {
        Format::Markdown => (report::Format::Markdown, Column::VARIANTS),
        Format::Csv => (report::Format::Csv, Column::VARIANTS),
        Format::Latex if is_standard => {
            (report::Format::Latex, &Column::VARIANTS[..PRINTED_COLUMNS])
        }
        Format::Latex => (report::Format::Latex, Column::VARIANTS),
    };
    let (rows, status) =
        if args.batch { batch_rows(args)? } else { (rows(args, columns)?, Status::Answered) };
    if !rows.is_empty() {
        io::stdout().write_all(comparison::table(columns, rows).write(format).as_bytes())?;
    }
    Ok(status)
}

fn rows(args: &Args, columns: &[Column]) -> Result<Vec<Vec<Cell>>, Failure> {
    let puzzle = args.input.puzzle()?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", unsolvable);
    }
    let began = Instant::now();
    Ok(comparison::rows(&puzzle, &args.searches, columns, Timing::Repeated, || began.elapsed())?)
}

/// The means over a batch. A bad board is reported and left out, as in the other commands' batches.
fn batch_rows(args: &Args) -> Result<(Vec<Vec<Cell>>, Status), Failure> {
    let mut status = Status::Answered;
    let mut refuse = |number, failure: Failure| {
        tell("error", format_args!("board {number}: {failure}"));
        status = Status::BadInput;
    };
    // Every board is read first, so that a typing error is reported before the long work begins.
    let mut puzzles = Vec::new();
    for (number, entry) in (1..).zip(args.input.batch()?) {
        entry.tell_notes();
        match entry.puzzle {
            Ok(puzzle) => puzzles.push((number, puzzle)),
            Err(failure) => refuse(number, failure),
        }
    }
    // No search makes a node for an unsolvable board, so its zeros would only drag the means down.
    if puzzles.iter().any(|(_, puzzle)| puzzle.check().is_ok()) {
        for (number, _) in puzzles.extract_if(.., |(_, puzzle)| puzzle.check().is_err()) {
            tell("note", format!("board {number} is unsolvable, and is left out of the means"));
        }
    }
    let (began, mut progress, mut by_board) = (Instant::now(), Progress::new(), Vec::new());
    for (number, puzzle) in puzzles {
        progress.update(by_board.len());
        let clock = || began.elapsed();
        match comparison::rows(&puzzle, &args.searches, Column::VARIANTS, Timing::Once, clock) {
            Ok(rows) => by_board.push(rows),
            Err(error) => refuse(number, error.into()),
        }
    }
    Ok((mean_rows(&by_board, Column::VARIANTS), status))
}
