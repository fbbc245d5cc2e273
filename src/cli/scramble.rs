//! `tilepath scramble`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
};

use crate::{Board, NamedGoal, Size, parse_goal, scramble, scramble_at_distance};

use super::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Rows first [default: the goal's size, or 3x3]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// A board, or standard, blank-first or spiral
    #[arg(long, value_name = "BOARD", default_value = "standard")]
    goal: String,
    /// The exact length of the shortest solution, for up to 10 cells
    #[arg(long, value_name = "N")]
    distance: Option<usize>,
    /// From 0 to 4294967295. A seed always gives the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// How many boards, from seed, seed + 1, and so on
    #[arg(long, value_name = "N", default_value = "1")]
    count: u32,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let goal = match (args.size, NamedGoal::from_name(&args.goal)) {
        (None, None) => args.goal.parse(),
        (size, _) => parse_goal(&args.goal, size.unwrap_or_default()),
    };
    let goal = goal.map_err(Failure::Goal)?;
    let first_seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);

    let mut output = BufWriter::new(io::stdout().lock());
    for seed in (0..args.count).map(|offset| first_seed.wrapping_add(offset)) {
        let board = match args.distance {
            Some(distance) => scramble_at_distance(&goal, distance, seed)?,
            None => scramble(&goal, seed),
        };
        writeln!(output, "{}", line(&board))?;
    }
    output.flush()?;
    Ok(Status::Answered)
}

/// A square board is a flat list, as online judges have it. Any other needs its rows marked.
fn line(board: &Board) -> String {
    let rows = board.to_string();
    if board.size().rows() == board.size().cols() { rows.replace('/', " ") } else { rows }
}
