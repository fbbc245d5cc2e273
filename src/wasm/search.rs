//! Bindings for the textbook searches.

mod replay;

use wasm_bindgen::prelude::*;

use super::{
    args::{self, whole_number},
    js::object,
    options::Options,
};
use crate::{
    Error, Puzzle,
    search::{self, Algorithm, Counts, Event, Outcome, Search},
};

/// Reads the search options of a JavaScript options object.
pub(super) fn search_options(given: &Options) -> Result<search::Options, Error> {
    let mut options = search::Options::default();
    if let Some(text) = given.text("algorithm")? {
        options = options.algorithm(text.parse()?);
    }
    if let Some(text) = given.text("order")? {
        options = options.order(text.parse()?);
    }
    if let Some(text) = given.text("goalTest")? {
        options = options.goal_test(text.parse()?);
    }
    if let Some(text) = given.text("duplicates")? {
        options = options.duplicates(text.parse()?);
    }
    if let Some(text) = given.text("heuristic")? {
        options = options.heuristic(text.parse()?);
    }
    let weight = |value: &JsValue| value.as_f64().filter(|w| (0.0..f64::INFINITY).contains(w));
    if let Some(weight) = given.read("weight", "a finite number, 0 or more", weight)? {
        options = options.weight(weight);
    }
    if let Some(limit) = read_limit(given, "depthLimit")? {
        options = options.depth_limit(limit);
    }
    if let Some(limit) = read_limit(given, "nodeLimit")? {
        options = options.node_limit(limit.unwrap_or(usize::MAX));
    }
    Ok(options)
}

/// The inner `None` is no limit, which is also what a number too large to count up to means.
fn read_limit(given: &Options, name: &'static str) -> Result<Option<Option<usize>>, Error> {
    given.read(name, "a whole number, 0 or more, or Infinity", |value| match whole_number(value) {
        Some(limit) => Some(Some(limit as usize)),
        None => value.as_f64().filter(|&limit| limit > 0.0 && limit.trunc() == limit).map(|_| None),
    })
}

#[wasm_bindgen(js_name = rulesInForce)]
pub fn rules_in_force(options: &JsValue) -> Result<JsValue, Error> {
    Ok((&search_options(&Options::new(options)?)?).into())
}

/// The options that the algorithm uses, with their defaults filled in, and what they guarantee.
impl From<&search::Options> for JsValue {
    fn from(options: &search::Options) -> Self {
        let algorithm = options.algorithm;
        let limit = |limit: Option<usize>| limit.map_or(f64::INFINITY, |limit| limit as f64);
        let duplicates = options.duplicates_in_force().name();
        object(&[
            ("algorithm", algorithm.name().into()),
            ("order", options.order.to_string().into()),
            ("goalTest", options.goal_test_in_force().name().into()),
            ("duplicates", (algorithm != Algorithm::Bidirectional).then_some(duplicates).into()),
            (
                "depthLimit",
                (algorithm == Algorithm::Dfs).then(|| limit(options.depth_limit)).into(),
            ),
            ("heuristic", algorithm.uses_heuristic().then(|| options.heuristic.to_string()).into()),
            ("weight", algorithm.uses_weight().then_some(options.weight).into()),
            ("nodeLimit", limit(Some(options.node_limit).filter(|&n| n < usize::MAX)).into()),
            ("shortest", options.guarantees_shortest().into()),
        ])
    }
}

fn read_search(start: &JsValue, options: &JsValue) -> Result<(Puzzle, search::Options), Error> {
    let options = Options::new(options)?;
    Ok((args::puzzle(start, &options)?, search_options(&options)?))
}

/// A search in progress.
#[wasm_bindgen]
pub struct Searching(Search);

#[wasm_bindgen]
impl Searching {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue) -> Result<Searching, Error> {
        let (puzzle, options) = read_search(start, options)?;
        Search::new(&puzzle, &options).map(Self)
    }

    /// The next `SearchEvent`, or `undefined`.
    pub fn step(&mut self) -> JsValue {
        self.0.step().as_ref().into()
    }

    /// Does at most this many actions. Gives the `SearchResult` at the end, else `undefined`.
    pub fn advance(&mut self, actions: usize) -> JsValue {
        self.0.advance(actions).as_ref().into()
    }

    pub fn abandon(&mut self) {
        self.0.give_up();
    }
}

impl From<&Event> for JsValue {
    fn from(event: &Event) -> Self {
        let ids = [("id", event.id.into()), ("parent", event.parent.into())];
        let node = object(&[&ids[..], &node_fields(event)].concat());
        object(&[("type", event.action.name().into()), ("node", node)])
    }
}

fn node_fields(event: &Event) -> [(&'static str, JsValue); 5] {
    [
        ("move", event.step.map(|step| step.to_string()).into()),
        ("board", (&event.board).into()),
        ("g", event.g.into()),
        ("h", event.h.into()),
        ("f", event.f.into()),
    ]
}

impl From<&Outcome> for JsValue {
    fn from(outcome: &Outcome) -> Self {
        let end =
            [("status", outcome.status.name().into()), ("moves", outcome.moves.as_ref().into())];
        object(&[&end[..], &count_fields(&outcome.counts)].concat())
    }
}

fn count_fields(counts: &Counts) -> [(&'static str, JsValue); 6] {
    [
        ("generated", counts.generated.into()),
        ("expanded", counts.expanded.into()),
        ("open", counts.open.into()),
        ("closed", counts.closed.into()),
        ("peakOpen", counts.peak_open.into()),
        ("maxDepth", counts.max_depth.into()),
    ]
}
