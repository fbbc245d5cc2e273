//! The table of a comparison. The page and the command line both get it from here.

use std::{collections::HashMap, time::Duration};

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{
    Cell, Table,
    names::{rules_text, search_name},
    plan::{Plan, STANDARD_SEARCHES, limited},
    run::{Ending, Run},
    series::{Series, Timing},
    table::checked_board,
};
use crate::{Board, Error, Puzzle, search::Options};

/// The columns in order, with their English headings. Scripts read these by position, so another
/// column goes last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, Deserialize, Tsify,
)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Column {
    Search,
    Rules,
    Start,
    Goal,
    Result,
    Moves,
    Operators,
    Generated,
    Expanded,
    #[strum(serialize = "OPEN")]
    Open,
    #[strum(serialize = "CLOSED")]
    Closed,
    #[strum(serialize = "Peak OPEN")]
    PeakOpen,
    #[strum(serialize = "Max depth")]
    MaxDepth,
    #[strum(serialize = "Time (ms)")]
    Time,
    Shortest,
    Discarded,
    #[strum(serialize = "Branching factor")]
    BranchingFactor,
}

/// What the Result and Shortest columns can say, with its English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phrase {
    Solved,
    Cutoff,
    #[strum(serialize = "node limit")]
    Limit,
    Stuck,
    Unsolvable,
    #[strum(serialize = "not run")]
    NotRun,
    Yes,
    No,
    #[strum(serialize = "not proven")]
    Unproven,
}

/// The page's translation of a table. Whatever is missing stays in English.
#[derive(Debug, Default, Deserialize, Tsify)]
#[tsify(hashmap_as_object)]
pub(crate) struct Translation {
    columns: HashMap<Column, String>,
    phrases: HashMap<Phrase, String>,
}

/// One search on one puzzle.
#[derive(Debug, Deserialize, Tsify)]
pub(crate) struct ComparisonRow {
    /// The search's name and rules, in the reader's language.
    search: String,
    rules: String,
    #[serde(deserialize_with = "checked_board")]
    start: Board,
    #[serde(deserialize_with = "checked_board")]
    goal: Board,
    /// Absent if the search was stopped, or cannot run on this puzzle.
    #[tsify(optional)]
    run: Option<Run>,
}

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
    let rows = run_searches(puzzle, &[], Timing::Repeated, clock);
    let rows = rows.expect("the standard searches suit every goal");
    table(&rows, Column::VARIANTS, &Translation::default())
}

/// Runs `searches` on a puzzle, or the standard ones if there are none.
pub(crate) fn run_searches(
    puzzle: &Puzzle,
    searches: &[Options],
    timing: Timing,
    clock: impl Fn() -> Duration,
) -> Result<Vec<ComparisonRow>, Error> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let (mut named, mut planned) = (searches.to_vec(), searches.to_vec());
    if searches.is_empty() {
        named = STANDARD_SEARCHES.map(Options::from_spec).into_iter().collect::<Result<_, _>>()?;
        planned = named.iter().map(|search| limited(search, goal.size())).collect();
    }
    let series = Series::new(puzzle.clone(), Plan::List(planned), timing);
    let runs = series.finish(&|| clock().as_secs_f64() * 1000.0)?;
    let row = |(options, (_, run))| ComparisonRow {
        search: search_name(options),
        rules: rules_text(options),
        start: start.clone(),
        goal: goal.clone(),
        run: Some(run),
    };
    Ok(named.iter().zip(runs).map(row).collect())
}

/// The table that has these rows and columns.
pub(crate) fn table(rows: &[ComparisonRow], columns: &[Column], words: &Translation) -> Table {
    let cells = |row: &ComparisonRow| columns.iter().map(|&at| row.cell(at, words)).collect();
    Table::new(words.headings(columns), rows.iter().map(cells).collect())
}

impl Translation {
    pub(super) fn headings(&self, columns: &[Column]) -> Vec<String> {
        let heading =
            |column| self.columns.get(column).map_or(column.into(), String::as_str).into();
        columns.iter().map(heading).collect()
    }
}

impl ComparisonRow {
    pub(super) fn cell(&self, column: Column, words: &Translation) -> Cell {
        let say = |phrase| words.phrases.get(&phrase).map_or(phrase.into(), String::as_str);
        match (column, &self.run) {
            (Column::Search, _) => self.search.as_str().into(),
            (Column::Rules, _) => self.rules.as_str().into(),
            (Column::Start, _) => Cell::Board(self.start.clone()),
            (Column::Goal, _) => Cell::Board(self.goal.clone()),
            (Column::Result, None) => say(Phrase::NotRun).into(),
            (_, None) => Cell::Empty,
            (Column::Result, Some(run)) => say(phrases(run.ending).0).into(),
            (Column::Moves, Some(run)) => run.moves.as_ref().map(String::len).into(),
            (Column::Operators, Some(run)) => run.moves.clone().map(Cell::Moves).into(),
            (Column::Generated, Some(run)) => run.generated.into(),
            (Column::Expanded, Some(run)) => run.expanded.into(),
            (Column::Open, Some(run)) => run.open.into(),
            (Column::Closed, Some(run)) => run.closed.into(),
            (Column::PeakOpen, Some(run)) => run.peak_open.into(),
            (Column::MaxDepth, Some(run)) => run.max_depth.into(),
            (Column::Time, Some(run)) => Cell::Decimal(run.milliseconds, 3),
            (Column::Shortest, Some(run)) => phrases(run.ending).1.map(say).into(),
            (Column::Discarded, Some(run)) => run.discarded.into(),
            (Column::BranchingFactor, Some(run)) => {
                run.branching_factor.map(|b| Cell::Decimal(b, 2)).into()
            }
        }
    }
}

/// What an ending puts under Result, and under Shortest.
fn phrases(ending: Ending) -> (Phrase, Option<Phrase>) {
    match ending {
        Ending::Shortest => (Phrase::Solved, Some(Phrase::Yes)),
        Ending::Longer => (Phrase::Solved, Some(Phrase::No)),
        Ending::Unproven => (Phrase::Solved, Some(Phrase::Unproven)),
        Ending::Cutoff => (Phrase::Cutoff, None),
        Ending::Limit => (Phrase::Limit, None),
        Ending::Stuck => (Phrase::Stuck, None),
        Ending::Unsolvable => (Phrase::Unsolvable, None),
    }
}
