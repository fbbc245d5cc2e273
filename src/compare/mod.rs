//! Searches side by side: a list of searches, run on a set of boards.
//!
//! A [`Plan`] lists the searches, and [`Boards`] the puzzles. [`compare`] gives a [`Row`] for each
//! pair, and `means` sums up each search's rows. All of it is numbers: the page and the command
//! line make their own tables, in their own words.

pub(crate) mod bounds;
#[cfg(any(test, feature = "js-tools"))]
pub(crate) mod experiments;
pub(crate) mod means;
pub(crate) mod plan;
pub(crate) mod run;
#[cfg(test)]
mod tests;

use self::{
    bounds::LengthBounds,
    plan::{Boards, Plan},
    run::{Row, Stopwatch, run},
};
use crate::{job::pause, search::Status};

/// On more boards than this, a quick search is not repeated to time it. That would take long, and
/// the mean evens out the clock's error anyway.
const FEW_BOARDS: usize = 10;

/// Runs each search on each board, and reports each row as it is finished.
///
/// `now` reads a clock, in milliseconds. A search that reaches its node limit on a sample skips the
/// rest of that sample, since each further board would cost as much and the mean is already lost.
pub(crate) async fn compare(
    boards: &Boards,
    plan: &Plan,
    now: &dyn Fn() -> f64,
    mut report: impl FnMut(&Row),
) -> Vec<Row> {
    let is_sample = boards.depth.is_some();
    let stopwatch = Stopwatch { now, repeats: !is_sample && boards.puzzles.len() <= FEW_BOARDS };
    let (mut rows, mut given_up) = (Vec::new(), Vec::new());
    for (board, puzzle) in boards.puzzles.iter().enumerate() {
        let (mut bounds, mut ended) = (LengthBounds::new(puzzle), Vec::new());
        for (search, options) in plan.searches_for(puzzle.goal().size()).enumerate() {
            if given_up.contains(&search) || plan.has_gone_far_enough(boards, search, &ended) {
                continue;
            }
            let run = run(puzzle, &options, &mut bounds, stopwatch).await;
            let status = run.as_ref().ok().map(|run| run.outcome.status);
            if is_sample && matches!(status, Some(Status::Limit | Status::OutOfMemory)) {
                given_up.push(search);
            }
            ended.extend(status);
            let row = Row { board, search, rules: options.rules(), run };
            report(&row);
            rows.push(row);
            pause().await;
        }
    }
    rows
}
