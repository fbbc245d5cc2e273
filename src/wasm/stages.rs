//! Bindings for a whole solution in stages. The game asks `coach` for one stage at a time.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{args, js::to_js, options::Options};
use crate::{
    Error, Path, Unsolvable,
    coach::{self, Stage},
};

/// The way a person solves a puzzle, or the two tiles to swap if nobody can.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum StagedSolution {
    Solved { stages: Vec<StageMoves> },
    Unsolvable { swap: [u8; 2] },
}

/// The tiles that a stage places, and the moves of the blank that do it.
#[derive(Serialize, Tsify)]
pub struct StageMoves {
    tiles: Vec<u8>,
    moves: Path,
}

#[wasm_bindgen(js_name = solveInStages)]
pub fn solve_in_stages(start: &JsValue, options: &JsValue) -> Result<Ts<StagedSolution>, Error> {
    let puzzle = args::puzzle(start, &Options::new(options)?)?;
    let tiles_and_moves = |Stage { mut tiles, moves, .. }| {
        tiles.sort();
        StageMoves { tiles, moves }
    };
    Ok(to_js(&match coach::stages(&puzzle) {
        Ok(stages) => StagedSolution::Solved { stages: stages.map(tiles_and_moves).collect() },
        Err(Unsolvable { swap }) => StagedSolution::Unsolvable { swap },
    }))
}
