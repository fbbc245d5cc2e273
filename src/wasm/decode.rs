//! The one binding of the small wasm that the app loads to open a file in any encoding.

use wasm_bindgen::prelude::*;

use crate::{
    Error,
    read::{Content, decode},
};

/// The text of a file of boards, or of a sheet of answers.
#[wasm_bindgen(js_name = decodeAnyEncoding)]
pub fn decode_any_encoding(bytes: &[u8], is_sheet: bool) -> Result<String, Error> {
    decode(bytes, if is_sheet { Content::Sheet } else { Content::Boards })
}
