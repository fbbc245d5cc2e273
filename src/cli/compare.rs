//! `tilepath compare`.

use crate::{Failure, Status, input::Input};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.input.puzzle()?;
    Ok(Status::Answered)
}
