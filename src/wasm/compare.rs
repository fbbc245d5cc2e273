//! Bindings for comparing searches. `www/src/engine/compare.ts` gives the input's type.

use std::{collections::HashSet, slice};

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    args,
    error::ErrorData,
    job::{Job, Reporter},
    js::to_value,
    options::Options,
    read::Note,
    search::nested_search_options,
    value::whole_number,
};
use crate::{
    Batch, Board, Error, Path, Puzzle, Reading,
    compare::{
        compare,
        experiments::{self, TEXTBOOK_SEARCHES},
        means::{Mean, means},
        plan::{Boards, Plan, STANDARD_SEARCHES},
        run::Row,
    },
    job::pause,
    parse_goal,
    search::{self, OptionName, Rules},
};

/// The most boards in one sample.
const MAX_SAMPLE: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    /// Pages and workers both have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// What a comparison has found since its last report.
#[derive(Serialize, Tsify)]
struct Compared {
    /// How much of the work is done, from 0 to 1.
    share: f64,
    rows: Vec<Line>,
    /// The means, which are sent once the listed boards, or the sample at one depth, are finished.
    means: Vec<Line>,
}

/// A line of a table: one search on one board, or its means over a set of boards.
#[derive(Serialize, Tsify)]
struct Line {
    /// With the node limit that the search has had.
    #[tsify(type = "RulesInForce")]
    rules: Rules,
    /// The depth of the sample.
    depth: Option<usize>,
    /// The number of boards that the line is about.
    total: usize,
    /// Means have no board and no path.
    board: Option<NumberedPuzzle>,
    path: Option<Path>,
    /// A line has a `cost`, or else the `error` that says why its search cannot run on its board.
    cost: Option<Mean>,
    error: Option<ErrorData>,
}

#[derive(Serialize, Tsify)]
struct NumberedPuzzle {
    /// Its place in its list or sample, from 1.
    number: usize,
    start: Board,
    goal: Board,
}

impl NumberedPuzzle {
    fn new(index: usize, puzzle: &Puzzle) -> Self {
        Self { number: index + 1, start: puzzle.start().clone(), goal: puzzle.goal().clone() }
    }
}

#[wasm_bindgen(js_name = startCompare, unchecked_return_type = "CoreJob<Compared, void>")]
pub fn start_compare(input: &JsValue) -> Result<Job, Error> {
    let input = Options::new(input)?;
    let plan = plan(&input)?;
    let Some(samples) = input.get("samples") else {
        let boards = Boards::listed(list(&input, "boards", puzzle)?);
        return Ok(Job::new(async move |reporter| {
            report_on(&boards, &plan, &reporter, &|share| share).await;
            Ok(())
        }));
    };
    let samples = Options::new(&samples)?;
    let goal = args::board(&samples.get("goal").unwrap_or_default())?;
    let most = samples.whole("boards", 1..=MAX_SAMPLE)?.unwrap_or(100) as usize;
    let bad_depth = || Error::bad_option("depths", "an array", "whole numbers");
    let depths = list(&samples, "depths", |depth| whole_number(depth).ok_or_else(bad_depth))?;
    Ok(Job::new(async move |reporter| {
        for (done, &depth) in depths.iter().enumerate() {
            let boards = Boards::sample(&goal, depth as usize, most).await?;
            let of_all = |share| (done as f64 + share) / depths.len() as f64;
            report_on(&boards, &plan, &reporter, &of_all).await;
        }
        Ok(())
    }))
}

/// Compares on one set of boards. `of_all` turns a share of this set into a share of the whole job.
async fn report_on(boards: &Boards, plan: &Plan, reporter: &Reporter, of_all: &dyn Fn(f64) -> f64) {
    let (depth, total) = (boards.depth, boards.puzzles.len());
    let report = |row: &Row| {
        let line = Line {
            rules: row.rules.clone(),
            depth,
            total: 1,
            board: Some(NumberedPuzzle::new(row.board, &boards.puzzles[row.board])),
            path: row.run.as_ref().ok().and_then(|run| run.outcome.moves.clone()),
            cost: means(slice::from_ref(row)).pop(),
            error: row.run.as_ref().err().cloned().map(ErrorData::from),
        };
        let done = row.board as f64 + (row.search + 1) as f64 / plan.searches.len() as f64;
        let share = of_all(done / total as f64);
        reporter.send(&Compared { share, rows: vec![line], means: Vec::new() });
    };
    let rows = compare(boards, plan, &now, report).await;
    let line = |mean: Mean| {
        let rules = mean.rules.clone();
        Line { rules, depth, total, board: None, path: None, cost: Some(mean), error: None }
    };
    let means = means(&rows).into_iter().map(line).collect();
    reporter.send(&Compared { share: of_all(1.0), rows: Vec::new(), means });
}

fn plan(input: &Options) -> Result<Plan, Error> {
    let options = nested_search_options(input)?;
    match input.text("sweep")?.as_deref() {
        None => Ok(Plan::listed(vec![options])),
        Some("weight") => Ok(Plan::weights(options)),
        Some("depthLimit") => Ok(Plan::depth_limits(options)),
        Some(other) => Err(Error::not_one_of("sweep", other, &["weight", "depthLimit"])),
    }
}

fn puzzle(value: &JsValue) -> Result<Puzzle, Error> {
    let fields = Options::new(value)?;
    args::puzzle(&fields.get("start").unwrap_or_default(), &fields)
}

fn list<T>(
    input: &Options,
    name: &'static str,
    read: impl Fn(&JsValue) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let items = input.read(name, "an array", |value| value.dyn_ref::<Array>().cloned())?;
    items.unwrap_or_default().iter().map(|item| read(&item)).collect()
}

/// What a list of boards says.
#[derive(Default, Serialize, Tsify)]
struct BoardList {
    boards: Vec<NumberedPuzzle>,
    /// How many of them cannot reach their goal.
    unsolvable: usize,
    /// One for each bad board, with its line.
    errors: Vec<ErrorData>,
    /// The first of each kind of guess that the reader made.
    notes: Vec<Note>,
}

/// `goal` is a name or a board, for each start that has no goal written beside it.
#[wasm_bindgen(js_name = startBoardList, unchecked_return_type = "CoreJob<never, BoardList>")]
pub fn start_board_list(text: String, goal: String) -> Job {
    Job::new(async move |_| {
        let (mut list, mut kinds_noted) = (BoardList::default(), HashSet::new());
        for reading in Batch::of_text(&text, None) {
            let puzzle = reading.and_then(|Reading { start, goal: own_goal, notes, .. }| {
                let notes = notes.into_iter().filter(|note| kinds_noted.insert(note.code()));
                list.notes.extend(notes.map(Note::from));
                let goal = own_goal.map_or_else(|| parse_goal(&goal, start.size()), Ok)?;
                Puzzle::new(start, goal)
            });
            match puzzle {
                Ok(puzzle) => {
                    list.unsolvable += usize::from(puzzle.check().is_err());
                    list.boards.push(NumberedPuzzle::new(list.boards.len(), &puzzle));
                }
                Err(error) => list.errors.push(error.into()),
            }
            pause().await;
        }
        Ok(list)
    })
}

/// The options that a search's text gives, such as `astar weight=2`.
#[wasm_bindgen(js_name = readSearch, unchecked_return_type = "Partial<Rules>")]
pub fn read_search(text: &str) -> Result<Object, JsValue> {
    let options = search::Options::from_spec(text)?;
    let (rules, given) = (options.rules(), Object::new());
    for &option in OptionName::ALL {
        if let Some(value) = rules.get(option).filter(|_| options.is_given(option)) {
            Reflect::set(&given, &option.name().into(), &to_value(&value))?;
        }
    }
    Ok(given)
}

#[wasm_bindgen(js_name = standardSearches)]
pub fn standard_searches() -> Vec<String> {
    STANDARD_SEARCHES.map(String::from).into()
}

#[wasm_bindgen(js_name = textbookSearches)]
pub fn textbook_searches() -> Vec<String> {
    TEXTBOOK_SEARCHES.map(String::from).into()
}

#[wasm_bindgen(js_name = standardNodeLimit)]
pub fn standard_node_limit(goal: &JsValue) -> Result<usize, Error> {
    Ok(experiments::standard_node_limit(args::board(goal)?.size()))
}
