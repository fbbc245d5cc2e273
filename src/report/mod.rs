//! What a lab report asks for: searches side by side, as a table to hand in.

// A `plan` says which searches to run, and a `series` runs and times them. `columns` turns each
// run into cells, and `comparison` gathers those into a `table`.

pub(crate) mod bounds;
pub(crate) mod columns;
pub(crate) mod comparison;
mod distances;
mod latex;
pub(crate) mod many_boards;
pub(crate) mod matching;
#[cfg(feature = "cli")]
pub(crate) mod means;
mod names;
pub(crate) mod parity;
pub(crate) mod plan;
pub(crate) mod series;
mod table;

pub use comparison::compare;
pub(crate) use distances::distances_csv;
pub(crate) use table::{Cell, csv_cell};
pub use table::{Format, Table};
