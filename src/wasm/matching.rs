//! Bindings for Match my count.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{args, js::to_js, options::Options, search::search_options};
use crate::{
    Error,
    report::matching::{DETAILS, MatchReport, Matching},
    search::OptionName,
};

/// The options that a `Matcher` varies.
#[wasm_bindgen(js_name = matchedOptions)]
pub fn matched_options() -> Vec<Ts<OptionName>> {
    DETAILS.iter().map(to_js).collect()
}

/// A search for matches, in progress.
#[wasm_bindgen]
pub struct Matcher(Matching);

#[wasm_bindgen]
impl Matcher {
    /// `options` must leave out those that are varied.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue, number: f64) -> Result<Matcher, Error> {
        let given = Options::new(options)?;
        let (puzzle, fixed) = (args::puzzle(start, &given)?, search_options(&given)?);
        Matching::new(puzzle, fixed, &DETAILS, number as usize).map(Self)
    }

    /// Works a little, and gives the report once every trial is over.
    pub fn advance(&mut self) -> Option<Ts<MatchReport>> {
        self.0.advance().as_ref().map(to_js)
    }

    pub fn percent(&self) -> u8 {
        (self.0.progress() * 100.0) as u8
    }
}
