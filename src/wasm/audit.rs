//! Bindings for checking a heuristic on every board.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{
    heuristic::{Failure, read_heuristic},
    js::to_js,
    options::Options,
    rules::goal_of,
};
use crate::{
    Error,
    report::audit::{Audit, Findings},
};

/// A heuristic's audit in progress.
#[wasm_bindgen]
pub struct Auditing {
    audit: Audit,
    failure: Failure,
}

#[wasm_bindgen]
impl Auditing {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Auditing, Error> {
        let given = Options::new(options)?;
        let (goal, (options, failure)) = (goal_of(&given)?, read_heuristic(&given)?);
        Ok(Self { audit: Audit::new(options.estimator(&goal)?, goal), failure })
    }

    /// Works for about a millisecond, and gives the share that is done.
    pub fn advance(&mut self) -> Result<f64, JsValue> {
        let share = self.audit.advance();
        self.failure.rethrow()?;
        Ok(share?)
    }

    pub fn findings(&self) -> Ts<Findings> {
        to_js(self.audit.findings())
    }
}
