//! `tilepath scramble`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    ops::RangeInclusive,
};

use super::{Failure, Status, goal::Goal, progress::Progress};
use crate::{
    Board,
    homework::{Recipe, SetMaker, Shortfall},
    search::Options,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    goal: Goal,
    /// The exact length of the shortest solution, for up to 16 cells
    #[arg(long, value_name = "N")]
    distance: Option<usize>,
    /// From 0 to 4294967295. A seed always gives the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// How many boards, from seed, seed + 1, and so on
    #[arg(long, value_name = "N", default_value = "1")]
    count: u32,
    /// Skip boards that have been printed already
    #[arg(long)]
    distinct: bool,
    /// The search that --expanded is about, such as "astar heuristic=misplaced"
    #[arg(long, value_name = "NAME OPTION=VALUE …", value_parser = Options::from_spec, requires = "expanded")]
    search: Option<Options>,
    /// Skip boards on which the search expands fewer nodes than LOW or more than HIGH
    #[arg(long, value_name = "LOW..HIGH", value_parser = read_range, requires = "search")]
    expanded: Option<RangeInclusive<usize>>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let recipe = Recipe {
        goal: args.goal.board()?,
        distance: args.distance,
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32),
        count: args.count as usize,
        distinct: args.distinct,
        search: args.search.clone().zip(args.expanded.clone()),
    };
    recipe.check()?;
    let refusal = |shortfall: Shortfall| Failure::Refused(shortfall.to_string());
    let mut set = SetMaker::new(recipe).map_err(refusal)?;

    let (mut output, mut progress) = (BufWriter::new(io::stdout().lock()), Progress::new());
    for printed in 0..args.count as usize {
        let exercise = progress.run(set.next(), || printed).map_err(refusal)?;
        progress.clear();
        writeln!(output, "{}", line(&exercise.start))?;
    }
    output.flush()?;
    Ok(Status::Answered)
}

fn read_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = text.split_once("..").map(|(low, high)| (low.trim().parse(), high.trim().parse()));
    match ends {
        Some((Ok(low), Ok(high))) if low <= high => Ok(low..=high),
        _ => Err("expected two whole numbers with the lower first, such as 20..30"),
    }
}

/// A square board prints as a flat list, as online judges have it. Any other needs its rows marked.
fn line(board: &Board) -> String {
    let rows = board.to_string();
    if board.size().rows() == board.size().cols() { rows.replace('/', " ") } else { rows }
}
