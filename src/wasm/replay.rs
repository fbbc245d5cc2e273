//! Bindings for the lab's view of a search.

use tsify::Ts;
use wasm_bindgen::{Clamped, prelude::*};

use super::{
    heuristic::Failure,
    js::to_js,
    search::{SearchEvent, event_to_js, new_search},
};
use crate::{
    Error,
    search::replay::{
        Replay, Unit,
        map::{Discs, Painting},
        memory::Round,
        raster::Raster,
        view::{Moment, TreeNode},
    },
};

/// A search that the lab can wind back and forth. Each index that its methods take must be that of
/// a node in the round on show.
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

    /// Some of the nodes on CLOSED, with the newest first.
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

    /// Paints a little more of the map. Once that is finished, gives the two ends of its ramp.
    pub fn paint(&mut self, painting: &mut MapPainting) -> Option<Vec<f32>> {
        self.replay.paint(&mut painting.0).map(Vec::from)
    }

    /// The x and y on the map of each node on the way to this one, in moves from its disc's centre.
    pub fn trail(&self, index: u32) -> Vec<f32> {
        self.replay.trail(index).into_flattened()
    }

    /// The node of the map that is nearest to a pixel, if any is `within` that distance of it.
    pub fn nearest(&self, centres: &[f32], scale: f32, x: f32, y: f32, within: f32) -> Option<u32> {
        self.replay.nearest(discs(centres, scale), [x, y], within)
    }
}

/// `centres` has the x and y of the start's disc, and then of the goal's if there is one.
fn discs(centres: &[f32], scale: f32) -> Discs {
    Discs { centres: [0, centres.len() - 2].map(|at| [centres[at], centres[at + 1]]), scale }
}

#[wasm_bindgen]
pub struct MapPainting(Painting);

#[wasm_bindgen]
impl MapPainting {
    /// A blank painting, unless there is no memory for it.
    pub fn of(
        width: usize,
        height: usize,
        centres: &[f32],
        scale: f32,
        pen: f32,
        colours: Vec<u32>,
    ) -> Option<MapPainting> {
        let raster = Raster::new(width, height).ok()?;
        Some(Self(Painting { raster, discs: discs(centres, scale), pen, colours, painted: 0 }))
    }

    /// Hands over the bytes for an `ImageData`, and keeps none.
    #[wasm_bindgen(js_name = takePixels)]
    pub fn take_pixels(&mut self) -> Clamped<Vec<u8>> {
        Clamped(std::mem::take(&mut self.0.raster.pixels).into_vec().into_flattened())
    }
}
