//! Bindings for checking a heuristic on every board.

use wasm_bindgen::prelude::*;

use super::{heuristic::read_heuristic, job::Job, options::Options, rules::goal_of};
use crate::{Error, audit::audit};

/// Reports each whole percent that is done.
#[wasm_bindgen(js_name = startAudit, unchecked_return_type = "CoreJob<number, Findings>")]
pub fn start_audit(options: &JsValue) -> Result<Job, Error> {
    let given = Options::new(options)?;
    let (goal, (options, failure)) = (goal_of(&given)?, read_heuristic(&given)?);
    let estimator = options.rules().estimator(&goal)?;
    Ok(Job::new(async move |reporter| {
        let findings = audit(&estimator, &goal, reporter.percents()).await;
        failure.rethrow()?;
        Ok(findings?)
    }))
}
