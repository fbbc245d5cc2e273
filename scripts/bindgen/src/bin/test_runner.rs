//! Runs the bindings' tests in a browser. This is `wasm-bindgen-test-runner`, built here so that
//! this folder's lock file pins it, and without the TLS that a local browser does not need.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    Ok(wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(env::args_os())?)
}
