//! Runs of lines that are each a plainly written 3×3 board, as in a list that a program has made.
//!
//! The lines at the ends of a run go through the whole reader, since the text round them may change
//! their meaning. A line inside the run can be nothing but a board, so it takes the short cut.

use super::{plain, splitter::Splitter};

/// How many lines at the start of a run go through the whole reader. They may be a labelled start
/// and its goal.
const LEADING_LINES: usize = 2;

#[derive(Default)]
pub(super) struct Run {
    /// The run's last line. It is held back until the next shows whether the run goes on.
    held: Option<String>,
    length: usize,
}

impl Run {
    pub fn add_line(&mut self, line: String, splitter: &mut Splitter) {
        // A list of more cells is left out, because the text may give it a shape that is not square.
        if plain::board(&line).is_none_or(|board| board.size().cells() != 9) {
            self.end(splitter);
            return splitter.add_line(&line);
        }
        match self.held.replace(line) {
            Some(inner) if self.length > LEADING_LINES => splitter.add_plain_board(&inner),
            Some(leading) => splitter.add_line(&leading),
            None => {}
        }
        self.length += 1;
    }

    pub fn end(&mut self, splitter: &mut Splitter) {
        if let Some(line) = self.held.take() {
            splitter.add_line(&line);
        }
        self.length = 0;
    }
}
