//! Where a command's text comes from: a file, or standard input.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use super::{Failure, tell};

/// A file's path, or `None` for standard input. It prints as the name that messages give it.
pub struct Source<'a>(Option<&'a Path>);

impl<'a> Source<'a> {
    /// As in most commands, the file `-` is standard input.
    pub fn new(file: Option<&'a Path>) -> Self {
        Self(file.filter(|path| path.as_os_str() != "-"))
    }

    pub fn open(&self) -> Result<Box<dyn BufRead + Send>, Failure> {
        let mut reader: Box<dyn BufRead + Send> = match self.0 {
            Some(path) => {
                let file = File::open(path).map_err(|error| self.unreadable(error))?;
                Box::new(BufReader::new(file))
            }
            None => {
                if io::stdin().is_terminal() {
                    let keys = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                    tell("note", format!("type or paste the input, then end it with {keys}"));
                }
                Box::new(BufReader::new(io::stdin()))
            }
        };
        // A folder opens, and fails only when it is read.
        reader.fill_buf().map_err(|error| self.unreadable(error))?;
        Ok(reader)
    }

    /// Reads at most `limit + 1` bytes, so that the caller can tell an input that is over the
    /// limit.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>, Failure> {
        let (mut limited, mut bytes) = (self.open()?.take(limit as u64 + 1), Vec::new());
        limited.read_to_end(&mut bytes).map_err(|error| self.unreadable(error))?;
        Ok(bytes)
    }

    fn unreadable(&self, source: io::Error) -> Failure {
        Failure::Read { name: self.to_string(), source }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}
