//! `tilepath explain`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, Status, source::Source};
use crate::{
    Puzzle, Size,
    error::Problem,
    explain::{Cause, Diagnosis, MAX_TRACE_BYTES, Symptom, Trace, WrongStep, explain},
    job::finish,
    parse_goal,
    read::{Content, decode},
    search::{Algorithm, Heuristic, Options, Priority},
};

#[derive(clap::Args)]
pub struct Args {
    /// The boards that your program expanded, in order, the start first [default: standard input]
    file: Option<PathBuf>,
    /// A board, or standard, blank-first or spiral [default: the file's goal, or standard]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// The shape of a flat list, rows first
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// The search that your program runs
    #[arg(long, value_name = "NAME", default_value = "astar")]
    algorithm: Algorithm,
    /// Its heuristic: a name or a formula [default: manhattan, if the search has one]
    #[arg(long, value_name = "FORMULA")]
    heuristic: Option<Heuristic>,
    /// Print { verdict, step, cause, message }
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    message: String,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let bytes = Source::new(args.file.as_deref()).read(MAX_TRACE_BYTES)?;
    if bytes.len() > MAX_TRACE_BYTES {
        return Err(Failure::Input(Problem::TraceTooLong.into()));
    }
    let text = decode(&bytes, Content::Boards)?;
    let trace = finish(Trace::read(&text, args.size, drop))?;
    let asked = args.goal.as_ref().map(|text| parse_goal(text, trace.start().size()));
    let asked = asked.transpose().map_err(Failure::Goal)?;
    let puzzle = Puzzle::with_goal(trace.start().clone(), asked, trace.goal.clone())?;
    let mut options = Options::default().algorithm(args.algorithm);
    if let Some(heuristic) = &args.heuristic {
        options = options.heuristic(heuristic.clone());
    }
    let diagnosis = finish(explain(&trace, &puzzle, &options, drop))?;

    let mistake = diagnosis.mistake.as_ref();
    let answer = Answer {
        verdict: if mistake.is_some() { "wrong" } else { "correct" },
        step: mistake.map(|(wrong, _)| wrong.step),
        cause: mistake.map(|(_, cause)| cause.into()),
        message: args.sentences(&diagnosis).join(" "),
    };
    let line = match args.json {
        true => serde_json::to_string(&answer).expect("the answer is plain data"),
        false => format!("{}: {}", answer.verdict, answer.message),
    };
    // A reader that has gone away must not turn a wrong trace's status into 0.
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if mistake.is_some() { Status::Inconclusive } else { Status::Answered }),
    }
}

impl Args {
    fn sentences(&self, diagnosis: &Diagnosis) -> Vec<String> {
        let Diagnosis { steps, repeats, checks_order, checks_h, .. } = *diagnosis;
        let (algorithm, heuristic) = (self.algorithm, self.heuristic.clone().unwrap_or_default());
        let mut sentences = match &diagnosis.mistake {
            Some((wrong, cause)) => vec![describe(wrong, &heuristic), advise(cause)],
            None if checks_order => {
                vec![format!("Each board is one that {algorithm} may take next.")]
            }
            None => vec!["Each board follows from an earlier one.".into()],
        };
        if !checks_order {
            sentences.push(format!("For {algorithm} the order is not checked: only the successors are, and any printed h."));
        }
        if repeats > 0 && checks_order && diagnosis.mistake.is_none() {
            sentences.push(format!("Boards expanded again: {repeats}."));
        }
        let with_h = match algorithm.uses_heuristic() || checks_h {
            true => format!(" with {heuristic}"),
            false => String::new(),
        };
        let (goal, s) = (diagnosis.goal.short_text(), if steps == 1 { "" } else { "s" });
        sentences
            .push(format!("Read {steps} board{s}, as {algorithm}{with_h} to the goal {goal}."));
        if !diagnosis.is_solvable {
            sentences.push("The first board cannot reach that goal.".into());
        }
        sentences
    }
}

/// What is wrong at the first wrong step.
fn describe(wrong: &WrongStep, heuristic: &Heuristic) -> String {
    let WrongStep { step, line, board, printed, symptom, better } = wrong;
    let shown = format!("{} {printed}", board.short_text());
    let symptom = match symptom {
        Symptom::NoSuccessor => "No move leads to it from an earlier board.".into(),
        Symptom::WrongH { printed, right, fits_previous } => {
            let hint =
                " If it is the h of the board before, print it on that board's line or above it.";
            let hint = if *fits_previous { hint } else { "" };
            format!("Your h is {printed} here, and {heuristic} gives {right}.{hint}")
        }
        Symptom::NotLeast { priority, taken, least } => {
            let cost = match priority {
                Priority::G => 'g',
                Priority::H => 'h',
                Priority::F => 'f',
            };
            format!("It has {cost} = {taken}, but a board with {cost} = {least} was waiting.")
        }
    };
    let next = better.as_ref().map(|it| format!(" {} should have come next.", it.short_text()));
    format!(
        "Step {step}, on line {line}, is {}. {symptom}{}",
        shown.trim_end(),
        next.unwrap_or_default()
    )
}

fn advise(cause: &Cause) -> String {
    match cause {
        Cause::WrapsRow => "Your blank seems to step between the end of one row and the start of the next.".into(),
        Cause::NotASuccessor => "Check your moves, that each successor is a copy, and that every expanded board is printed.".into(),
        Cause::CountsBlank => "You seem to count the blank.".into(),
        Cause::IgnoresG => "You seem to take the least h, and leave out g.".into(),
        Cause::IgnoresH => "You seem to take the least g, and leave out h.".into(),
        Cause::OtherGoal { goal } => format!("You seem to measure h to the goal {0}. If you mean to, give --goal {0}.", goal.name()),
        Cause::OtherHeuristic { heuristic } => format!("Your h seems to be {heuristic}. If you mean that, give --heuristic {heuristic}."),
        Cause::WrongH => "Work out this board's h by hand, tile by tile.".into(),
        Cause::NotLeast => "Check the order of your queue, and that each successor joins it.".into(),
    }
}
