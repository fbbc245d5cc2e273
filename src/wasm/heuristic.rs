//! Bindings for heuristics, among them a JavaScript function of the caller's own.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{args, job::Job, js::to_js, options::Options, value::describe};
use crate::{
    Board, Error, Puzzle,
    heuristic::{Estimate, Estimator, Heuristic, explanation::Explanation},
};

/// What the caller's heuristic has thrown, or the error for what it has returned. An exception
/// cannot pass through Rust's frames, so it waits here until the binding returns.
#[derive(Clone, Default)]
pub(super) struct Failure(Arc<Mutex<Option<JsValue>>>);

impl Failure {
    pub(super) fn rethrow(&self) -> Result<(), JsValue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }

    /// Keeps the first failure only.
    fn keep(&self, thrown: JsValue) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(thrown);
    }
}

/// Reads an option that is a formula or a function. What a function throws goes to `failure`.
pub(super) fn read_heuristic(
    given: &Options,
    name: &'static str,
    failure: &Failure,
) -> Result<Option<Heuristic>, Error> {
    if let Some(function) = given.get(name).and_then(|value| value.dyn_into::<Function>().ok()) {
        return Ok(Some(Heuristic::own(calling(function, failure.clone()))));
    }
    let text = given.read(name, "a string or a function", JsValue::as_string)?;
    text.map(|text| text.parse()).transpose()
}

/// A heuristic that calls a JavaScript function. If the call fails it gives NaN, which ends the
/// search.
fn calling(function: Function, failure: Failure) -> impl Estimate {
    let goal_object: OnceLock<JsValue> = OnceLock::new();
    move |board: &Board, goal: &Board| {
        let goal = goal_object.get_or_init(|| to_js(goal).into());
        let h = function.call2(&JsValue::UNDEFINED, &to_js(board).into(), goal).and_then(|value| {
            let h = value.as_f64().filter(|h| (0.0..f64::INFINITY).contains(h));
            h.ok_or_else(|| Estimator::bad_value(&describe(&value)).into())
        });
        h.unwrap_or_else(|thrown| {
            failure.keep(thrown);
            f64::NAN
        })
    }
}

/// The arguments that the bindings below share.
fn read(board: &JsValue, options: &JsValue) -> Result<(Puzzle, Heuristic, Failure), Error> {
    let (given, failure) = (Options::new(options)?, Failure::default());
    let puzzle = args::puzzle(board, &given)?;
    Ok((puzzle, read_heuristic(&given, "heuristic", &failure)?.unwrap_or_default(), failure))
}

#[wasm_bindgen]
pub fn estimate(board: &JsValue, options: &JsValue) -> Result<f64, JsValue> {
    let (puzzle, heuristic, failure) = read(board, options)?;
    let h = heuristic.for_goal(puzzle.goal())?.estimate(puzzle.start());
    failure.rethrow()?;
    Ok(h?)
}

#[wasm_bindgen(js_name = explainEstimate)]
pub fn explain_estimate(board: &JsValue, options: &JsValue) -> Result<Ts<Explanation>, Error> {
    let (puzzle, heuristic, _) = read(board, options)?;
    Ok(to_js(&heuristic.explain(puzzle.start(), puzzle.goal())?))
}

/// Builds the formula's pattern databases, which later calls then find ready. Reports each whole
/// percent that is done.
#[wasm_bindgen(js_name = startTables, unchecked_return_type = "CoreJob<number, void>")]
pub fn start_tables(board: &JsValue, options: &JsValue) -> Result<Job, Error> {
    let (puzzle, heuristic, _) = read(board, options)?;
    let estimator = heuristic.for_goal(puzzle.goal())?;
    Ok(Job::new(async move |reporter| Ok(estimator.build_tables(reporter.percents()).await?)))
}
