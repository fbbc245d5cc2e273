//! Bindings: js.
