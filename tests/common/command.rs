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
