//! Bindings for judging and teaching a player's moves.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{args, job::Job, js::to_js};
use crate::{
    Error, Puzzle,
    coach::{self, Notation, Stage, Verdict},
    parse_moves,
    read::Answer,
};

fn puzzle_of(start: &JsValue, goal: &JsValue) -> Result<Puzzle, Error> {
    Puzzle::new(args::board(start)?, args::board(goal)?)
}

fn notation_of(name: &str) -> Result<Notation, Error> {
    name.parse().map_err(|_| Error::bad_option("notation", name, "blank, tile or numbers"))
}

#[wasm_bindgen(js_name = runTo)]
pub fn run_to(board: &JsValue, cell: usize) -> Result<String, Error> {
    Ok(coach::run_to(&args::board(board)?, cell).to_string())
}

#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(start: &JsValue, text: &JsValue) -> Result<String, Error> {
    Ok(parse_moves(&args::moves_text(text)?, &args::board(start)?)?.to_string())
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(start: &JsValue, moves: &JsValue, notation: &str) -> Result<Vec<String>, Error> {
    Ok(notation_of(notation)?.words(&args::board(start)?, &args::path(moves)?))
}

#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    start: &JsValue,
    goal: &JsValue,
    answer: &JsValue,
    notation: &str,
) -> Result<Ts<Verdict>, Error> {
    let puzzle = puzzle_of(start, goal)?;
    let answer = Answer::read(args::moves_text(answer)?.as_str(), puzzle.start())?;
    Ok(to_js(&coach::check_answer(&puzzle, &answer, notation_of(notation)?)))
}

#[wasm_bindgen(js_name = stageInHand)]
pub fn stage_in_hand(
    board: &JsValue,
    goal: &JsValue,
    first_tile: u8,
) -> Result<Option<Ts<Stage>>, Error> {
    let puzzle = puzzle_of(board, goal)?;
    let mut stages = coach::stages(&puzzle).into_iter().flatten();
    Ok(stages.find(|stage| !stage.moves.is_empty()).map(|mut stage| {
        stage.keep_first(first_tile, puzzle.start());
        to_js(&stage)
    }))
}

/// Reports the index of each move that it judges, and whether that move is wasted.
#[wasm_bindgen(js_name = startReview, unchecked_return_type = "CoreJob<[number, boolean], void>")]
pub fn start_review(start: &JsValue, goal: &JsValue, moves: &JsValue) -> Result<Job, Error> {
    let (puzzle, moves) = (puzzle_of(start, goal)?, args::path(moves)?);
    Ok(Job::new(async move |reporter| {
        coach::review(&puzzle, &moves, |index, wasted| reporter.send(&(index, wasted))).await;
        Ok(())
    }))
}
