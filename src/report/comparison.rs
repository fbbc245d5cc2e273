//! The standard comparison, with English headings.

use std::{task::Poll, time::Duration};

use super::{
    plan::Plan,
    series::{Row, Series},
    table::Table,
};
use crate::{
    Puzzle,
    search::{Algorithm, Counts, Options, Status},
};

const HEADINGS: [&str; 15] = [
    "Search",
    "Rules",
    "Start",
    "Goal",
    "Result",
    "Moves",
    "Operators",
    "Generated",
    "Expanded",
    "OPEN",
    "CLOSED",
    "Peak OPEN",
    "Max depth",
    "Time (ms)",
    "Shortest",
];

/// Runs every textbook algorithm on a puzzle, and gives the table of their paths and counts.
///
/// `clock` gives the time since any fixed moment. On boards of over 10 cells the searches have a
/// lower node limit, and a path that cannot be judged in a few seconds is marked `not proven`.
///
/// ```
/// use std::time::Instant;
/// use tilepath::{NamedGoal, Puzzle, report::{Format, compare}};
///
/// let puzzle = Puzzle::named("283164705".parse()?, NamedGoal::Spiral);
/// let began = Instant::now();
/// let markdown = compare(&puzzle, || began.elapsed()).write(Format::Markdown);
/// assert!(markdown.contains("| 283164705 | 123804765 | solved | 5 | UULDR | 45 |"));
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn compare(puzzle: &Puzzle, clock: impl Fn() -> Duration) -> Table {
    let mut series = Series::new(puzzle.clone(), Plan::Standard, Options::default());
    let mut text = HEADINGS.join("\t") + "\n";
    loop {
        let polled = series.poll(&|| clock().as_secs_f64() * 1000.0);
        match polled.expect("the standard searches suit every goal") {
            Poll::Ready(Some(row)) => text += &(cells(puzzle, row).join("\t") + "\n"),
            Poll::Ready(None) => return Table { text },
            Poll::Pending => {}
        }
    }
}

fn cells(puzzle: &Puzzle, Row { options, outcome, milliseconds, shortest }: Row) -> Vec<String> {
    let Counts { generated, expanded, open, closed, peak_open, max_depth, .. } = outcome.counts;
    let result = if outcome.status == Status::Limit { "node limit" } else { outcome.status.name() };
    let verdict = match shortest {
        Some(true) => "yes",
        Some(false) => "no",
        None if outcome.status == Status::Solved => "not proven",
        None => "",
    };
    let mut cells = vec![
        name(&options),
        rules(&options),
        puzzle.start().to_string(),
        puzzle.goal().to_string(),
        result.into(),
        outcome.moves.as_ref().map_or(String::new(), |moves| moves.len().to_string()),
        outcome.moves.unwrap_or_default().to_string(),
    ];
    cells.extend([generated, expanded, open, closed, peak_open, max_depth].map(|n| n.to_string()));
    cells.extend([format!("{milliseconds:.3}"), verdict.into()]);
    cells
}

fn name(options: &Options) -> String {
    let heuristic = &options.heuristic;
    match options.algorithm {
        Algorithm::Bfs => "Breadth-first".into(),
        Algorithm::Dfs => match options.depth_limit {
            Some(limit) => format!("Depth-first (limit {limit})"),
            None => "Depth-first".into(),
        },
        Algorithm::Iddfs => "Iterative deepening".into(),
        Algorithm::Bidirectional => "Bidirectional".into(),
        Algorithm::Greedy => format!("Greedy ({heuristic})"),
        Algorithm::AStar if options.weight == 0.0 => "Uniform-cost".into(),
        Algorithm::AStar => format!("A* ({heuristic})"),
        Algorithm::IdaStar => format!("IDA* ({heuristic})"),
        other => other.to_string(),
    }
}

/// The move order, the goal test and the duplicates that are discarded.
fn rules(options: &Options) -> String {
    format!(
        "{}, {}, {}",
        options.order,
        options.goal_test_in_force(),
        options.duplicates_in_force()
    )
}
