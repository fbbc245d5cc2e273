//! What each kind of guess costs. Of the ways to read a text, the cheapest is kept.
//!
//! A plain, valid board costs nothing. One comparison sets the scale: to skip a number costs a
//! little more than to find it wrong. So `1 3 0/4 2 5/7 8 5` is a 3×3 board with a slip, for
//! `INVALID + FAULT`, and not a valid 2×3 board and three numbers, for `3 * SKIPPED_DIGIT`.

pub(super) type Cost = i32;

/// A board that is not valid, and each of its cells that is missing, repeated or no tile.
pub(super) const INVALID: Cost = 5;
pub(super) const FAULT: Cost = 10;
/// A number that is left out. A longer one is likelier to be a count or a length than a tile.
pub(super) const SKIPPED_DIGIT: Cost = 12;
pub(super) const SKIPPED_NUMBER: Cost = 11;
/// A word that is left out and could not be a tile, such as the 1203 of `nodes: 1203`.
pub(super) const SKIPPED_WORD: Cost = 4;
/// A `#` that starts a comment where it could also be the blank.
pub(super) const COMMENT: Cost = 6;
/// A size before a board, and one that no board of that size follows.
pub(super) const SIZE: Cost = 2;
pub(super) const UNUSED_SIZE: Cost = 16;
/// Just enough to settle a tie, such as that of a blank written as 9 with one written as 0.
pub(super) const DOUBT: Cost = 1;
/// A first board whose size nothing has given, if it is square and if it is not.
pub(super) const SQUARE: Cost = 1;
pub(super) const OBLONG: Cost = 4;
/// A board that differs from the one before in its size, or in having a number before it.
pub(super) const NEW_SIZE: Cost = 8;
pub(super) const NEW_FORM: Cost = 2;

pub(super) fn when(applies: bool, cost: Cost) -> Cost {
    if applies { cost } else { 0 }
}
