//! The reader: sample texts, then random boards in random forms.

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod forms;
mod kinds;
mod layouts;
mod moves;
mod properties;
mod rules;
mod samples;
mod slips;
mod statements;
mod strict;
