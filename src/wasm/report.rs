//! Bindings for comparisons, experiments and their tables.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::{
    args,
    js::{array, object, to_js},
    options::Options,
    search::search_options,
};
use crate::{
    Error,
    report::{Format, Table, parity::Parity, plan::Plan, series::Series},
    search::{RulesInForce, SearchResult},
};

/// In the order of the same lists in `www/src/engine/report.ts`.
const PLANS: [Plan; 4] = [Plan::Single, Plan::Standard, Plan::Weights, Plan::DepthLimits];
const FORMATS: [Format; 3] = [Format::Markdown, Format::Csv, Format::Latex];

#[wasm_bindgen]
extern "C" {
    /// Pages and workers both have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A series of searches in progress.
#[wasm_bindgen]
pub struct Comparing(Series);

#[wasm_bindgen]
impl Comparing {
    /// `options` holds the goal and the search options that the plan does not vary.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue, plan: usize) -> Result<Comparing, Error> {
        let options = Options::new(options)?;
        let (puzzle, options) = (args::puzzle(start, &options)?, search_options(&options)?);
        Ok(Self(Series::new(puzzle, PLANS[plan], options)))
    }

    /// Works for about a millisecond. Gives a row, `undefined` for none yet, or `null` at the end.
    pub fn advance(&mut self) -> Result<JsValue, Error> {
        Ok(match self.0.poll(&now)? {
            Poll::Pending => JsValue::UNDEFINED,
            Poll::Ready(None) => JsValue::NULL,
            Poll::Ready(Some(row)) => object(&[
                ("rules", to_js(&RulesInForce::from(&row.options)).into()),
                ("result", to_js(&SearchResult::from(&row.outcome)).into()),
                ("milliseconds", row.milliseconds.into()),
                ("shortest", row.shortest.into()),
            ]),
        })
    }
}

#[wasm_bindgen(js_name = countInversions)]
pub fn count_inversions(board: &JsValue) -> Result<JsValue, Error> {
    let parity = Parity::of(&args::board(board)?);
    Ok(object(&[
        ("smallerAfter", array(parity.smaller_after.iter().copied())),
        ("inversions", parity.inversions.into()),
        ("blankRow", parity.blank_row.into()),
        ("total", parity.total().into()),
    ]))
}

/// `text` has the rows as lines of tab-separated cells, and `format` is an index in `FORMATS`.
#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(text: &JsValue, format: usize) -> JsValue {
    Table { text: text.as_string().unwrap_or_default() }.write(FORMATS[format]).into()
}
