//! `tilepath check`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, Status, goal::read_goal, progress::Progress, source::Source};
use crate::{
    Board,
    homework::{Assignment, Mark, Marking, is_workbook},
    parse,
    read::{Content, decode},
    report::{Cell, Format, Table},
};

/// The largest sheet that is read. It is far more than any class writes, yet fits in memory.
const MAX_BYTES: usize = 100 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Rows of name, board and answer, apart by commas, semicolons or tabs [default: standard input]
    file: Option<PathBuf>,
    /// Everyone's board, so that the rows need only a name and an answer
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// A board, or standard, blank-first or spiral [default: standard]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let assignment = args.assignment()?;
    let mut marking = Marking::new(&args.text()?, assignment);
    if marking.row_count() == 0 {
        return Err(Failure::Refused("there are no rows of answers".into()));
    }
    let mut progress = Progress::new();
    while marking.advance() {
        progress.update(marking.marks().len());
    }
    progress.clear();

    let headings = ["name", "verdict", "moves", "shortest", "detail"].map(String::from);
    let table = Table::new(headings.into(), marking.marks().iter().map(row).collect());
    io::stdout().write_all(table.write(Format::Csv).as_bytes())?;
    Ok(Status::Answered)
}

fn row(mark: &Mark) -> Vec<Cell> {
    vec![
        Cell::Text(mark.name.clone()),
        Cell::Text(mark.grade().to_string()),
        mark.moves.into(),
        mark.shortest.into(),
        Cell::Text(mark.detail()),
    ]
}

impl Args {
    /// Checks the flags, so that a mistake in one is told once and not as the fault of every row.
    fn assignment(&self) -> Result<Assignment, Failure> {
        let in_start = |error| Failure::Refused(format!("in --start: {error}"));
        let reading = self.start.as_ref().map(|text| parse(text, None)).transpose();
        let reading = reading.map_err(in_start)?;
        if let Some(goal) = &self.goal {
            let size = reading.as_ref().map(|reading| reading.start.size());
            read_goal(goal, size)?;
        }
        let written_goal = reading.as_ref().and_then(|reading| reading.goal.as_ref());
        Ok(Assignment {
            goal: self.goal.clone().or(written_goal.map(Board::to_string)),
            start: reading.map(|reading| reading.start),
            ..Assignment::default()
        })
    }

    fn text(&self) -> Result<String, Failure> {
        let source = Source::new(self.file.as_deref());
        let bytes = source.read(MAX_BYTES)?;
        if bytes.len() > MAX_BYTES {
            Err(Failure::Refused(format!("{source} is over {} MB", MAX_BYTES >> 20)))
        } else if is_workbook(&bytes) {
            Err(Failure::Refused(format!("{source} is a workbook: save it as CSV first")))
        } else {
            Ok(decode(&bytes, Content::Sheet)?)
        }
    }
}
