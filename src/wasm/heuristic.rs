//! Bindings for heuristics, among them a JavaScript function of the caller's own.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{args, js::to_js, options::Options, value::describe};
use crate::{Board, Error, heuristic::OwnHeuristic, search};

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

/// The default options with the `heuristic` option, which is a text or a function.
pub(super) fn read_heuristic(given: &Options) -> Result<(search::Options, Failure), Error> {
    let (options, failure) = (search::Options::default(), Failure::default());
    let function = given.get("heuristic").and_then(|value| value.dyn_into::<Function>().ok());
    let options = match function {
        Some(function) => options.own_heuristic(calling(function, failure.clone())),
        None => match given.read("heuristic", "a string or a function", JsValue::as_string)? {
            Some(text) => options.heuristic(text.parse()?),
            None => options,
        },
    };
    Ok((options, failure))
}

/// After a failure the closure gives NaN, which makes the core stop.
fn calling(function: Function, failure: Failure) -> impl search::Estimate {
    let goal_object: OnceLock<JsValue> = OnceLock::new();
    move |board: &Board, goal: &Board| {
        let goal = goal_object.get_or_init(|| to_js(goal).into());
        let h = function.call2(&JsValue::UNDEFINED, &to_js(board).into(), goal).and_then(|value| {
            let h = value.as_f64().filter(|h| (0.0..f64::INFINITY).contains(h));
            h.ok_or_else(|| OwnHeuristic::bad_value(&describe(&value)).into())
        });
        h.unwrap_or_else(|thrown| {
            failure.keep(thrown);
            f64::NAN
        })
    }
}

#[wasm_bindgen]
pub fn estimate(board: &JsValue, options: &JsValue) -> Result<f64, JsValue> {
    let given = Options::new(options)?;
    let (puzzle, (options, failure)) = (args::puzzle(board, &given)?, read_heuristic(&given)?);
    let h = options.rules().estimator(puzzle.goal())?.estimate(puzzle.start());
    failure.rethrow()?;
    Ok(h?)
}
