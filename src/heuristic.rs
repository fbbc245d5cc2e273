//! The textbook estimates of the moves left.
