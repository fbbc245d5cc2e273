//! `tilepath distances`.

use std::io::{self, Write};

use super::{Failure, Status, goal::Goal};
use crate::{distances::Distances, job::finish};

pub fn run(goal: &Goal) -> Result<Status, Failure> {
    let mut output = io::stdout().lock();
    for lines in finish(Distances::build(&goal.board()?))?.csv() {
        output.write_all(lines.as_bytes())?;
    }
    Ok(Status::Answered)
}
