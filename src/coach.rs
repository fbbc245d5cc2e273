//! Judges a player's moves.
