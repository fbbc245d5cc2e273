//! Plain JavaScript values: building them, and reading their fields.

use std::cell::RefCell;

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify, serde_wasm_bindgen::Serializer};
use wasm_bindgen::JsValue;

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

/// A Rust value as plain JavaScript data.
pub(super) fn to_value(value: &impl Serialize) -> JsValue {
    // serde treats a struct with a flattened field as a map, and that too must become an object.
    let serializer = Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("results are plain data")
}

/// As [`to_value`], with the type that tsify generates from `T`.
pub(super) fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_value(value))
}
