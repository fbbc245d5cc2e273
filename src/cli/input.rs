//! The arguments that say which puzzle: a file, a goal and a size.

use std::{collections::HashSet, iter, path::PathBuf};

use crate::{
    Batch, Board, Error, MAX_TEXT_BYTES, Note, Puzzle, Reading, Size, error::Problem, parse,
    parse_goal,
};

use super::{Failure, source::Source, tell};

#[derive(clap::Args)]
pub struct Input {
    /// A start, or a start and a goal, in any common form [default: standard input]
    file: Option<PathBuf>,
    /// A board, or standard, blank-first or spiral [default: the file's goal, or standard]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// The shape of a flat list, rows first
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
}

/// One puzzle of a batch, or why its text is not one.
pub struct Entry {
    pub puzzle: Result<Puzzle, Failure>,
    /// The reader's guesses, without the kinds that an earlier entry had.
    pub notes: Vec<Note>,
}

impl Entry {
    pub fn tell_notes(&self) {
        for note in &self.notes {
            tell("note", format_args!("{note} (said once for the batch)"));
        }
    }
}

impl Input {
    /// Reads the whole input as one puzzle, and tells the reader's guesses.
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let reading = parse(self.source().read(MAX_TEXT_BYTES)?, self.size)?;
        reading.notes.iter().for_each(|note| tell("note", note));
        self.with_goal(reading.start, reading.goal)
    }

    /// Reads the input as a batch, one puzzle at a time. It fails if there is no board at all.
    pub fn batch(&self) -> Result<impl Iterator<Item = Entry> + Send, Failure> {
        let mut kinds_told = HashSet::new();
        let mut entries =
            Batch::new(self.source().open()?, self.size).map(move |item| match item {
                Ok(Reading { start, goal, mut notes, .. }) => {
                    notes.retain(|note| kinds_told.insert(note.code()));
                    Entry { puzzle: self.with_goal(start, goal), notes }
                }
                Err(error) => Entry { puzzle: Err(error.into()), notes: Vec::new() },
            });
        let first = entries.next().ok_or(Error::from(Problem::Empty))?;
        Ok(iter::once(first).chain(entries))
    }

    fn with_goal(&self, start: Board, written: Option<Board>) -> Result<Puzzle, Failure> {
        let asked = self.goal.as_ref().map(|text| parse_goal(text, start.size()));
        Ok(Puzzle::with_goal(start, asked.transpose().map_err(Failure::Goal)?, written)?)
    }

    fn source(&self) -> Source<'_> {
        Source::new(self.file.as_deref())
    }
}
