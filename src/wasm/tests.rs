//! The bindings, run in a browser by wasm-bindgen-test.

use js_sys::JSON;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::{
    rules::{resolve_puzzle, scramble_board, step},
    solve::Solving,
};
use crate::ErrorCode;

wasm_bindgen_test_configure!(run_in_browser);

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(value: &(impl Clone + Into<JsValue>)) -> String {
    JSON::stringify(&value.clone().into()).unwrap().into()
}

#[wasm_bindgen_test]
fn step_takes_a_board_in_each_form() {
    let object = r#"{"rows":2,"cols":2,"tiles":[1,2,0,3]}"#;
    for board in [object, r#""1203""#, "[1,2,0,3]", "[[1,2],[0,3]]"] {
        let after = step(&js(board), &"R".into()).unwrap();
        assert_eq!(json(&after), r#"{"rows":2,"cols":2,"tiles":[1,2,3,0]}"#);
    }
}

#[wasm_bindgen_test]
fn a_tile_does_not_wrap_to_a_byte() {
    let error = step(&js("[1,2,256,3]"), &"R".into()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::BadTiles);
}

#[wasm_bindgen_test]
fn solving_ends_with_a_proven_path() {
    let mut solving = Solving::new(&"130425786".into(), &"123456780".into()).unwrap();
    let answer = std::iter::repeat_with(|| solving.advance()).flatten().next().map(JsValue::from);
    let expected = r#"{"status":"solved","moves":"LDRD","optimal":true,"lowerBound":4}"#;
    assert_eq!(json(&answer.unwrap()), expected);
}

#[wasm_bindgen_test]
fn an_unsolvable_puzzle_names_two_tiles_to_swap() {
    let puzzle = json(&resolve_puzzle(&"812043765".into(), &JsValue::UNDEFINED).unwrap());
    assert!(puzzle.contains(r#""unsolvable":{"swap":["#), "{puzzle}");
}

/// tests/scramble.rs pins the same seeds natively, where `usize` is wider.
#[wasm_bindgen_test]
fn seeds_give_the_same_boards_as_they_do_natively() {
    for (options, tiles) in [
        (r#"{"seed":1}"#, "[4,8,0,2,3,5,6,7,1]"),
        (r#"{"seed":42,"size":"2x5"}"#, "[7,2,3,6,4,0,1,9,5,8]"),
        (r#"{"seed":4294967295,"size":"4x4"}"#, "[2,1,5,11,12,6,0,9,15,8,4,10,13,7,14,3]"),
        (r#"{"seed":1,"distance":20}"#, "[1,3,7,4,8,5,2,6,0]"),
    ] {
        let board = json(&scramble_board(&js(options)).unwrap());
        assert!(board.contains(tiles), "{options} gave {board}");
    }
}
