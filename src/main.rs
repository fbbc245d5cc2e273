//! The `tilepath` command. Its code is in `src/cli/`.

fn main() -> std::process::ExitCode {
    tilepath::cli::main()
}
