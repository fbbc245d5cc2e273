//! Bindings for the solver.

use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use super::{args, js::object, options::Options, rules::describe_puzzle};
use crate::{Error, Puzzle, Solver};

/// Checks the arguments of `solve` on the caller's thread, before any work is sent to the worker.
#[wasm_bindgen(js_name = checkSolve)]
pub fn check_solve(start: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    let options = Options::new(options)?;
    options.read("timeLimitMs", "a number from 0 to Infinity", |value| {
        value.as_f64().filter(|&limit| limit >= 0.0)
    })?;
    options
        .read("signal", "an AbortSignal", |value| value.has_type::<AbortSignal>().then_some(()))?;
    options.read("onProgress", "a function", |value| value.is_function().then_some(()))?;
    Ok(describe_puzzle(&args::puzzle(start, &options)?).into())
}

/// A solve in progress.
#[wasm_bindgen]
pub struct Solving {
    solver: Solver,
    /// The length and lower bound that `advance` last returned.
    reported: Option<(usize, usize)>,
}

#[wasm_bindgen]
impl Solving {
    /// For a puzzle that `checkSolve` has found solvable.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, goal: &JsValue) -> Result<Solving, JsValue> {
        let puzzle = Puzzle::new(args::board(start)?, args::board(goal)?)?;
        let solver = Solver::new(&puzzle).map_err(|_| JsError::new("unsolvable"))?;
        Ok(Self { solver, reported: None })
    }

    /// Works for about a millisecond. Gives the best answer if that has improved, else `undefined`.
    pub fn advance(&mut self) -> JsValue {
        self.solver.advance();
        let Some(best) = self.solver.best() else { return JsValue::UNDEFINED };
        let bounds = Some((best.moves().len(), best.lower_bound()));
        if std::mem::replace(&mut self.reported, bounds) == bounds {
            return JsValue::UNDEFINED;
        }
        object(&[
            ("status", "solved".into()),
            ("moves", best.moves().into()),
            ("optimal", best.is_optimal().into()),
            ("lowerBound", best.lower_bound().into()),
        ])
    }

    #[wasm_bindgen(js_name = tablePercent)]
    pub fn table_percent(&self) -> Option<u8> {
        self.solver.table_progress().map(|share| (share * 100.0) as u8)
    }
}
