//! Bindings for comparing searches. `www/src/engine/compare.ts` gives the input's type.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    args,
    error::ErrorData,
    job::{Job, Reporter},
    options::Options,
    search::search_options,
    value::whole_number,
};
use crate::{
    Board, Error, Path, Puzzle,
    compare::{
        bounds::Shortest,
        compare,
        experiments::{self, TEXTBOOK_SEARCHES},
        means::{Figures, Mean, means},
        plan::{Boards, Plan, STANDARD_SEARCHES},
        run::Row,
    },
    search::{Rules, Status},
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
    rows: Vec<ComparedRow>,
    /// They come when the listed boards, or the sample at one depth, are finished.
    means: Vec<ComparedMean>,
}

/// One search on one board.
#[derive(Serialize, Tsify)]
struct ComparedRow {
    /// The board's place in its list or sample, and the search's in its list or sweep, from 0.
    board: usize,
    search: usize,
    /// The depth of the board's sample.
    depth: Option<usize>,
    start: Board,
    goal: Board,
    /// With the node limit that the search has had.
    #[tsify(type = "RulesInForce")]
    rules: Rules,
    /// A row has a `run`, or else the `error` that says why its search cannot run on this board.
    run: Option<ComparedRun>,
    error: Option<ErrorData>,
}

#[derive(Serialize, Tsify)]
struct ComparedRun {
    status: Status,
    path: Option<Path>,
    shortest: Option<Shortest>,
    figures: Figures,
}

#[derive(Serialize, Tsify)]
struct ComparedMean {
    /// The depth of the sample.
    depth: Option<usize>,
    /// The number of boards in the list or the sample, which `boards` may fall short of.
    total: usize,
    #[serde(flatten)]
    mean: Mean,
}

#[wasm_bindgen(js_name = startCompare, unchecked_return_type = "CoreJob<Compared, void>")]
pub fn start_compare(input: &JsValue) -> Result<Job, Error> {
    let input = Options::new(input)?;
    let plan = plan(&input)?;
    let with_rows = input.read("rows", "true or false", JsValue::as_bool)?.unwrap_or(true);
    let Some(samples) = input.get("samples") else {
        let boards = Boards::listed(list(&input, "boards", puzzle)?);
        return Ok(Job::new(async move |reporter| {
            report_on(&boards, &plan, with_rows, &reporter, &|share| share).await;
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
            report_on(&boards, &plan, with_rows, &reporter, &of_all).await;
        }
        Ok(())
    }))
}

/// Compares on one set of boards. `of_all` turns a share of this set into a share of the whole job.
async fn report_on(
    boards: &Boards,
    plan: &Plan,
    with_rows: bool,
    reporter: &Reporter,
    of_all: &dyn Fn(f64) -> f64,
) {
    let (depth, total) = (boards.depth, boards.puzzles.len());
    let report = |row: &Row| {
        let share = of_all(
            (row.board as f64 + (row.search + 1) as f64 / plan.searches.len() as f64)
                / total as f64,
        );
        if with_rows || row.search == 0 {
            let rows = with_rows.then(|| row_for_js(row, boards)).into_iter().collect();
            reporter.send(&Compared { share, rows, means: Vec::new() });
        }
    };
    let rows = compare(boards, plan, &now, report).await;
    let means = means(&rows).into_iter().map(|mean| ComparedMean { depth, total, mean }).collect();
    reporter.send(&Compared { share: of_all(1.0), rows: Vec::new(), means });
}

fn row_for_js(row: &Row, boards: &Boards) -> ComparedRow {
    let puzzle = &boards.puzzles[row.board];
    ComparedRow {
        board: row.board,
        search: row.search,
        depth: boards.depth,
        start: puzzle.start().clone(),
        goal: puzzle.goal().clone(),
        rules: row.rules.clone(),
        run: row.run.as_ref().ok().map(|run| ComparedRun {
            status: run.outcome.status,
            path: run.outcome.moves.clone(),
            shortest: run.shortest,
            figures: Figures::of(&[run]),
        }),
        error: row.run.as_ref().err().cloned().map(ErrorData::from),
    }
}

fn plan(input: &Options) -> Result<Plan, Error> {
    let rules = |rules: &JsValue| search_options(&Options::new(rules)?);
    let swept = || rules(&input.get("rules").unwrap_or_default());
    match input.text("sweep")?.as_deref() {
        None => list(input, "searches", rules).map(Plan::listed),
        Some("weight") => swept().map(Plan::weights),
        Some("depthLimit") => swept().map(Plan::depth_limits),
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
