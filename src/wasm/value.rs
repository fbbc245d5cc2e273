//! Reads single values that come from JavaScript.

use std::cell::RefCell;

use js_sys::{Array, Number, Reflect};
use wasm_bindgen::prelude::*;

use crate::{Error, MAX_TEXT_BYTES, error::Problem};

/// `object[name]`, or `undefined` if reading it throws.
///
/// Each name is made into a JavaScript string only once. Doing so at every call would take longer
/// than solving a 3×3 board.
pub(super) fn field(object: &JsValue, name: &'static str) -> JsValue {
    thread_local!(static KEYS: RefCell<Vec<(&str, JsValue)>> = const { RefCell::new(Vec::new()) });
    let key = KEYS.with_borrow_mut(|keys| {
        let index = keys.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
            keys.push((name, name.into()));
            keys.len() - 1
        });
        keys[index].1.clone()
    });
    Reflect::get(object, &key).unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn primitive_to_string(value: &JsValue) -> String;
}

/// A value as an error message shows it.
pub(super) fn describe(value: &JsValue) -> String {
    if Array::is_array(value) {
        "an array".into()
    } else if value.is_object() {
        "an object".into()
    } else if value.is_function() {
        "a function".into()
    } else {
        primitive_to_string(value).chars().take(40).collect()
    }
}

pub(super) fn whole_number(value: &JsValue) -> Option<u32> {
    let number = Number::is_integer(value).then(|| value.unchecked_into_f64())?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

/// The value if it is a string. One that is far too long is not copied, as memory never shrinks.
pub(super) fn text(value: &JsValue) -> Result<Option<String>, Error> {
    match value.dyn_ref::<js_sys::JsString>() {
        Some(text) if text.length() as usize > MAX_TEXT_BYTES => Err(Problem::TextTooLong.into()),
        _ => Ok(value.as_string()),
    }
}
