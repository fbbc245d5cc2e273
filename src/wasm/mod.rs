//! The bindings: the only code that knows JavaScript.
//!
//! Results are Rust types, from which tsify generates TypeScript's. Arguments are checked by hand,
//! in `args` and `options`, because their errors are part of the API.

#![allow(private_interfaces, reason = "bindings must be `pub`, but only JavaScript can reach them")]

mod args;
mod error;
mod js;
mod options;

mod coach;
mod read;
mod rules;
mod solve;

// The lab's bindings, which the game's own script does without.
#[cfg(not(feature = "game-only"))]
mod audit;
#[cfg(not(feature = "game-only"))]
mod heuristic;
#[cfg(not(feature = "game-only"))]
mod homework;
#[cfg(not(feature = "game-only"))]
mod matching;
#[cfg(not(feature = "game-only"))]
mod replay;
#[cfg(not(feature = "game-only"))]
mod report;
#[cfg(not(feature = "game-only"))]
mod search;

#[cfg(test)]
mod tests;

pub(crate) use read::decode_gbk;
use wasm_bindgen::prelude::wasm_bindgen;

/// Sends the message of any panic to the console.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
