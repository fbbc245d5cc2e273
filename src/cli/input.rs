//! The arguments that say which puzzle: a file, a goal and a size.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::PathBuf,
};

use crate::{Board, MAX_TEXT_BYTES, NamedGoal, Puzzle, Size, parse, parse_goal};

use super::{Failure, tell};

#[derive(clap::Args)]
pub struct Input {
    /// A start, or a start and a goal, in any common form [default: standard input]
    file: Option<PathBuf>,
    /// A board, or standard, blank-first or spiral [default: the file's goal, or standard]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// The shape of a flat list, rows first
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
}

impl Input {
    pub fn open(&self) -> Result<Box<dyn BufRead>, Failure> {
        let mut reader: Box<dyn BufRead> = match self.path() {
            Some(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|e| self.unreadable(e))?))
            }
            None => {
                if io::stdin().is_terminal() {
                    tell("note", "type or paste a board, then end the input (Ctrl-D)");
                }
                Box::new(io::stdin().lock())
            }
        };
        // A folder opens, and fails only when it is read.
        reader.fill_buf().map_err(|error| self.unreadable(error))?;
        Ok(reader)
    }

    /// Reads the whole input as one puzzle, and tells the reader's guesses.
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        // One byte over the limit is enough for the reader to refuse it.
        let mut limited = self.open()?.take(MAX_TEXT_BYTES as u64 + 1);
        let mut bytes = Vec::new();
        limited.read_to_end(&mut bytes).map_err(|error| self.unreadable(error))?;
        let reading = parse(bytes, self.size)?;
        reading.notes.iter().for_each(|note| tell("note", note));
        self.with_goal(reading.start, reading.goal)
    }

    /// The goal is `--goal`, or else the one `written` beside the start, or else the standard one.
    pub fn with_goal(&self, start: Board, written: Option<Board>) -> Result<Puzzle, Failure> {
        let goal = match (&self.goal, written) {
            (Some(text), _) => parse_goal(text, start.size()).map_err(Failure::Goal)?,
            (None, Some(goal)) => goal,
            (None, None) => NamedGoal::Standard.board(start.size()),
        };
        Ok(Puzzle::new(start, goal)?)
    }

    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    fn unreadable(&self, source: io::Error) -> Failure {
        let name = self.path().map_or("standard input".into(), |path| path.display().to_string());
        Failure::Read { name, source }
    }
}
