//! A fair board for each student, its key, and the marking of their answers.
//!
//! To set homework, `set` takes boards from `source` until it has enough whose `key` shows the
//! right amount of work. To mark it, `spreadsheet` finds the rows and `marking` gives each a `mark`.

mod key;
mod set;
mod source;
mod suggestion;
mod walk;

mod mark;
mod marking;
mod records;
mod spreadsheet;

pub(crate) use mark::{Grade, Mark};
pub(crate) use marking::{Assignment, Marking};
pub(crate) use set::{Exercise, Recipe, SetMaker, Shortfall};
pub(crate) use spreadsheet::is_workbook;
pub(crate) use suggestion::{sample_size, suggested_range};
