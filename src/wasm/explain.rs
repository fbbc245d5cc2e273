//! The binding that checks a trace.

use wasm_bindgen::prelude::*;

use super::{job::Job, options::Options, search::search_options};
use crate::{
    Error, Puzzle,
    explain::{Trace, explain},
    parse_goal,
};

/// About how much of the time goes on reading the trace.
const READING: f64 = 0.75;

/// Reports each whole percent that is done. A goal that the trace names overrules `goal`,
/// which is only the lab's.
#[wasm_bindgen(js_name = startExplain, unchecked_return_type = "CoreJob<number, Diagnosis>")]
pub fn start_explain(text: String, goal: String, options: &JsValue) -> Result<Job, Error> {
    let given = Options::new(options)?;
    let (size, search) = (given.size()?, search_options(&given)?);
    Ok(Job::new(async move |reporter| {
        let mut report = reporter.percents();
        let trace = Trace::read(&text, size, |share| report(READING * share)).await?;
        let goal =
            trace.goal.clone().map_or_else(|| parse_goal(&goal, trace.start().size()), Ok)?;
        let puzzle = Puzzle::new(trace.start().clone(), goal)?;
        let report = |share| report(READING + (1.0 - READING) * share);
        Ok(explain(&trace, &puzzle, &search, report).await?)
    }))
}
