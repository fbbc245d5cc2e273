//! Bindings for the game's coach.

use wasm_bindgen::prelude::*;

use super::{
    args,
    js::{array, object},
};
use crate::{
    Error, Path, Puzzle,
    coach::{self, Review},
};

fn puzzle(start: &JsValue, goal: &JsValue) -> Result<Puzzle, Error> {
    Puzzle::new(args::board(start)?, args::board(goal)?)
}

#[wasm_bindgen(js_name = runTo)]
pub fn run_to(board: &JsValue, cell: usize) -> Result<JsValue, Error> {
    Ok((&coach::run_to(&args::board(board)?, cell)).into())
}

#[wasm_bindgen(js_name = canMove)]
pub fn can_move(board: &JsValue, moves: &JsValue) -> Result<bool, Error> {
    Ok(args::board(board)?.step(&args::path(moves)?).is_ok())
}

#[wasm_bindgen]
pub fn opposite(moves: &JsValue) -> Result<JsValue, Error> {
    Ok((&args::path(moves)?.iter().map(|step| step.opposite()).collect::<Path>()).into())
}

#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    start: &JsValue,
    goal: &JsValue,
    answer: &JsValue,
    tile_moves: bool,
) -> Result<JsValue, Error> {
    let verdict = coach::check_answer(&puzzle(start, goal)?, &args::path(answer)?, tile_moves);
    Ok(object(&[
        ("played", (&verdict.played).into()),
        ("illegal", verdict.illegal.map(|step| step.to_string()).into()),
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
    pub fn new(start: &JsValue, goal: &JsValue, moves: &JsValue) -> Result<Reviewing, JsValue> {
        let review = Review::new(&puzzle(start, goal)?, args::path(moves)?);
        Ok(Self(review.ok_or_else(|| JsError::new("the moves miss the goal"))?))
    }

    pub fn advance(&mut self) -> usize {
        self.0.advance()
    }

    pub fn wasted(&self) -> JsValue {
        array(self.0.wasted().iter().copied())
    }
}
