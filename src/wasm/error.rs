//! An error as a plain object, from which `PuzzleError` is built.

use std::fmt::Display;

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

use super::js::array;
use crate::{Error, Size, error::Problem};

/// An object being filled in. The methods are not inlined, which keeps their many calls small.
struct Fields(Object);

impl Fields {
    #[inline(never)]
    fn set(&self, name: &str, value: JsValue) -> &Self {
        // Setting a property of a new, ordinary object cannot throw.
        let _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }

    #[inline(never)]
    fn text(&self, name: &str, value: &dyn Display) -> &Self {
        self.set(name, value.to_string().into())
    }

    #[inline(never)]
    fn number(&self, name: &str, value: usize) -> &Self {
        self.set(name, value.into())
    }

    #[inline(never)]
    fn tiles(&self, name: &str, tiles: &[u32]) -> &Self {
        self.set(name, array(tiles.iter().copied()))
    }

    #[inline(never)]
    fn reason(&self, reason: &str) -> &Self {
        self.text("reason", &reason)
    }
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> Self {
        let fields = Fields(Object::new());
        fields.text("code", &error.code().name()).text("message", &error);
        if let Some(place) = error.place {
            fields.number("line", place.line as usize).number("column", place.column as usize);
        }
        add_facts(&fields, &error.problem);
        fields.0.into()
    }
}

/// The name and fields of each cause, as `Facts` in www/src/engine/error.ts lists them.
fn add_facts(to: &Fields, problem: &Problem) {
    match problem {
        Problem::Empty => to.reason("empty"),
        Problem::BadToken { token } => to.reason("bad-token").text("token", token),
        Problem::BadMove { token } => to.reason("bad-move").text("token", token),
        Problem::BadValue { what, value, expected } => to
            .reason("bad-value")
            .text("what", what)
            .text("value", value)
            .text("expected", expected),
        Problem::BoardTooLarge { rows, cols } => {
            to.reason("board-too-large").number("rows", *rows).number("cols", *cols)
        }
        Problem::BoardTooSmall { rows, cols } => {
            to.reason("board-too-small").number("rows", *rows).number("cols", *cols)
        }
        Problem::CellCount { size, found } => {
            to.reason("cell-count").text("size", size).number("found", *found)
        }
        Problem::RowLength { row, found, expected } => to
            .reason("row-length")
            .number("row", *row)
            .number("found", *found)
            .number("expected", *expected),
        Problem::NoShape { found } => to.reason("no-shape").number("found", *found),
        Problem::BadTiles { repeated, missing, out_of_range } => to
            .reason("bad-tiles")
            .tiles("repeated", repeated)
            .tiles("missing", missing)
            .tiles("outOfRange", out_of_range),
        Problem::LostBlank { row } => to.reason("lost-blank").number("row", *row),
        Problem::TooManyCells { found } => to.reason("too-many-cells").number("found", *found),
        Problem::TextTooLong => to.reason("text-too-long"),
        Problem::TooManyMoves => to.reason("too-many-moves"),
        Problem::AmbiguousShape { shapes, with_blank } => {
            if let Some(size) = with_blank {
                to.text("withBlank", size);
            }
            to.reason("ambiguous-shape").set("shapes", array(shapes.iter().map(Size::to_string)))
        }
        Problem::AmbiguousArrow => to.reason("ambiguous-arrow"),
        Problem::ExtraBoard => to.reason("extra-board"),
        Problem::WrongSize { expected, found } => {
            to.reason("wrong-size").text("expected", expected).text("found", found)
        }
        Problem::GoalSize { start, goal } => {
            to.reason("goal-size").text("start", start).text("goal", goal)
        }
        Problem::IllegalMove { number, step } => {
            to.reason("illegal-move").number("number", *number).text("move", step)
        }
        Problem::BadOption { option, value, expected } => to
            .reason("bad-option")
            .text("option", option)
            .text("value", value)
            .text("expected", expected),
        // Only a `Batch` has a stream to fail, and JavaScript has none.
        Problem::Unreadable { .. } => to.reason("empty"),
    };
}
