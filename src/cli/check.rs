//! `tilepath check`.

use std::{
    cell,
    io::{self, Write},
    path::PathBuf,
};

use super::{
    Failure, Status, column_flags::ColumnFlags, goal::read_goal, progress::Progress, source::Source,
};
use crate::{
    Board,
    homework::{Assignment, Mark, is_workbook, mark_rows},
    parse,
    read::{Content, decode},
    search::Options,
    table::{Cell, csv_cell},
};

/// The largest sheet that is read. It is far more than any class writes, yet fits in memory.
const MAX_BYTES: usize = 100 << 20;

/// The last three columns compare with the key, which only `--search` gives.
const HEADINGS: [&str; 8] =
    ["name", "verdict", "moves", "shortest", "detail", "order", "expanded", "generated"];
const WIDTH_WITHOUT_KEY: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A sheet with a row for each student, separated by commas, semicolons or tabs [default:
    /// standard input]
    file: Option<PathBuf>,
    /// Everyone's board, so that the rows need only a name and an answer
    #[arg(long, value_name = "BOARD")]
    start: Option<String>,
    /// A board, or standard, blank-first or spiral [default: the sheet's goals, or standard]
    #[arg(long, value_name = "BOARD", conflicts_with = "goal_column")]
    goal: Option<String>,
    /// The search that was set, such as "astar heuristic=misplaced", to mark the order of expansion and the counts too
    #[arg(long, value_name = "NAME OPTION=VALUE …", value_parser = Options::from_spec)]
    search: Option<Options>,
    #[command(flatten)]
    columns: ColumnFlags,
    /// Begin the output with the byte-order mark that Excel needs to read it as UTF-8
    #[arg(long)]
    bom: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let assignment = args.assignment()?;
    let sheet = args.columns.sheet(&args.text()?)?;
    let columns = args.columns.find(&sheet, &assignment)?;

    let mut output = io::stdout().lock();
    if args.bom {
        output.write_all("\u{feff}".as_bytes())?;
    }
    let mut writer = csv::Writer::from_writer(output);
    let width = if args.search.is_some() { HEADINGS.len() } else { WIDTH_WITHOUT_KEY };
    writer.write_record(&HEADINGS[..width]).map_err(write_error)?;
    let marked = cell::Cell::new(0);
    let marking = mark_rows(&sheet, &columns, &assignment, |mark| {
        marked.set(marked.get() + 1);
        writer.write_record(row(&mark)[..width].iter().map(csv_cell))
    });
    Progress::new().run(marking, || marked.get()).map_err(write_error)?;
    writer.flush()?;
    Ok(Status::Answered)
}

fn row(mark: &Mark) -> [Cell; HEADINGS.len()] {
    let unchecked = mark.key_error.as_ref().map(|error| format!("not checked: {error}"));
    let check = |text: Option<String>| Cell::Text(text.or(unchecked.clone()).unwrap_or_default());
    [
        Cell::Text(mark.name.clone()),
        Cell::Text(mark.grade().to_string()),
        mark.moves.into(),
        mark.shortest.into(),
        Cell::Text(mark.detail()),
        check(mark.order.as_ref().map(ToString::to_string)),
        check(mark.expanded.as_ref().map(ToString::to_string)),
        check(mark.generated.as_ref().map(ToString::to_string)),
    ]
}

/// The csv crate's own conversion hides the kind of the error, and a closed pipe is no failure.
fn write_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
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
            goal_overrules: self.goal.is_some(),
            start: reading.map(|reading| reading.start),
            search: self.search.clone(),
            problems: Vec::new(),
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
