//! The options, events and results of the textbook searches, as JavaScript writes them.

mod searching;

use wasm_bindgen::prelude::*;

use super::{args::whole_number, js::object, options::Options};
use crate::{
    Error,
    search::{self, Algorithm, Counts, Event, Outcome},
};

/// Reads the search options of a JavaScript options object.
pub(super) fn search_options(given: &Options) -> Result<search::Options, Error> {
    let mut options = search::Options::default();
    for name in ["algorithm", "order", "goalTest", "duplicates", "heuristic"] {
        if let Some(text) = given.text(name)? {
            set_named(&mut options, name, &text)?;
        }
    }
    let weight = |value: &JsValue| value.as_f64().filter(|w| (0.0..f64::INFINITY).contains(w));
    if let Some(weight) = given.read("weight", "a finite number, 0 or more", weight)? {
        options.weight = weight;
    }
    if let Some(limit) = read_limit(given, "depthLimit")? {
        options.depth_limit = limit;
    }
    if let Some(limit) = read_limit(given, "nodeLimit")? {
        options.node_limit = limit.unwrap_or(usize::MAX);
    }
    Ok(options)
}

fn set_named(options: &mut search::Options, name: &str, text: &str) -> Result<(), Error> {
    match name {
        "algorithm" => options.algorithm = text.parse()?,
        "order" => options.order = text.parse()?,
        "goalTest" => options.goal_test = Some(text.parse()?),
        "duplicates" => options.duplicates = Some(text.parse()?),
        _ => options.heuristic = text.parse()?,
    }
    Ok(())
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

impl From<&Event> for JsValue {
    fn from(event: &Event) -> Self {
        let node = object(&[
            ("id", event.id.into()),
            ("parent", event.parent.into()),
            ("move", event.step.map(|step| step.to_string()).into()),
            ("board", (&event.board).into()),
            ("g", event.g.into()),
            ("h", event.h.into()),
            ("f", event.f.into()),
        ]);
        object(&[("type", event.action.name().into()), ("node", node)])
    }
}

impl From<&Outcome> for JsValue {
    fn from(outcome: &Outcome) -> Self {
        tally(&outcome.counts, outcome.status.name().into(), outcome.moves.as_ref().into())
    }
}

/// A `SearchResult`, which is only the counts while the other two are `undefined`.
fn tally(counts: &Counts, status: JsValue, moves: JsValue) -> JsValue {
    object(&[
        ("status", status),
        ("moves", moves),
        ("generated", counts.generated.into()),
        ("expanded", counts.expanded.into()),
        ("open", counts.open.into()),
        ("closed", counts.closed.into()),
        ("peakOpen", counts.peak_open.into()),
        ("maxDepth", counts.max_depth.into()),
    ])
}
