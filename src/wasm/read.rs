//! Bindings: read.
