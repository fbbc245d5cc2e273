//! Bindings: error.
