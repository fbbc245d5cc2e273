//! The details that books leave open, and that change a search's counts.

use std::{fmt, str::FromStr};

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};
use tsify::Tsify;

use crate::{Error, Move};

/// When a node is compared with the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = Error, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum GoalTest {
    /// As it is made.
    Generate,
    /// As it is taken from OPEN.
    Expand,
}

/// Which successors are discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = Error, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum Duplicates {
    /// Every successor is kept.
    None,
    /// One that undoes the last move.
    Parent,
    /// One that equals an ancestor.
    Path,
    /// One that equals any earlier node of the round.
    All,
    /// One that equals a node on CLOSED. A board can then be on OPEN several times, and each copy
    /// after the first is dropped as it leaves OPEN.
    Closed,
}

/// Which node a best-first search takes, among those of equal priority. If they still tie, it
/// takes the oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = Error, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum Ties {
    /// The one that seems nearest the goal.
    #[default]
    LowestH,
    /// The one nearest the start.
    LowestG,
    /// The first that was generated.
    Oldest,
    /// The last that was generated.
    Newest,
    /// The least board, compared cell by cell, as in a Python heap of `(f, board)`.
    Board,
    /// As in a Python heap of `(f, g, board)`.
    LowestGBoard,
}

/// What A* does when it finds a shorter path to a board that it has reached before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = Error, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum ShorterPath {
    /// The new node takes the earlier one's place.
    #[default]
    Replace,
    /// The new node is discarded like any duplicate, so the answer may not be a shortest path.
    Ignore,
}

/// An option whose value is one of a few names.
trait Choice: VariantNames {
    /// The option's name in JavaScript.
    const OPTION: &str;

    /// The error for a text that is none of the names.
    fn unknown(text: &str) -> Error {
        Error::not_one_of(Self::OPTION, text, Self::VARIANTS)
    }
}

impl Choice for GoalTest {
    const OPTION: &str = "goalTest";
}

impl Choice for Duplicates {
    const OPTION: &str = "duplicates";
}

impl Choice for Ties {
    const OPTION: &str = "ties";
}

impl Choice for ShorterPath {
    const OPTION: &str = "shorterPath";
}

/// The four moves, in the order in which successors are made and tried.
///
/// ```
/// use tilepath::search::Order;
///
/// assert_eq!(Order::default().to_string(), "LURD");
/// assert!("LLRD".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Tsify)]
pub struct Order(#[tsify(type = "string")] pub(crate) [Move; 4]);

impl Order {
    /// All 24 orders, with the default first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        // Each number below 4⁴ picks four moves by its base-4 digits.
        let pick = |number: usize| [64, 16, 4, 1].map(|unit| Self::default().0[number / unit % 4]);
        (0..256).filter_map(move |number| Self::new(pick(number)))
    }

    fn new(moves: [Move; 4]) -> Option<Self> {
        Move::ALL.iter().all(|step| moves.contains(step)).then_some(Self(moves))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([Move::Left, Move::Up, Move::Right, Move::Down])
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| step.fmt(f))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let moves: Option<Vec<Move>> = text.chars().map(Move::from_letter).collect();
        moves
            .and_then(|moves| Self::new(moves.try_into().ok()?))
            .ok_or_else(|| Error::bad_option("order", text, "each of U, D, L and R once"))
    }
}
