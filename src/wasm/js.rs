//! Turns Rust values into plain JavaScript data.

use serde::Serialize;
use tsify::{Ts, Tsify, serde_wasm_bindgen::Serializer};
use wasm_bindgen::JsValue;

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
