//! Checks an options object from JavaScript, one option at a time.

use std::ops::RangeInclusive;

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::value::{describe, field, whole_number};
use crate::{Error, Size};

/// Each getter gives `None` for an option that is absent or `undefined`, and a `bad-option` error
/// for a value that it cannot take. Names that nobody asks for are ignored.
pub(super) struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    pub(super) fn new(value: &'a JsValue) -> Result<Self, Error> {
        if value.is_undefined() || (value.is_object() && !Array::is_array(value)) {
            Ok(Self(value))
        } else {
            Err(Error::bad_option("options", &describe(value), "an object"))
        }
    }

    /// The option as it was given.
    pub(super) fn get(&self, name: &'static str) -> Option<JsValue> {
        if self.0.is_undefined() {
            return None;
        }
        Some(field(self.0, name)).filter(|value| !value.is_undefined())
    }

    /// The option through `convert`, which gives `None` for a value that is not `expected`.
    pub(super) fn read<T>(
        &self,
        name: &'static str,
        expected: &str,
        convert: impl FnOnce(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.get(name) else { return Ok(None) };
        convert(&value)
            .map(Some)
            .ok_or_else(|| Error::bad_option(name, &describe(&value), expected))
    }

    pub(super) fn text(&self, name: &'static str) -> Result<Option<String>, Error> {
        self.read(name, "a string", JsValue::as_string)
    }

    pub(super) fn whole(
        &self,
        name: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Error> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.read(name, &expected, |value| whole_number(value).filter(|n| range.contains(n)))
    }

    pub(super) fn size(&self) -> Result<Option<Size>, Error> {
        self.text("size")?.map(|text| text.parse()).transpose()
    }
}
