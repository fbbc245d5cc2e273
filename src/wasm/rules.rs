//! Bindings for moves, goals and scrambles.

use wasm_bindgen::prelude::*;

use super::{
    args,
    js::{array, object},
    options::Options,
};
use crate::{
    Board, Error, NamedGoal, Puzzle, Size,
    scramble::{Difficulty, deal, scramble, scramble_at_distance},
};

#[wasm_bindgen]
pub fn step(board: &JsValue, moves: &JsValue) -> Result<JsValue, Error> {
    Ok((&args::board(board)?.step(&args::path(moves)?)?).into())
}

#[wasm_bindgen(js_name = resolvePuzzle)]
pub fn resolve_puzzle(start: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    Ok(describe_puzzle(&args::puzzle(start, &Options::new(options)?)?))
}

/// The two boards and, if they are unsolvable, the ways out.
pub(super) fn describe_puzzle(puzzle: &Puzzle) -> JsValue {
    let start = puzzle.start();
    let unsolvable = puzzle.check().err().map(|unsolvable| {
        let [first, second] = unsolvable.swap.map(|tile| start.cells_by_tile()[usize::from(tile)]);
        let reachable = NamedGoal::reachable_from(start).map(NamedGoal::name);
        object(&[
            ("swap", array(unsolvable.swap)),
            ("swapped", (&start.with_cells_swapped(first.into(), second.into())).into()),
            ("reachableGoals", array(reachable)),
        ])
    });
    object(&[
        ("start", start.into()),
        ("goal", puzzle.goal().into()),
        ("unsolvable", unsolvable.into()),
    ])
}

#[wasm_bindgen(js_name = resolveGoal)]
pub fn resolve_goal(options: &JsValue) -> Result<JsValue, Error> {
    Ok((&goal_of(&Options::new(options)?)?).into())
}

/// The `goal` option at the `size` option. Either one alone is enough, and neither means 3×3.
fn goal_of(options: &Options) -> Result<Board, Error> {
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
pub fn scramble_board(options: &JsValue) -> Result<JsValue, Error> {
    let options = Options::new(options)?;
    let (goal, seed) = (goal_of(&options)?, seed_of(&options)?);
    let board = match options.read("distance", "a number of moves", args::whole_number)? {
        Some(distance) => scramble_at_distance(&goal, distance as usize, seed)?,
        None => scramble(&goal, seed),
    };
    Ok((&board).into())
}

#[wasm_bindgen(js_name = deal)]
pub fn deal_board(options: &JsValue) -> Result<JsValue, Error> {
    let options = Options::new(options)?;
    let difficulty =
        options.read("difficulty", "easy, medium, hard or random", |value| {
            match value.as_string()?.as_str() {
                "easy" => Some(Difficulty::Easy),
                "medium" => Some(Difficulty::Medium),
                "hard" => Some(Difficulty::Hard),
                "random" => Some(Difficulty::Random),
                _ => None,
            }
        })?;
    let difficulty = difficulty.unwrap_or(Difficulty::Random);
    Ok((&deal(&goal_of(&options)?, difficulty, seed_of(&options)?)).into())
}
