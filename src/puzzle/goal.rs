//! The goals that have names.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use crate::{Board, Move, Size};

/// A goal that exists at every size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum NamedGoal {
    /// 1, 2, 3, … with the blank last.
    #[default]
    Standard,
    /// The blank, then 1, 2, 3, …
    BlankFirst,
    /// Clockwise from the top left, with the blank last.
    Spiral,
}

impl NamedGoal {
    /// Every named goal.
    pub const ALL: &[Self] = &[Self::Standard, Self::BlankFirst, Self::Spiral];

    /// `standard`, `blank-first` or `spiral`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The goal with this [name](NamedGoal::name), in either case. The spiral is also `snail`.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim_ascii();
        let name = if name.eq_ignore_ascii_case("snail") { "spiral" } else { name };
        Self::ALL.iter().copied().find(|goal| goal.name().eq_ignore_ascii_case(name))
    }

    /// The named goal that this board is, if any.
    #[cfg(feature = "js-game")]
    pub(crate) fn of(board: &Board) -> Option<Self> {
        Self::ALL.iter().copied().find(|goal| goal.board(board.size()) == *board)
    }

    /// This goal at a size.
    ///
    /// ```
    /// use tilepath::{NamedGoal, Size};
    ///
    /// assert_eq!(NamedGoal::Spiral.board(Size::default()).to_string(), "1 2 3/8 0 4/7 6 5");
    /// ```
    pub fn board(self, size: Size) -> Board {
        let cells = size.cells() as u8;
        let tiles = match self {
            Self::Standard => (1..=cells).map(|tile| tile % cells).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Spiral => spiral(size),
        };
        Board::from_permutation(size, tiles)
    }
}

/// Lays the tiles clockwise from the top left, turning at each edge or filled cell.
fn spiral(size: Size) -> Vec<u8> {
    const CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
    let mut tiles = vec![0; size.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..size.cells() as u8 {
        tiles[cell] = tile;
        cell = loop {
            match size.neighbour(cell, CLOCKWISE[turns % 4]) {
                Some(next) if tiles[next] == 0 => break next,
                _ => turns += 1,
            }
        };
    }
    tiles
}
