//! The bindings: the only code that knows JavaScript.

mod args;
mod coach;
mod error;
mod js;
mod read;
mod report;
mod search;
mod solve;
