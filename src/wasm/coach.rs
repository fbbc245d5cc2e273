//! Bindings: coach.
