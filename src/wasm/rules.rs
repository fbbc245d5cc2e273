//! Bindings for moves, goals and scrambles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{args, js::to_js, options::Options, value::whole_number};
use crate::{
    Board, Error, NamedGoal, Size, Unsolvable, parse_moves,
    scramble::{Difficulty, deal, scramble, scramble_at_distance},
};

#[wasm_bindgen]
pub fn step(board: &JsValue, moves: &JsValue) -> Result<Ts<Board>, Error> {
    let board = args::board(board)?;
    Ok(to_js(&board.step(&parse_moves(&args::moves_text(moves)?, &board)?)?))
}

#[wasm_bindgen(js_name = oppositeMoves)]
pub fn opposite_moves(moves: &JsValue) -> Result<String, Error> {
    Ok(args::path(moves)?.opposite().to_string())
}

#[wasm_bindgen(js_name = boardText)]
pub fn board_text(board: &JsValue) -> Result<String, Error> {
    Ok(args::board(board)?.short_text())
}

#[wasm_bindgen(js_name = goalNames)]
pub fn goal_names() -> Vec<Ts<NamedGoal>> {
    NamedGoal::ALL.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = goalName)]
pub fn goal_name(goal: &JsValue) -> Result<Option<Ts<NamedGoal>>, Error> {
    Ok(NamedGoal::of(&args::board(goal)?).as_ref().map(to_js))
}

/// A start and a goal of one size.
#[derive(Serialize, Tsify)]
pub struct CheckedPuzzle {
    start: Board,
    goal: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsolvable: Option<Remedy>,
}

/// The two tiles to swap, which turns an unsolvable puzzle into a solvable one.
#[derive(Serialize, Tsify)]
struct Remedy {
    swap: [u8; 2],
    /// The start with those two tiles swapped.
    swapped: Board,
}

#[wasm_bindgen(js_name = resolvePuzzle)]
pub fn resolve_puzzle(start: &JsValue, options: &JsValue) -> Result<Ts<CheckedPuzzle>, Error> {
    let puzzle = args::puzzle(start, &Options::new(options)?)?;
    let start = puzzle.start();
    let unsolvable = puzzle.check().err().map(|Unsolvable { swap }| {
        let [first, second] = swap.map(|tile| start.cells_by_tile()[usize::from(tile)]);
        Remedy { swap, swapped: start.with_cells_swapped(first.into(), second.into()) }
    });
    Ok(to_js(&CheckedPuzzle { start: start.clone(), goal: puzzle.goal().clone(), unsolvable }))
}

#[wasm_bindgen(js_name = resolveGoal)]
pub fn resolve_goal(options: &JsValue) -> Result<Ts<Board>, Error> {
    Ok(to_js(&goal_of(&Options::new(options)?)?))
}

/// The `goal` option at the `size` option. Either one alone is enough, and neither means 3×3.
pub(super) fn goal_of(options: &Options) -> Result<Board, Error> {
    let size = options.size()?;
    let Some(goal) = options.get("goal") else {
        return Ok(NamedGoal::Standard.board(size.unwrap_or_default()));
    };
    let is_named = goal.as_string().is_some_and(|text| NamedGoal::from_name(&text).is_some());
    match size {
        Some(size) => args::goal(&goal, size),
        None if is_named => args::goal(&goal, Size::default()),
        None => args::board(&goal),
    }
}

fn seed_of(options: &Options) -> Result<u32, Error> {
    let seed = options.whole("seed", 0..=u32::MAX)?;
    Ok(seed.unwrap_or_else(|| (js_sys::Math::random() * 2f64.powi(32)) as u32))
}

#[wasm_bindgen(js_name = scramble)]
pub fn scramble_board(options: &JsValue) -> Result<Ts<Board>, Error> {
    let options = Options::new(options)?;
    let (goal, seed) = (goal_of(&options)?, seed_of(&options)?);
    let board = match options.read("distance", "a number of moves", whole_number)? {
        Some(distance) => scramble_at_distance(&goal, distance as usize, seed)?,
        None => scramble(&goal, seed),
    };
    Ok(to_js(&board))
}

#[wasm_bindgen(js_name = deal)]
pub fn deal_board(options: &JsValue) -> Result<Ts<Board>, Error> {
    let options = Options::new(options)?;
    let difficulty = options.read("difficulty", "easy, medium, hard or random", |value| {
        value.as_string()?.parse().ok()
    })?;
    let difficulty = difficulty.unwrap_or(Difficulty::Random);
    Ok(to_js(&deal(&goal_of(&options)?, difficulty, seed_of(&options)?)))
}
