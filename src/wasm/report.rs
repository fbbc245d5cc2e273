//! Bindings for comparisons, experiments and their tables.

use std::task::Poll;

use js_sys::Array;
use serde::Serialize;
use strum::{EnumString, VariantArray};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    args,
    js::{field, to_js},
    options::Options,
    search::search_options,
};
use crate::{
    Error,
    report::{
        Cell, Format, Table,
        bounds::Shortest,
        columns::Column,
        distances_csv,
        many_boards::{Sample, SampleProgress, TEXTBOOK_SEARCHES},
        parity::Parity,
        plan::{Plan, STANDARD_SEARCHES, limited},
        series::{Run, Series, Timing},
    },
    search::{self, SearchResult},
};

#[wasm_bindgen]
extern "C" {
    /// Pages and workers both have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The option that a series varies.
#[derive(Clone, Copy, EnumString, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Sweep {
    Weight,
    DepthLimit,
}

/// A finished search of a series.
#[derive(Serialize, Tsify)]
pub struct Finished {
    /// In a sweep, this search's weight or depth limit.
    setting: f64,
    result: SearchResult,
    shortest: Option<Shortest>,
    /// The search's row in the comparison's table.
    cells: Vec<(Column, Cell)>,
}

impl Finished {
    fn new(run: &Run, sweep: Option<Sweep>) -> Self {
        let setting = match sweep {
            Some(Sweep::DepthLimit) => run.options.depth_limit.unwrap_or_default() as f64,
            _ => run.options.weight,
        };
        let cells = Column::VARIANTS.iter().map(|&column| (column, column.cell(run))).collect();
        Self { setting, result: (&run.outcome).into(), shortest: run.shortest, cells }
    }
}

/// A series of searches in progress.
#[wasm_bindgen]
pub struct Comparing {
    series: Series,
    sweep: Option<Sweep>,
    #[wasm_bindgen(readonly)]
    pub done: bool,
}

#[wasm_bindgen]
impl Comparing {
    /// `options` holds the goal and the search options. With no `sweep`, that one search runs.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue, sweep: Option<String>) -> Result<Self, Error> {
        let options = Options::new(options)?;
        let (puzzle, options) = (args::puzzle(start, &options)?, search_options(&options)?);
        let sweep = sweep.and_then(|name| name.parse().ok());
        let plan = match sweep {
            None => Plan::List(vec![options]),
            Some(Sweep::Weight) => Plan::Weights(options),
            Some(Sweep::DepthLimit) => Plan::DepthLimits(options),
        };
        Ok(Self { series: Series::new(puzzle, plan, Timing::Repeated), sweep, done: false })
    }

    /// Works for about a millisecond, and gives a search if one has just ended.
    pub fn advance(&mut self) -> Result<Option<Ts<Finished>>, Error> {
        let Poll::Ready(next) = self.series.poll(&now)? else { return Ok(None) };
        self.done = next.is_none();
        Ok(next.map(|run| to_js(&Finished::new(&run, self.sweep))))
    }
}

/// The boards at one depth, on which searches are run one after another.
#[wasm_bindgen]
pub struct Sampling {
    sample: Sample,
    options: search::Options,
}

#[wasm_bindgen]
impl Sampling {
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &JsValue, depth: usize, most: usize) -> Result<Self, Error> {
        let sample = Sample::new(&args::board(goal)?, depth, most)?;
        Ok(Self { sample, options: search::Options::default() })
    }

    pub fn boards(&self) -> usize {
        self.sample.boards()
    }

    /// Chooses the search that `advance` runs.
    pub fn choose(&mut self, options: &JsValue) -> Result<(), Error> {
        self.options = search_options(&Options::new(options)?)?;
        Ok(())
    }

    pub fn advance(&mut self) -> Ts<SampleProgress> {
        to_js(&self.sample.advance(&self.options))
    }
}

/// The CSV of every board's true distance, in the making.
#[wasm_bindgen]
pub struct ListingDistances(Box<dyn Iterator<Item = String>>);

#[wasm_bindgen]
impl ListingDistances {
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &JsValue) -> Result<Self, Error> {
        Ok(Self(Box::new(distances_csv(&args::board(goal)?)?)))
    }

    /// The next piece of the text, until it ends.
    pub fn advance(&mut self) -> Option<String> {
        self.0.next()
    }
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
    Ok(limited(&search::Options::default(), args::board(goal)?.size()).node_limit)
}

#[wasm_bindgen(js_name = countInversions)]
pub fn count_inversions(board: &JsValue) -> Result<Ts<Parity>, Error> {
    Ok(to_js(&Parity::of(&args::board(board)?)))
}

#[wasm_bindgen(js_name = comparisonColumns)]
pub fn comparison_columns() -> Vec<Ts<Column>> {
    Column::VARIANTS.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(headings: Vec<String>, rows: Vec<Array>, format: &str) -> String {
    let rows = rows.iter().map(|row| row.iter().map(|cell| read_cell(&cell).into()).collect());
    let format = match format {
        "csv" => Format::Csv,
        "latex" => Format::Latex,
        _ => Format::Markdown,
    };
    Table::new(headings, rows.collect()).write(format)
}

/// Reads a cell such as `{ text: "yes" }` or `{ decimal: [1.5, 2] }`. `"empty"` gives `None`.
fn read_cell(cell: &JsValue) -> Option<Cell> {
    let decimal = || {
        let pair: Array = field(cell, "decimal").dyn_into().ok()?;
        Some(Cell::Decimal(pair.get(0).as_f64()?, pair.get(1).as_f64()? as u8))
    };
    (field(cell, "text").as_string().map(Cell::Text))
        .or_else(|| field(cell, "moves").as_string().map(Cell::Moves))
        .or_else(|| field(cell, "number").as_f64().map(Cell::Number))
        .or_else(decimal)
        .or_else(|| args::board(&field(cell, "board")).ok().map(Cell::Board))
}
