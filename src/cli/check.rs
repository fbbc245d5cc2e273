//! `tilepath check`.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::PathBuf,
};

use super::{Failure, Status, goal::read_goal, progress::Progress, tell};
use crate::{
    Board,
    homework::{Assignment, Mark, Marking, is_workbook},
    parse,
    read::decode,
    report::{Cell, Format, Table},
};

/// Far more than any class writes, and little enough to hold in memory.
const MAX_BYTES: u64 = 100 << 20;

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
    /// A mistake in a flag is told once, here, and not as the fault of every row.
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
        let path = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        if path.is_none() && io::stdin().is_terminal() {
            tell("note", "type or paste the rows, then end the input (Ctrl-D)");
        }
        let mut bytes = Vec::new();
        let read = match path {
            Some(path) => File::open(path).and_then(|f| f.take(MAX_BYTES).read_to_end(&mut bytes)),
            None => io::stdin().take(MAX_BYTES).read_to_end(&mut bytes),
        };
        match read {
            Err(source) => Err(Failure::Read { name, source }),
            Ok(length) if length as u64 == MAX_BYTES => {
                Err(Failure::Refused(format!("{name} is over {} MB", MAX_BYTES >> 20)))
            }
            Ok(_) if is_workbook(&bytes) => {
                Err(Failure::Refused(format!("{name} is a workbook: save it as CSV first")))
            }
            Ok(_) => Ok(decode(&bytes)),
        }
    }
}
