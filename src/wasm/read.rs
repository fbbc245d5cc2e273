//! Bindings for the reader.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{
    args::describe,
    js::{array, object},
    options::Options,
};
use crate::{Error, MAX_TEXT_BYTES, Note, error::Problem, read::Guess};

/// Reads a string or the bytes of a file.
#[wasm_bindgen]
pub fn parse(input: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    let size = Options::new(options)?.size()?;
    let bytes = match input.dyn_ref::<Uint8Array>() {
        Some(bytes) if bytes.length() as usize > MAX_TEXT_BYTES => {
            return Err(Problem::TextTooLong.into());
        }
        Some(bytes) => bytes.to_vec(),
        None => text(input)?
            .ok_or_else(|| Problem::BadValue {
                what: "text",
                value: describe(input),
                expected: "a string or a Uint8Array",
            })?
            .into_bytes(),
    };
    let reading = crate::parse(bytes, size)?;
    Ok(object(&[
        ("start", (&reading.start).into()),
        ("goal", reading.goal.as_ref().map_or(JsValue::UNDEFINED, JsValue::from)),
        ("notes", array(reading.notes.iter().map(note))),
    ]))
}

/// A file as the reader decodes it, so that the editor shows what errors point into.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    crate::read::decode(bytes)
}

/// The value if it is a string. One that is far too long is not copied, as memory never shrinks.
pub(super) fn text(value: &JsValue) -> Result<Option<String>, Error> {
    match value.dyn_ref::<js_sys::JsString>() {
        Some(text) if text.length() as usize > MAX_TEXT_BYTES => Err(Problem::TextTooLong.into()),
        _ => Ok(value.as_string()),
    }
}

/// With its fields, as `NoteFacts` in www/src/engine/read.ts lists them.
fn note(note: &Note) -> JsValue {
    let fact = match &note.guess {
        Guess::NumberAsBlank { number } | Guess::LeadingNumber { number } => {
            ("number", (*number).into())
        }
        Guess::SizeLine { size } => ("size", size.to_string().into()),
        Guess::Skipped { text } => ("text", text.into()),
        _ => ("", JsValue::UNDEFINED),
    };
    object(&[
        ("code", note.code().into()),
        ("message", note.to_string().into()),
        ("line", note.line().into()),
        fact,
    ])
}
