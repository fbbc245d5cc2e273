//! An error as a plain object, from which `PuzzleError` is built.

use wasm_bindgen::JsValue;

use super::js::{array, object};
use crate::{Error, Size, error::Problem};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (reason, mut fields) = facts(&error.problem);
        fields.extend([
            ("code", error.code().name().into()),
            ("reason", reason.into()),
            ("message", error.to_string().into()),
            ("line", error.line().into()),
            ("column", error.column().into()),
        ]);
        object(&fields)
    }
}

/// The name and fields of each cause, as `Facts` in www/src/engine/error.ts lists them.
fn facts(problem: &Problem) -> (&'static str, Vec<(&'static str, JsValue)>) {
    let number = |name, value: &usize| (name, JsValue::from(*value));
    let text = |name, value: &str| (name, JsValue::from(value));
    let size = |name, value: &Size| text(name, &value.to_string());
    let tiles = |name, value: &[u32]| (name, array(value.iter().copied()));
    match problem {
        Problem::Empty => ("empty", vec![]),
        Problem::BadToken { token } => ("bad-token", vec![text("token", token)]),
        Problem::BadMove { token } => ("bad-move", vec![text("token", token)]),
        Problem::BadValue { what, value, expected } => (
            "bad-value",
            vec![text("what", what), text("value", value), text("expected", expected)],
        ),
        Problem::BoardTooLarge { rows, cols } => {
            ("board-too-large", vec![number("rows", rows), number("cols", cols)])
        }
        Problem::BoardTooSmall { rows, cols } => {
            ("board-too-small", vec![number("rows", rows), number("cols", cols)])
        }
        Problem::CellCount { size: wanted, found } => {
            ("cell-count", vec![size("size", wanted), number("found", found)])
        }
        Problem::RowLength { row, found, expected } => (
            "row-length",
            vec![number("row", row), number("found", found), number("expected", expected)],
        ),
        Problem::NoShape { found } => ("no-shape", vec![number("found", found)]),
        Problem::BadTiles { repeated, missing, out_of_range } => (
            "bad-tiles",
            vec![
                tiles("repeated", repeated),
                tiles("missing", missing),
                tiles("outOfRange", out_of_range),
            ],
        ),
        Problem::LostBlank { row } => ("lost-blank", vec![number("row", row)]),
        Problem::TooManyCells { found } => ("too-many-cells", vec![number("found", found)]),
        Problem::TextTooLong => ("text-too-long", vec![]),
        Problem::TooManyMoves => ("too-many-moves", vec![]),
        Problem::AmbiguousShape { shapes, with_blank } => {
            let shapes = array(shapes.iter().map(Size::to_string));
            let with_blank = with_blank.as_ref().map(Size::to_string).into();
            ("ambiguous-shape", vec![("shapes", shapes), ("withBlank", with_blank)])
        }
        Problem::AmbiguousArrow => ("ambiguous-arrow", vec![]),
        Problem::ExtraBoard => ("extra-board", vec![]),
        Problem::WrongSize { expected, found } => {
            ("wrong-size", vec![size("expected", expected), size("found", found)])
        }
        Problem::Unreadable { .. } => ("empty", vec![]), // Only a `Batch` has a stream to fail.
        Problem::GoalSize { start, goal } => {
            ("goal-size", vec![size("start", start), size("goal", goal)])
        }
        Problem::IllegalMove { number: index, step } => {
            ("illegal-move", vec![number("number", index), text("move", &step.to_string())])
        }
        Problem::BadOption { option, value, expected } => (
            "bad-option",
            vec![text("option", option), text("value", value), text("expected", expected)],
        ),
    }
}
