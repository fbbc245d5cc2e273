//! `tilepath distances`.

use std::io::{self, Write};

use super::{Failure, Status, goal::Goal};
use crate::report::distances_csv;

pub fn run(goal: &Goal) -> Result<Status, Failure> {
    let mut output = io::stdout().lock();
    for lines in distances_csv(&goal.board()?)? {
        output.write_all(lines.as_bytes())?;
    }
    Ok(Status::Answered)
}
