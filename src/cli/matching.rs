//! `tilepath match`.

use std::io::{self, BufWriter, Write};

use super::{Failure, Status, input::Input, search_flags::SearchFlags, tell};
use crate::{
    explain::{MatchReport, Setting, match_count},
    job::finish,
    search::Counts,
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
        tell("no match", unsolvable);
        return Ok(Status::Inconclusive);
    }
    let MatchReport { matches, held, usual } =
        finish(match_count(&puzzle, options, args.count, drop))?;

    let mut output = BufWriter::new(io::stdout().lock());
    for found in &matches {
        let bug = found.settings.iter().find(|setting| setting.is_bug);
        // A heuristic with the bug takes the place of the one that was given.
        let given = held.iter().filter(|it| options.is_given(it.option));
        let given = given.map(|it| bug.filter(|bug| bug.option == it.option).unwrap_or(it));
        let chosen = found.settings.iter().filter(|it| !options.is_given(it.option));
        let remark = if bug.is_some() { "\ta bug: h counts the blank" } else { "" };
        writeln!(output, "{}\t{}{remark}", flags(given.chain(chosen)), found.counting)?;
    }
    output.flush()?;

    if matches.is_empty() {
        tell(
            "no match",
            "that does not make the count wrong: your program may break ties, or limit its search, in a way that was not tried",
        );
    }
    if let Some(Counts { expanded, generated, .. }) = usual {
        let counts = format!("expands {expanded} nodes, and generates {generated}");
        tell("note", format_args!("with the other options at their defaults, the search {counts}"));
    }
    let goal = puzzle.goal().short_text();
    tell("note", format_args!("held fixed: the goal {goal}, and {}", flags(&held)));
    tell(
        "note",
        "a count proves nothing, since a program with a bug often matches by chance. Print each board as it is expanded, and give that to `tilepath explain`",
    );
    Ok(if matches.is_empty() { Status::Inconclusive } else { Status::Answered })
}

/// The flags as a shell takes them, with a formula in quotes.
fn flags<'a>(settings: impl IntoIterator<Item = &'a Setting>) -> String {
    let flag = |Setting { option, value, .. }: &Setting| {
        let quote = if value.contains([' ', '(', '*']) { "\"" } else { "" };
        format!("--{} {quote}{value}{quote}", option.flag())
    };
    Vec::from_iter(settings.into_iter().map(flag)).join(" ")
}
