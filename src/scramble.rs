//! Random boards from a seed.
