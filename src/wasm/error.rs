//! An error as a plain object, from which the engine builds a `PuzzleError`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::js::to_js;
use crate::{Error, ErrorCode, error::Problem};

/// What the core throws, and what crosses from the worker.
#[derive(Serialize, Tsify)]
pub(super) struct ErrorData {
    code: ErrorCode,
    /// In English.
    message: String,
    /// Where in a text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// The character in that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(flatten)]
    // Naming the type makes tsify write an intersection, since no interface can extend a union.
    #[tsify(type = "Problem")]
    problem: Problem,
}

impl From<Error> for ErrorData {
    fn from(error: Error) -> Self {
        Self {
            code: error.code(),
            message: error.to_string(),
            line: error.line(),
            column: error.column(),
            problem: *error.problem,
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&ErrorData::from(error)).into()
    }
}
