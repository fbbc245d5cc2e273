//! `tilepath search`.

use std::io::{self, BufWriter, Write};

use super::{Failure, Status, input::Input, search_flags::SearchFlags, tell, trace::write_trace};
use crate::{
    Puzzle,
    search::{Counts, Outcome, Search, SearchResult},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print the result as JavaScript's `search` gives it
    #[arg(long)]
    json: bool,
    /// Print OPEN and CLOSED at each step, before the result
    #[arg(long)]
    trace: bool,
    /// Read many boards, and print a line for each ("error" for a bad one)
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    flags: SearchFlags,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    if !args.batch {
        search(args, &args.input.puzzle()?, &mut output)?;
        return Ok(Status::Answered);
    }
    let mut status = Status::Answered;
    for (number, entry) in (1..).zip(args.input.batch()?) {
        entry.tell_notes();
        match entry.puzzle.and_then(|puzzle| search(args, &puzzle, &mut output)) {
            Ok(()) => {}
            Err(failure @ Failure::Write(_)) => return Err(failure),
            Err(failure) => {
                tell("error", format_args!("board {number}: {failure}"));
                writeln!(output, "error")?;
                output.flush()?;
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}

fn search(args: &Args, puzzle: &Puzzle, output: &mut impl Write) -> Result<(), Failure> {
    let SearchFlags(options) = &args.flags;
    if args.trace {
        write_trace(Search::new(puzzle, options)?, output)?;
    }
    let outcome = Search::new(puzzle, options)?.run();
    if args.json {
        serde_json::to_writer(&mut *output, &SearchResult::from(&outcome))
            .map_err(io::Error::from)?;
    } else {
        write_outcome(&outcome, output)?;
    }
    writeln!(output)?;
    Ok(output.flush()?)
}

/// One line of `name=value`, with the names of the JSON.
fn write_outcome(outcome: &Outcome, output: &mut impl Write) -> io::Result<()> {
    let Counts { generated, expanded, open, closed, peak_open, max_depth, discarded } =
        outcome.counts;
    write!(output, "status={}", outcome.status.name())?;
    if let Some(moves) = &outcome.moves {
        write!(output, " moves={moves} length={}", moves.len())?;
    }
    write!(output, " generated={generated} expanded={expanded} discarded={discarded}")?;
    write!(output, " open={open} closed={closed} peakOpen={peak_open} maxDepth={max_depth}")?;
    outcome.branching_factor().map_or(Ok(()), |b| write!(output, " branchingFactor={b:.2}"))
}
