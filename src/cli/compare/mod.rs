//! `tilepath compare`.

mod line;
mod names;

use std::{
    io::{self, Write},
    time::Instant,
};

use self::line::{Line, table};
use super::{Failure, Status, input::Input, progress::Progress, tell};
use crate::{
    Error, Puzzle,
    compare::{
        compare,
        means::means,
        plan::{Boards, Plan, STANDARD_SEARCHES},
        run::Row,
    },
    job::finish,
    search::{Options, Search},
    table::Format,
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
    /// With --batch, give a row for each board and search in place of the means
    #[arg(long, requires = "batch")]
    each: bool,
    /// A search to run in place of the standard ten, such as "astar ties=oldest". Repeat it for more
    #[arg(long = "search", value_name = "NAME OPTION=VALUE …", value_parser = Options::from_spec)]
    searches: Vec<Options>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (puzzles, status) =
        if args.batch { read_batch(args)? } else { (vec![read_one(args)?], Status::Answered) };
    let boards = Boards::listed(puzzles);
    let rows = run_searches(&boards, &plan(args)?);
    let lines: Vec<Line> = if args.batch && !args.each {
        means(&rows).into_iter().map(|mean| Line::of_mean(mean, &boards.puzzles)).collect()
    } else {
        let line = |row: Row| Ok(Line::of_run(row.rules, &boards.puzzles[row.board], &row.run?));
        rows.into_iter().map(line).collect::<Result<_, Error>>()?
    };
    if !lines.is_empty() {
        io::stdout().write_all(table(lines).write(args.format).as_bytes())?;
    }
    Ok(status)
}

fn plan(args: &Args) -> Result<Plan, Error> {
    if args.searches.is_empty() {
        let standard = STANDARD_SEARCHES.into_iter().map(Options::from_spec);
        return standard.collect::<Result<_, _>>().map(Plan::listed);
    }
    // A search that is named has the node limit of `tilepath search`, however large the board.
    let with_limit = |options: &Options| options.clone().node_limit(options.rules().node_limit);
    Ok(Plan::listed(args.searches.iter().map(with_limit).collect()))
}

fn run_searches(boards: &Boards, plan: &Plan) -> Vec<Row> {
    let (began, mut progress) = (Instant::now(), Progress::new());
    let now = || began.elapsed().as_secs_f64() * 1000.0;
    finish(compare(boards, plan, &now, |row| progress.update(row.board)))
}

fn read_one(args: &Args) -> Result<Puzzle, Failure> {
    let puzzle = args.input.puzzle()?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", unsolvable);
    }
    Ok(puzzle)
}

/// Reads every board before the long work begins. A bad one is reported and left out, and so is one
/// whose goal does not suit a search, so that every mean is over the same boards.
fn read_batch(args: &Args) -> Result<(Vec<Puzzle>, Status), Failure> {
    let suited = |puzzle: Puzzle| -> Result<Puzzle, Failure> {
        args.searches.iter().try_for_each(|options| Search::new(&puzzle, options).map(drop))?;
        Ok(puzzle)
    };
    let (mut puzzles, mut status) = (Vec::new(), Status::Answered);
    for (number, entry) in (1..).zip(args.input.batch()?) {
        entry.tell_notes();
        match entry.puzzle.and_then(suited) {
            Ok(puzzle) => puzzles.push((number, puzzle)),
            Err(failure) => {
                tell("error", format_args!("board {number}: {failure}"));
                status = Status::BadInput;
            }
        }
    }
    if !args.each && puzzles.iter().any(|(_, puzzle)| puzzle.check().is_ok()) {
        for (number, _) in puzzles.extract_if(.., |(_, puzzle)| puzzle.check().is_err()) {
            tell("note", format!("board {number} is unsolvable, and is left out of the means"));
        }
    }
    Ok((puzzles.into_iter().map(|(_, puzzle)| puzzle).collect(), status))
}
