//! Bindings for writing a page's table as Markdown, CSV or LaTeX.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{args, value::field};
use crate::table::{Cell, Format, Table};

#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(headings: Vec<String>, rows: Vec<Array>, format: &str) -> String {
    let rows = rows.iter().map(|row| row.iter().map(|cell| read_cell(&cell).into()).collect());
    Table::new(headings, rows.collect()).write(format.parse().unwrap_or(Format::Markdown))
}

/// Reads a cell such as `{ text: "yes" }` or `{ decimal: [1.5, 2] }`. `"empty"` gives `None`.
fn read_cell(cell: &JsValue) -> Option<Cell> {
    let decimal = || {
        let pair: Array = field(cell, "decimal").dyn_into().ok()?;
        Some(Cell::Decimal(pair.get(0).as_f64()?, pair.get(1).as_f64()? as u8))
    };
    (field(cell, "text").as_string().map(Cell::Text))
        .or_else(|| field(cell, "moves").as_string().map(Cell::Moves))
        .or_else(|| field(cell, "number").as_f64().map(Cell::Number))
        .or_else(decimal)
        .or_else(|| args::board(&field(cell, "board")).ok().map(Cell::Board))
}
