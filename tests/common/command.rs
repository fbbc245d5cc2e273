//! Runs the command line as a user runs it.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The arguments are parted by spaces. Inside one argument, write a tab in place of a space.
pub fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilepath"));
    command.args(args.split(' ')).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn tilepath(args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(args);
    // A command that refuses its arguments may never read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// The output, or the message of a run that exits with 2.
pub fn output(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let run = tilepath(args, input);
    assert!([0, 2].contains(&run.status), "{args}: {}", run.stderr);
    if run.status == 0 { Ok(run.stdout) } else { Err(run.stderr) }
}
