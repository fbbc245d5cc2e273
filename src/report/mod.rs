//! What a lab report asks for: searches side by side, as a table to hand in.

pub(crate) mod audit;
mod comparison;
pub(crate) mod parity;
pub(crate) mod plan;
mod referee;
pub(crate) mod series;
mod table;

pub use comparison::compare;
pub use table::{Format, Table};
