//! The bindings: the only code that knows JavaScript.
//!
//! Results are Rust types, from which tsify generates TypeScript's. Arguments are checked by hand,
//! in `args` and `options`, because their errors are part of the API. The `js-` features of
//! Cargo.toml choose which bindings a wasm file holds.

#![allow(private_interfaces, reason = "bindings must be `pub`, but only JavaScript can reach them")]

mod error;
mod js;

#[cfg(feature = "js-game")]
mod args;
#[cfg(feature = "js-game")]
mod coach;
#[cfg(feature = "js-game")]
mod job;
#[cfg(feature = "js-game")]
mod options;
#[cfg(feature = "js-game")]
mod read;
#[cfg(feature = "js-game")]
mod rules;
#[cfg(feature = "js-game")]
mod solve;
#[cfg(feature = "js-game")]
mod value;

#[cfg(feature = "js-lab")]
mod audit;
#[cfg(feature = "js-lab")]
mod heuristic;
#[cfg(feature = "js-lab")]
mod practice;
#[cfg(feature = "js-lab")]
mod replay;
#[cfg(feature = "js-lab")]
mod search;
#[cfg(feature = "js-lab")]
mod stages;

#[cfg(feature = "js-tools")]
mod compare;
#[cfg(feature = "js-tools")]
mod distances;
#[cfg(feature = "js-tools")]
mod explain;
#[cfg(feature = "js-tools")]
mod homework;
#[cfg(feature = "js-tools")]
mod matching;
#[cfg(feature = "js-tools")]
mod table;

#[cfg(feature = "js-decode")]
mod decode;

#[cfg(all(test, target_arch = "wasm32", feature = "js-game"))]
mod tests;

use wasm_bindgen::prelude::wasm_bindgen;

/// Sends the message of any panic to the console.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
