//! Bindings: solve.
