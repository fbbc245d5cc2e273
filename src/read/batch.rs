//! Any number of boards from a stream, in constant memory.

use std::io::{BufRead, ErrorKind};

use super::{board::Sizes, extent::Starved, finder::Finder, lines::Lines, note::Note};
use crate::{Board, Error, Size, error::Problem};

/// The boards of a stream, one a line or grid after grid, with or without a leading count.
///
/// A bad board is one `Err`, which has its line, and the rest go on. A board on one line is given
/// as soon as that line has been read. If the stream itself fails, that is the last item.
///
/// ```
/// let text = "3\n130425786\n130425788\n1 2 3/4 5 6/7 0 8\n";
/// let boards: Vec<_> = tilepath::Batch::new(text.as_bytes(), None).collect();
/// assert!(boards[0].is_ok() && boards[2].is_ok());
/// assert_eq!(boards[1].as_ref().unwrap_err().line(), Some(3));
/// ```
pub struct Batch<R> {
    input: R,
    finder: Finder<true>,
    failure: Option<Error>,
}

impl<R: BufRead> Batch<R> {
    /// With a `size`, every board must have it, and flat lists take their shape from it.
    pub fn new(input: R, size: Option<Size>) -> Self {
        let finder = Finder::new(Lines::default(), Sizes { required: size, likely: None });
        Self { input, finder, failure: None }
    }

    /// The guesses behind the last item.
    pub fn notes(&self) -> &[Note] {
        &self.finder.notes
    }

    fn feed(&mut self) {
        // A slice offers the whole of itself at once.
        const MAX_PIECE: usize = 1 << 16;
        match self.input.fill_buf() {
            Ok(buffer) => {
                let length = buffer.len().min(MAX_PIECE);
                self.finder.lines.feed(&buffer[..length]);
                self.input.consume(length);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                self.failure = Some(Problem::Unreadable { cause: error.to_string() }.into());
                self.finder.lines.feed(&[]);
            }
        }
    }
}

impl<R: BufRead> Iterator for Batch<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.finder.notes.clear();
        loop {
            match self.finder.next() {
                Ok(Some(found)) => return Some(found.map(|found| found.board)),
                Ok(None) => return self.failure.take().map(Err),
                Err(Starved) => self.feed(),
            }
        }
    }
}
