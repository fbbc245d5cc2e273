//! Bindings for the game's coach.

use wasm_bindgen::prelude::*;

use super::{args, js::object};
use crate::{
    Error, Path, Puzzle,
    coach::{self, Review},
};

fn game(start: &JsValue, goal: &JsValue, moves: &JsValue) -> Result<(Puzzle, Path), Error> {
    Ok((Puzzle::new(args::board(start)?, args::board(goal)?)?, args::path(moves)?))
}

#[wasm_bindgen(js_name = runTo)]
pub fn run_to(board: &JsValue, cell: usize) -> Result<JsValue, Error> {
    Ok((&coach::run_to(&args::board(board)?, cell)).into())
}

#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    start: &JsValue,
    goal: &JsValue,
    answer: &JsValue,
    tile_moves: bool,
) -> Result<JsValue, Error> {
    let (puzzle, answer) = game(start, goal, answer)?;
    let verdict = coach::check_answer(&puzzle, &answer, tile_moves);
    Ok(object(&[
        ("played", (&verdict.played).into()),
        ("unplayed", (&verdict.unplayed).into()),
        ("solves", verdict.solves.into()),
        ("notation", if verdict.tile_moves { "tile" } else { "blank" }.into()),
    ]))
}

/// A review in progress.
#[wasm_bindgen]
pub struct Reviewing(Review);

#[wasm_bindgen]
impl Reviewing {
    /// For moves that lead from the start to the goal.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, goal: &JsValue, moves: &JsValue) -> Result<Reviewing, Error> {
        let (puzzle, moves) = game(start, goal, moves)?;
        Ok(Self(Review::new(&puzzle, moves)))
    }

    pub fn advance(&mut self) -> usize {
        self.0.advance()
    }

    pub fn wasted(&self) -> Vec<u8> {
        self.0.wasted().to_vec()
    }
}
