//! Bindings: search.
