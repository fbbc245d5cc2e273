//! The fastest way to a solution.
