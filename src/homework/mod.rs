//! A fair board for each student, its key, and the marking of their answers.
//!
//! To set homework, `set` takes boards from `source` until it has enough whose `key` shows the
//! amount of work that the `recipe` asks for.
//!
//! To mark it, `sheet` finds the header and the rows, `guess` finds which of the `columns` has each
//! role, and `marking` gives each row a `mark` by the `assignment`, with `checks` against the key.

mod key;
mod recipe;
mod set;
mod source;
mod suggestion;
mod walk;

mod assignment;
mod cell;
mod checks;
mod columns;
mod guess;
mod heading;
mod mark;
mod marking;
mod records;
mod sample;
mod sheet;

pub(crate) use assignment::Assignment;
pub(crate) use columns::{Choice, Role};
pub(crate) use guess::find_columns;
pub(crate) use mark::Mark;
pub(crate) use marking::mark_rows;
pub(crate) use recipe::{Recipe, Shortfall};
pub(crate) use set::SetMaker;
pub(crate) use sheet::{Sheet, is_workbook};
#[cfg(feature = "cli")]
pub(crate) use {columns::Columns, sheet::same_heading};
#[cfg(feature = "js-tools")]
pub(crate) use {mark::Grade, set::Exercise, suggestion::suggest_range};
