//! Bindings for comparisons, experiments and their tables.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::{
    args,
    js::{array, object},
    options::Options,
    search::search_options,
};
use crate::{
    Error,
    heuristic::UNIT,
    report::{
        Format, Table,
        audit::{Audit, Example},
        parity::Parity,
        plan::Plan,
        series::Series,
    },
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
                ("rules", (&row.options).into()),
                ("result", (&row.outcome).into()),
                ("milliseconds", row.milliseconds.into()),
                ("shortest", row.shortest.into()),
            ]),
        })
    }
}

/// A heuristic's audit in progress.
#[wasm_bindgen]
pub struct Auditing(Audit);

#[wasm_bindgen]
impl Auditing {
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &JsValue, options: &JsValue) -> Result<Auditing, Error> {
        let heuristic = search_options(&Options::new(options)?)?.heuristic;
        Audit::new(&heuristic, args::board(goal)?).map(Self)
    }

    /// Works for about a millisecond, and gives the share that is done.
    pub fn advance(&mut self) -> Result<f64, Error> {
        self.0.advance()
    }

    pub fn findings(&self) -> JsValue {
        let findings = &self.0.findings;
        let spreads = findings.by_distance.iter().map(|spread| {
            object(&[
                ("least", in_moves(spread.least.into())),
                ("mean", in_moves(spread.sum / spread.boards as f64)),
                ("most", in_moves(spread.most.into())),
            ])
        });
        let drop = findings.drop.as_ref().map(|(example, step, after)| {
            object(&[
                ("before", example.into()),
                ("move", step.to_string().into()),
                ("after", in_moves((*after).into())),
            ])
        });
        object(&[
            ("boards", findings.boards.into()),
            ("mean", findings.mean().into()),
            ("byDistance", array(spreads)),
            ("overestimated", findings.overestimated.into()),
            ("overestimate", findings.overestimate.as_ref().into()),
            ("drop", drop.into()),
        ])
    }
}

fn in_moves(thousandths: f64) -> JsValue {
    (thousandths / f64::from(UNIT)).into()
}

impl From<&Example> for JsValue {
    fn from(example: &Example) -> Self {
        object(&[
            ("board", (&example.board).into()),
            ("distance", example.distance.into()),
            ("h", in_moves(example.estimate.into())),
        ])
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
