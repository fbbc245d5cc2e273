//! Bindings for the lab's view of a search. `www/src/engine/replay.ts` describes the shapes.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{count_fields, node_fields, read_search};
use crate::{
    Error,
    heuristic::UNIT,
    search::{
        Event,
        inspect::NodeView,
        replay::{Replay, Unit},
    },
    wasm::js::{array, object},
};

/// Every index that it is given must be that of a node of the round on show.
#[wasm_bindgen]
pub struct Replaying(Replay);

#[wasm_bindgen]
impl Replaying {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue) -> Result<Replaying, Error> {
        let (puzzle, options) = read_search(start, options)?;
        Replay::new(&puzzle, &options).map(Self)
    }

    /// Adds each action to `events`, if that is given.
    pub fn seek(
        &mut self,
        unit: usize,
        target: f64,
        actions: usize,
        events: Option<Array>,
    ) -> Result<bool, Error> {
        let unit = [Unit::Action, Unit::Turn, Unit::Round][unit];
        let mut record = events.map(|events| move |event: Event| _ = events.push(&(&event).into()));
        self.0.seek(unit, target as usize, actions, record.as_mut().map(|record| record as _))
    }

    pub fn moment(&mut self) -> JsValue {
        let replay = &mut self.0;
        let result = if replay.has_ended { replay.search.advance(0) } else { None };
        object(&[
            ("position", array(replay.position)),
            ("completed", (replay.completed as usize).into()),
            ("action", replay.last_action.name().into()),
            ("current", replay.current().into()),
            ("shortcut", replay.found_shortcut().into()),
            ("bound", replay.bound().into()),
            ("nodes", replay.node_count().into()),
            ("goals", array(replay.goal_nodes())),
            ("counts", object(&count_fields(&replay.search.counts))),
            ("result", result.as_ref().into()),
        ])
    }

    pub fn node(&self, index: u32) -> JsValue {
        self.0.node(index).into()
    }

    pub fn successors(&self, index: u32) -> JsValue {
        array(self.0.successors(index))
    }

    pub fn open(&self, from: usize, count: usize) -> Vec<u32> {
        self.0.open(from, count)
    }

    pub fn closed(&self, from: usize, count: usize) -> Vec<u32> {
        self.0.closed(from, count)
    }

    pub fn lineage(&self, index: u32, count: usize) -> Vec<u32> {
        self.0.lineage(index, count)
    }

    #[wasm_bindgen(js_name = movesTo)]
    pub fn moves_to(&self, index: u32) -> JsValue {
        (&self.0.moves_to(index)).into()
    }

    pub fn explain(&self, index: u32) -> JsValue {
        array(self.0.explain(index).into_iter().map(|term| {
            object(&[
                ("name", term.name.into()),
                ("weight", (f64::from(term.weight.0) / f64::from(UNIT)).into()),
                ("cells", array(term.cells)),
            ])
        }))
    }

    pub fn survey(&mut self, depths: usize) -> Vec<u32> {
        self.0.survey(depths)
    }
}

impl From<NodeView> for JsValue {
    fn from(node: NodeView) -> Self {
        let standing = [
            ("index", node.index.into()),
            ("state", node.state.into()),
            ("fromGoal", node.is_from_goal.into()),
            ("order", node.order.into()),
            ("descendants", node.subtree.descendants.into()),
            ("live", node.subtree.is_live.into()),
        ];
        object(&[&node_fields(&node.event)[..], &standing].concat())
    }
}
