//! Bindings for the lab's view of a search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{
    heuristic::Failure,
    js::to_js,
    search::{SearchEvent, event_to_js, new_search},
};
use crate::{
    Error,
    search::replay::{
        Replay, Unit,
        memory::Round,
        view::{Moment, TreeNode},
    },
};

/// Every index that it is given must be that of a node of the round on show.
#[wasm_bindgen]
pub struct Replaying {
    pub(super) replay: Replay,
    failure: Failure,
}

#[wasm_bindgen]
impl Replaying {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, options: &JsValue) -> Result<Replaying, Error> {
        new_search(start, options)
            .map(|(search, failure)| Self { replay: Replay::new(search), failure })
    }

    /// Throws what a heuristic of the caller's own has thrown, after which the search has ended.
    pub fn rethrow(&self) -> Result<(), JsValue> {
        self.failure.rethrow()
    }

    pub fn step(&mut self) -> Option<Ts<SearchEvent>> {
        self.replay.step().map(event_to_js)
    }

    /// Does at most `actions`, and says whether it has reached `target` or the end.
    pub fn seek(&mut self, unit: Ts<Unit>, target: f64, actions: usize) -> bool {
        let unit = unit.js_value().as_string().and_then(|name| name.parse().ok());
        self.replay.seek(unit.expect("the engine names a unit"), target as usize, actions)
    }

    pub fn moment(&self) -> Ts<Moment> {
        to_js(&self.replay.moment())
    }

    pub fn node(&self, index: u32) -> Ts<TreeNode> {
        to_js(&self.replay.node(index))
    }

    /// The successors made so far, in order, with the discarded ones.
    pub fn successors(&self, index: u32) -> Vec<Ts<TreeNode>> {
        self.replay.successors(index).iter().map(to_js).collect()
    }

    pub fn open(&mut self, from: usize, count: usize) -> Vec<u32> {
        self.replay.open().skip(from).take(count).collect()
    }

    /// The newest comes first.
    pub fn closed(&self, from: usize, count: usize) -> Vec<u32> {
        self.replay.closed().rev().skip(from).take(count).collect()
    }

    /// The nodes taken on the way to the one in hand. The deepest comes first.
    pub fn path(&self) -> Vec<u32> {
        self.replay.path().collect()
    }

    /// The last `count` rounds.
    pub fn rounds(&self, count: usize) -> Vec<Ts<Round>> {
        let rounds = self.replay.rounds();
        rounds[rounds.len().saturating_sub(count)..].iter().map(to_js).collect()
    }

    /// Brings each node's `descendants` and `live` up to date. Gives two counts for each band of
    /// `depths` levels: the finished nodes, then the waiting ones.
    pub fn survey(&mut self, depths: usize) -> Vec<u32> {
        self.replay.survey(depths)
    }
}
