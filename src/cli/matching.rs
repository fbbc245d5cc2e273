//! `tilepath match`.

use std::io::{self, BufWriter, Write};

use super::{Failure, Status, input::Input, search_flags::SearchFlags, tell};
use crate::{
    explain::{CountRange, DETAILS, MatchReport, match_count},
    job::finish,
    search::OptionName,
};

#[derive(clap::Args)]
#[command(mut_arg("algorithm", |arg| arg.required(true).help("The search that your program runs")))]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The number of nodes that your program printed
    #[arg(long, value_name = "N")]
    count: usize,
    #[command(flatten)]
    flags: SearchFlags,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let SearchFlags(options) = &args.flags;
    let puzzle = args.input.puzzle()?;
    if let Err(unsolvable) = puzzle.check() {
        tell("note", unsolvable);
    }
    let details = [&[OptionName::Heuristic][..], &DETAILS].concat();
    let MatchReport { matches, range } =
        finish(match_count(&puzzle, options, &details, args.count, drop))?;

    let mut output = BufWriter::new(io::stdout().lock());
    let flag = |option: OptionName, value: &str| format!("--{} {value}", option.flag());
    let given = OptionName::ALL.iter().filter(|&&option| options.is_given(option));
    let fixed =
        given.filter_map(|&option| Some(flag(option, &options.rules().get(option)?.to_string())));
    for found in &matches {
        let chosen = found.settings.iter().map(|setting| flag(setting.option, &setting.value));
        let flags: Vec<String> = fixed.clone().chain(chosen).collect();
        writeln!(output, "{}\t{}", flags.join(" "), found.counting)?;
    }
    output.flush()?;
    if matches.is_empty() {
        tell("no match", range.map_or("no search ended within its limits".into(), describe));
        return Ok(Status::Inconclusive);
    }
    Ok(Status::Answered)
}

fn describe(CountRange { expanded, generated, is_open_ended, has_number }: CountRange) -> String {
    let more = if is_open_ended { " or more" } else { "" };
    let [expanded, generated] =
        [expanded, generated].map(|[low, high]| format!("{low} to {high}{more}"));
    let place = if has_number { "within" } else { "outside" };
    format!(
        "the settings tried have expanded {expanded}, and generated {generated}; your count is {place} that"
    )
}
