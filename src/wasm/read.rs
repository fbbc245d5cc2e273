//! Bindings for the reader.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    js::to_js,
    options::Options,
    value::{describe, text},
};
use crate::{
    Board, Error, MAX_TEXT_BYTES,
    error::Problem,
    read::{self, Guess, Role},
};

/// What a text says.
#[derive(Serialize, Tsify)]
pub struct Reading {
    start: Board,
    /// If the text gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Board>,
    notes: Vec<Note>,
}

/// A guess that the reader made. More codes may be added.
#[derive(Serialize, Tsify)]
pub(super) struct Note {
    #[serde(flatten)]
    // Naming the type makes tsify write an intersection, since no interface can extend a union.
    #[tsify(type = "Guess")]
    guess: Guess,
    /// In English.
    message: String,
    /// From 1.
    line: usize,
}

impl From<crate::Note> for Note {
    fn from(note: crate::Note) -> Self {
        Self { message: note.to_string(), line: note.line(), guess: note.guess }
    }
}

/// Reads a string or the bytes of a file in UTF-8.
#[wasm_bindgen]
pub fn parse(input: &JsValue, options: &JsValue) -> Result<Ts<Reading>, Error> {
    let size = Options::new(options)?.size()?;
    let text = match input.dyn_ref::<Uint8Array>() {
        Some(bytes) if bytes.length() as usize > MAX_TEXT_BYTES => {
            return Err(Problem::TextTooLong.into());
        }
        Some(bytes) => decode_file(&bytes.to_vec())?,
        None => text(input)?.ok_or_else(|| Problem::BadValue {
            what: "text",
            value: describe(input),
            expected: "a string or a Uint8Array",
        })?,
    };
    let crate::Reading { start, goal, notes, .. } = read::parse_text(&text, size)?;
    Ok(to_js(&Reading { start, goal, notes: notes.into_iter().map(Note::from).collect() }))
}

#[wasm_bindgen(js_name = labelledSide)]
pub fn labelled_side(value: &JsValue) -> Option<Ts<Role>> {
    read::label_of(&text(value).ok()??).map(|role| to_js(&role))
}

/// The text of a file in UTF-8. Any other encoding is an error.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Result<String, Error> {
    read::utf8(bytes).map(String::from)
}
