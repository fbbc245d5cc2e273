//! `tilepath compare`.

use std::{
    io::{self, Write},
    time::Instant,
};

use strum::VariantArray;

use super::{Failure, Status, input::Input, progress::Progress, tell};
use crate::{
    report::{
        self, Table,
        comparison::{self, Column, Translation, run_searches},
        means::mean_table,
        series::Timing,
    },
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

pub fn run(args: &Args) -> Result<Status, Failure> {
    let table = if args.batch { compare_batch(args)? } else { compare_one(args)? };
    let format = match args.format {
        Format::Markdown => report::Format::Markdown,
        Format::Csv => report::Format::Csv,
        Format::Latex => report::Format::Latex,
    };
    io::stdout().write_all(table.write(format).as_bytes())?;
    Ok(Status::Answered)
}

fn compare_one(args: &Args) -> Result<Table, Failure> {
    let puzzle = args.input.puzzle()?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", unsolvable);
    }
    let began = Instant::now();
    let rows = run_searches(&puzzle, &args.searches, Timing::Repeated, || began.elapsed())?;
    Ok(comparison::table(&rows, Column::VARIANTS, &Translation::default()))
}

fn compare_batch(args: &Args) -> Result<Table, Failure> {
    // Every board is read first, so that a typing error is reported before the long work begins.
    let mut puzzles = Vec::new();
    for (number, entry) in (1..).zip(args.input.batch()?) {
        entry.tell_notes();
        let puzzle = entry.puzzle.map_err(|failure| Failure::InBatch(number, Box::new(failure)))?;
        puzzles.push((number, puzzle));
    }
    // No search makes a node for an unsolvable board, so its zeros would only drag the means down.
    if puzzles.iter().any(|(_, puzzle)| puzzle.check().is_ok()) {
        for (number, _) in puzzles.extract_if(.., |(_, puzzle)| puzzle.check().is_err()) {
            tell(
                "note",
                format_args!("board {number} is unsolvable, and is left out of the means"),
            );
        }
    }
    let (began, mut progress, mut by_board) = (Instant::now(), Progress::new(), Vec::new());
    for (number, puzzle) in puzzles {
        progress.update(by_board.len());
        let rows = run_searches(&puzzle, &args.searches, Timing::Once, || began.elapsed());
        by_board.push(rows.map_err(|error| Failure::InBatch(number, Box::new(error.into())))?);
    }
    Ok(mean_table(&by_board))
}
