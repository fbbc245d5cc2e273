//! Bindings for checking a heuristic on every board.

use wasm_bindgen::prelude::*;

use super::{
    heuristic::{Failure, read_heuristic},
    job::Job,
    options::Options,
    rules::goal_of,
};
use crate::{Error, audit::Audit};

/// Reports each whole percent that is done.
#[wasm_bindgen(js_name = startAudit, unchecked_return_type = "CoreJob<number, Findings>")]
pub fn start_audit(options: &JsValue, may_sample: bool) -> Result<Job, Error> {
    let (given, failure) = (Options::new(options)?, Failure::default());
    let goal = goal_of(&given)?;
    let heuristic = read_heuristic(&given, "heuristic", &failure)?.unwrap_or_default();
    let against = read_heuristic(&given, "against", &failure)?;
    let audit = Audit {
        heuristic: heuristic.for_goal(&goal)?,
        against: against.map(|against| against.for_goal(&goal)).transpose()?,
        goal,
        may_sample,
    };
    Ok(Job::new(async move |reporter| {
        let findings = audit.run(reporter.percents()).await;
        failure.rethrow()?;
        Ok(findings?)
    }))
}
