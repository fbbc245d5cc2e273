//! Bindings for comparisons, experiments and their tables.

use std::task::Poll;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{args, js::to_js, options::Options, search::search_options};
use crate::{
    Error,
    report::{
        Format, Table,
        comparison::{self, Column, ComparisonRow, Translation},
        distances_csv,
        many_boards::{Sample, SampleProgress, TEXTBOOK_SEARCHES},
        parity::Parity,
        plan::{Plan, STANDARD_SEARCHES, limited},
        run::Run,
        series::{Series, Timing},
    },
    search,
};

#[wasm_bindgen]
extern "C" {
    /// Pages and workers both have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The option that a series varies.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sweep {
    Weight,
    DepthLimit,
}

/// A finished search of a series.
#[derive(Serialize, Tsify)]
pub struct Finished {
    /// In a sweep, this search's weight or depth limit.
    setting: f64,
    run: Run,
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
    pub fn new(
        start: &JsValue,
        options: &JsValue,
        sweep: Option<Ts<Sweep>>,
    ) -> Result<Self, Error> {
        let options = Options::new(options)?;
        let (puzzle, options) = (args::puzzle(start, &options)?, search_options(&options)?);
        let sweep = sweep.as_ref().map(from_js);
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
        let setting = |options: search::Options| match self.sweep {
            Some(Sweep::DepthLimit) => options.depth_limit.unwrap_or_default() as f64,
            _ => options.weight,
        };
        Ok(next.map(|(options, run)| to_js(&Finished { setting: setting(options), run })))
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

#[wasm_bindgen(js_name = comparisonTable)]
pub fn comparison_table(
    rows: Vec<Ts<ComparisonRow>>,
    words: Ts<Translation>,
    columns: Option<Vec<Ts<Column>>>,
) -> Ts<Table> {
    let rows: Vec<_> = rows.iter().map(from_js).collect();
    let columns = columns
        .map_or(Column::VARIANTS.into(), |some| some.iter().map(from_js).collect::<Vec<_>>());
    to_js(&comparison::table(&rows, &columns, &from_js(&words)))
}

#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(table: Ts<Table>, format: Ts<Format>) -> String {
    from_js(&table).write(from_js(&format))
}

/// Only the page's own code calls these bindings, so an argument of the wrong type is a bug.
fn from_js<T: Tsify + serde::de::DeserializeOwned>(value: &Ts<T>) -> T
where
    T::JsType: Clone,
{
    value.to_rust().expect("TypeScript checks the argument's type")
}
