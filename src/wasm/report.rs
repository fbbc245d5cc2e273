//! Bindings: report.
