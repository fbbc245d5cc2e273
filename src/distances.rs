//! The distance of every small board from its goal.
