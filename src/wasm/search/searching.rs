//! A search in progress. `search.ts` and `replay.ts` in `www/src/engine` describe the shapes.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{search_options, tally};
use crate::{
    Error,
    heuristic::UNIT,
    search::{
        Search,
        replay::{Replay, Unit},
    },
    wasm::{
        args,
        js::{array, object},
        options::Options,
    },
};

/// Every index that it is given must be that of a node of the round on show.
#[wasm_bindgen]
pub struct Searching(Replay);

#[wasm_bindgen]
impl Searching {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue) -> Result<Searching, Error> {
        let options = Options::new(options)?;
        let search = Search::new(&args::puzzle(start, &options)?, &search_options(&options)?)?;
        Ok(Self(Replay::new(search)))
    }

    /// The next `SearchEvent`, or `undefined`.
    pub fn step(&mut self) -> JsValue {
        self.0.step().as_ref().into()
    }

    /// Does at most this many actions. Gives the `SearchResult` at the end, else `undefined`.
    pub fn advance(&mut self, actions: usize) -> JsValue {
        self.0.search.advance(actions).as_ref().into()
    }

    pub fn abandon(&mut self) {
        self.0.search.give_up();
    }

    /// The lab begins with this, and only then may use the methods below.
    pub fn rewind(&mut self) {
        self.0.rewind();
    }

    pub fn seek(&mut self, unit: usize, target: f64, actions: usize) -> bool {
        self.0.seek([Unit::Action, Unit::Turn, Unit::Round][unit], target as usize, actions)
    }

    pub fn moment(&mut self) -> JsValue {
        let result = if self.0.has_ended { self.advance(0) } else { JsValue::UNDEFINED };
        let replay = &self.0;
        let [goal, twin] = replay.goal_nodes();
        object(&[
            ("position", array(replay.position.iter().copied())),
            ("completed", (replay.completed as usize).into()),
            ("action", replay.last_action.name().into()),
            ("current", replay.current().into()),
            ("shortcut", replay.found_shortcut().into()),
            ("bound", replay.bound().into()),
            ("nodes", replay.node_count().into()),
            ("goal", goal.into()),
            ("twin", twin.into()),
            ("counts", tally(&replay.search.counts, JsValue::UNDEFINED, JsValue::UNDEFINED)),
            ("result", result),
        ])
    }

    /// The node or, with `nth` from 0, one of its successors.
    pub fn node(&self, index: u32, nth: Option<usize>) -> JsValue {
        let node = nth.map_or_else(|| Some(self.0.node(index)), |nth| self.0.successor(index, nth));
        let Some(node) = node else { return JsValue::UNDEFINED };
        object(&[
            ("event", (&node.event).into()),
            ("index", node.index.into()),
            ("parent", node.parent.into()),
            ("state", node.state.into()),
            ("fromGoal", node.is_from_goal.into()),
            ("order", node.order.into()),
            ("descendants", node.subtree.descendants.into()),
            ("live", node.subtree.is_live.into()),
        ])
    }

    pub fn list(&self, is_open: bool, from: usize, count: usize) -> Vec<u32> {
        self.0.list(is_open, from, count)
    }

    pub fn explain(&self, index: u32) -> Array {
        let terms = Array::new();
        for term in &self.0.explain(index) {
            terms.push(&object(&[
                ("name", term.name.into()),
                ("weight", (f64::from(term.weight.0) / f64::from(UNIT)).into()),
                ("cells", array(term.cells.iter().copied())),
            ]));
        }
        terms
    }

    pub fn survey(&mut self, depths: usize) -> Vec<u32> {
        self.0.survey(depths)
    }
}
