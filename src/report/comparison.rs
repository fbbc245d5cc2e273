//! Several searches on one puzzle, as a table in English.

use std::time::Duration;

use strum::VariantArray;

use super::{
    Cell, Table,
    columns::Column,
    names::{rules_text, search_name},
    plan::{Plan, STANDARD_SEARCHES, limited},
    series::{Series, Timing},
};
use crate::{Error, Puzzle, search::Options};

/// Runs the ten standard searches on a puzzle, and gives the table of their paths and counts.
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
    let rows = rows(puzzle, &[], Column::VARIANTS, Timing::Repeated, clock);
    table(Column::VARIANTS, rows.expect("the standard searches suit every goal"))
}

/// Runs `searches` on a puzzle, or the standard ones if there are none, and gives a row for each.
pub(crate) fn rows(
    puzzle: &Puzzle,
    searches: &[Options],
    columns: &[Column],
    timing: Timing,
    clock: impl Fn() -> Duration,
) -> Result<Vec<Vec<Cell>>, Error> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let (mut named, mut planned) = (searches.to_vec(), searches.to_vec());
    if searches.is_empty() {
        named = STANDARD_SEARCHES.map(Options::from_spec).into_iter().collect::<Result<_, _>>()?;
        planned = named.iter().map(|search| limited(search, goal.size())).collect();
    }
    let series = Series::new(puzzle.clone(), Plan::List(planned), timing);
    let runs = series.finish(&|| clock().as_secs_f64() * 1000.0)?;
    let row = |(options, run)| {
        let cell = |column: &Column| match column {
            Column::Search => Cell::Text(search_name(options)),
            Column::Rules => Cell::Text(rules_text(options)),
            Column::Start => Cell::Board(start.clone()),
            Column::Goal => Cell::Board(goal.clone()),
            _ => column.cell(run),
        };
        columns.iter().map(cell).collect()
    };
    Ok(named.iter().zip(&runs).map(row).collect())
}

/// These rows under their columns' headings.
pub(crate) fn table(columns: &[Column], rows: Vec<Vec<Cell>>) -> Table {
    Table::new(columns.iter().map(|column| <&str>::from(column).into()).collect(), rows)
}
