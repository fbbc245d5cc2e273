//! The figures of a lab report.
