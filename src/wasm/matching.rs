//! Bindings for Match my count.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{js::to_js, options::Options, search::search_options};
use crate::{
    Error,
    report::matching::{DETAILS, MatchReport, Matching},
    search,
};

/// A search for matches, in progress.
#[wasm_bindgen]
pub struct Matcher(Matching);

#[wasm_bindgen]
impl Matcher {
    /// Keeps the algorithm, the heuristic and the numbers of `options`, and varies the rest.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue, number: f64) -> Result<Matcher, Error> {
        let given = Options::new(options)?;
        let (puzzle, chosen) = (super::args::puzzle(start, &given)?, search_options(&given)?);
        let search::Options { order, goal_test, duplicates, ties, shorter_path, .. } = Default::default();
        let fixed = search::Options { order, goal_test, duplicates, ties, shorter_path, ..chosen };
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
