//! The textbook searches, which can be watched one action at a time.
//!
//! One loop serves every [`Algorithm`]. They differ in the order of OPEN and in where a round is
//! cut off. `docs/search-rules.md` states the rules that decide each count. For the quickest way
//! to a shortest path, use [`solve`](crate::solve).

mod choices;
mod event;
mod expansion;
mod frontier;
pub(crate) mod inspect;
mod machine;
mod options;
pub(crate) mod replay;
mod seen;
mod tree;

pub use crate::heuristic::Heuristic;
pub use choices::{Algorithm, Duplicates, GoalTest, Order};
pub use event::{Action, Counts, Event, Outcome, Status};
pub use machine::Search;
pub use options::Options;

use crate::memory::Refused;

fn try_push<T>(list: &mut Vec<T>, item: T) -> Result<(), Refused> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}
