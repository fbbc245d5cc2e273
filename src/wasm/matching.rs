//! Bindings for matching a count.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{args, job::Job, js::to_js, options::Options, search::search_options};
use crate::{
    Error,
    explain::{DETAILS, match_count},
    search::OptionName,
};

/// The details that a match varies, unless they are given.
#[wasm_bindgen(js_name = matchedOptions)]
pub fn matched_options() -> Vec<Ts<OptionName>> {
    DETAILS.iter().map(to_js).collect()
}

/// Reports each whole percent that is done.
#[wasm_bindgen(js_name = startMatch, unchecked_return_type = "CoreJob<number, MatchReport>")]
pub fn start_match(start: &JsValue, options: &JsValue, number: f64) -> Result<Job, Error> {
    let given = Options::new(options)?;
    let (puzzle, fixed) = (args::puzzle(start, &given)?, search_options(&given)?);
    Ok(Job::new(async move |reporter| {
        Ok(match_count(&puzzle, &fixed, number as usize, reporter.percents()).await?)
    }))
}
