//! Bindings for the textbook searches and their options.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    args,
    heuristic::{Failure, read_heuristic},
    js::to_js,
    options::Options,
    value::describe,
};
use crate::{
    Board, Error, Move,
    puzzle::inversions::Parity,
    search::{
        self, Action, Algorithm, Event, OptionName, Profile, Search, SearchResult, Status, Takes,
    },
};

/// Reads the search options of a JavaScript options object.
pub(super) fn search_options(given: &Options) -> Result<search::Options, Error> {
    Ok(read_options(given)?.0)
}

/// Reads the search options that a job's input has under the name `options`.
#[cfg(feature = "js-tools")]
pub(super) fn nested_search_options(input: &Options) -> Result<search::Options, Error> {
    search_options(&Options::new(&input.get("options").unwrap_or_default())?)
}

fn read_options(given: &Options) -> Result<(search::Options, Failure), Error> {
    let (mut options, failure) = (search::Options::default(), Failure::default());
    if let Some(heuristic) = read_heuristic(given, "heuristic", &failure)? {
        options = options.heuristic(heuristic);
    }
    for &option in OptionName::ALL.iter().filter(|&&option| option != OptionName::Heuristic) {
        let Some(value) = given.get(option.name()) else { continue };
        if let takes @ Takes::Number { .. } = option.takes() {
            // A string of digits is not a number, although its text would read as one.
            takes.check(option.name(), value.as_f64().unwrap_or(f64::NAN), describe(&value))?;
            options.set(option, &describe(&value))?;
        } else if let Some(text) = given.text(option.name())? {
            options.set(option, &text)?;
        }
    }
    Ok((options, failure))
}

pub(super) fn new_search(start: &JsValue, options: &JsValue) -> Result<(Search, Failure), Error> {
    let given = Options::new(options)?;
    let puzzle = args::puzzle(start, &given)?;
    let (options, failure) = read_options(&given)?;
    Ok((Search::new(&puzzle, &options)?, failure))
}

#[wasm_bindgen(typescript_custom_section)]
const RULES_IN_FORCE: &str = r#"
/** The options that apply to a search, with their defaults filled in, and what follows from them. */
export type RulesInForce = Partial<Rules> & Pick<Rules, "algorithm" | "order" | "nodeLimit"> & {
  /** Whether any path found is sure to be a shortest one. */
  shortest: boolean;
  profile: Profile;
};"#;

#[wasm_bindgen(js_name = rulesInForce, unchecked_return_type = "RulesInForce")]
pub fn rules_in_force(options: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&search_options(&Options::new(options)?)?.rules()).into())
}

/// An option that applies to a search.
#[derive(Serialize, Tsify)]
pub struct OptionEntry {
    name: OptionName,
    #[tsify(type = r#""choice" | "text" | "number""#)]
    kind: &'static str,
    /// The values with names that the search can tell apart.
    values: Vec<String>,
}

#[wasm_bindgen(js_name = searchOptions)]
pub fn applicable_options(options: &JsValue) -> Result<Vec<Ts<OptionEntry>>, Error> {
    let options = search_options(&Options::new(options)?)?;
    let entry = |&name: &OptionName| {
        let kind = match name.takes() {
            Takes::Choice(_) => "choice",
            Takes::Text(_) | Takes::Order => "text",
            Takes::Number { .. } => "number",
        };
        to_js(&OptionEntry { name, kind, values: options.choices(name) })
    };
    let rules = options.rules();
    Ok(OptionName::ALL.iter().filter(|&&name| rules.applies(name)).map(entry).collect())
}

#[derive(Serialize, Tsify)]
pub struct AlgorithmEntry {
    name: Algorithm,
    profile: Profile,
}

#[wasm_bindgen]
pub fn algorithms() -> Vec<Ts<AlgorithmEntry>> {
    Algorithm::iter().map(|name| to_js(&AlgorithmEntry { name, profile: name.profile() })).collect()
}

/// The numbers with which the lab proves a puzzle unsolvable.
#[wasm_bindgen(js_name = countInversions)]
pub fn count_inversions(board: &JsValue) -> Result<Ts<Parity>, Error> {
    Ok(to_js(&Parity::of(&args::board(board)?)))
}

/// One action of a search, and the node that it concerns.
#[derive(Serialize, Tsify)]
pub struct SearchEvent {
    #[serde(rename = "type")]
    action: Action,
    node: EventNode,
}

#[derive(Serialize, Tsify)]
struct EventNode {
    /// Counts from 0 through all rounds. A discarded successor has one too.
    id: usize,
    /// The parent's id, unless the node is a root.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    /// The move from the parent.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string")]
    step: Option<Move>,
    board: Board,
    /// The moves from the root.
    g: usize,
    /// The heuristic's value, if the algorithm has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<f64>,
    /// g + w·h. In a backup it is the value backed up, which may be `Infinity`.
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<f64>,
}

pub(super) fn event_to_js(event: Event) -> Ts<SearchEvent> {
    let Event { action, id, parent, step, board, g, h, f } = event;
    to_js(&SearchEvent { action, node: EventNode { id, parent, step, board, g, h, f } })
}

/// A search in progress. Its methods throw what a heuristic of the caller's own has thrown.
#[wasm_bindgen]
pub struct Searching {
    search: Search,
    failure: Failure,
}

#[wasm_bindgen]
impl Searching {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue) -> Result<Searching, Error> {
        new_search(start, options).map(|(search, failure)| Self { search, failure })
    }

    pub fn step(&mut self) -> Result<Option<Ts<SearchEvent>>, JsValue> {
        let event = self.search.step();
        self.rethrow()?;
        Ok(event.map(event_to_js))
    }

    /// Does at most this many actions.
    pub fn advance(&mut self, actions: usize) -> Result<(), JsValue> {
        self.search.advance(actions);
        self.rethrow()
    }

    /// The result, once the search has ended.
    pub fn result(&self) -> Option<Ts<SearchResult>> {
        self.search.outcome().map(|outcome| to_js(&SearchResult::from(&outcome)))
    }

    pub fn abandon(&mut self) {
        self.search.abandon(Status::Limit);
    }

    /// The heuristic may also fail when it is asked for an event's h, outside the search itself.
    fn rethrow(&mut self) -> Result<(), JsValue> {
        self.failure.rethrow().inspect_err(|_| self.search.abandon(Status::HeuristicFailed))
    }
}
