//! Bindings for the true distance of every board.

use wasm_bindgen::prelude::*;

use super::{args, job::Job};
use crate::{Error, distances::Distances, job::pause};

/// Gives the CSV that `tilepath distances` prints.
#[wasm_bindgen(js_name = startDistances, unchecked_return_type = "CoreJob<never, string>")]
pub fn start_distances(goal: &JsValue) -> Result<Job, Error> {
    let goal = args::board(goal)?;
    Ok(Job::new(async move |_| {
        let mut csv = String::new();
        for lines in Distances::build(&goal).await?.csv() {
            csv += &lines;
            pause().await;
        }
        Ok(csv)
    }))
}
