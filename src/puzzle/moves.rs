//! Moves of the blank, singly and in sequence.

use std::{fmt, fmt::Write, ops::Deref};

use serde::{Serialize, Serializer};
use tsify::Tsify;

/// The way the blank goes. The tile that slides goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub enum Move {
    /// `U`
    #[serde(rename = "U")]
    Up,
    /// `D`
    #[serde(rename = "D")]
    Down,
    /// `L`
    #[serde(rename = "L")]
    Left,
    /// `R`
    #[serde(rename = "R")]
    Right,
}

impl Move {
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A sequence of moves, which prints as its letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Tsify)]
pub struct Path(#[tsify(type = "string")] Vec<Move>);

impl Path {
    /// The path with each move replaced by its opposite. That turns the blank's moves into the
    /// tiles' moves, and back.
    #[cfg(any(feature = "cli", feature = "js-game"))]
    pub(crate) fn opposite(&self) -> Self {
        self.iter().map(|step| step.opposite()).collect()
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Deref for Path {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Path {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl FromIterator<Move> for Path {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

/// The letters, with nothing between them.
///
/// ```
/// use tilepath::{Move, Path};
///
/// let path = Path::from(vec![Move::Left, Move::Down]);
/// assert_eq!((path.len(), path.to_string().as_str()), (2, "LD"));
/// ```
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| f.write_char(step.letter()))
    }
}
