//! The options that have names, and how they are spelled.

use std::{fmt, str::FromStr};

use crate::{Error, Move};

/// A way to order OPEN and to cut off a round.
///
/// ```
/// use tilepath::search::Algorithm;
///
/// assert_eq!("idastar".parse(), Ok(Algorithm::IdaStar));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first: OPEN is a queue.
    Bfs,
    /// Depth-first, to a depth limit: OPEN is a stack.
    Dfs,
    /// Depth-first to the limits 1, 2, 3, …
    Iddfs,
    /// The least h first.
    Greedy,
    /// The least f = g + w·h first. A weight of 0 makes it uniform-cost search.
    #[default]
    AStar,
    /// Depth-first within a rising bound on f.
    IdaStar,
    /// Breadth-first from both ends, a layer from each in turn.
    Bidirectional,
}

impl Algorithm {
    pub(crate) fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::IdaStar)
    }

    pub(crate) fn uses_heuristic(self) -> bool {
        self == Self::Greedy || self.uses_weight()
    }

    pub(crate) fn uses_weight(self) -> bool {
        matches!(self, Self::AStar | Self::IdaStar)
    }
}

/// When a node is compared with the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalTest {
    /// As it is made.
    Generate,
    /// As it is taken from OPEN.
    Expand,
}

/// Which successors are discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

/// Gives an enum `name`, `Display` and `FromStr` from one list of spellings.
macro_rules! spell {
    ($type:ty, $option:literal, $expected:literal, { $($variant:ident: $name:literal),+ }) => {
        impl $type {
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                match text {
                    $($name => Ok(Self::$variant),)+
                    _ => Err(Error::bad_option($option, text, $expected)),
                }
            }
        }
    };
}

spell!(Algorithm, "algorithm", "bfs, dfs, iddfs, greedy, astar, idastar or bidirectional", {
    Bfs: "bfs", Dfs: "dfs", Iddfs: "iddfs", Greedy: "greedy", AStar: "astar", IdaStar: "idastar",
    Bidirectional: "bidirectional"
});
spell!(GoalTest, "goalTest", "generate or expand", { Generate: "generate", Expand: "expand" });
spell!(Duplicates, "duplicates", "none, parent, path or all", {
    None: "none", Parent: "parent", Path: "path", All: "all"
});

/// The four moves, in the order in which successors are made and tried.
///
/// ```
/// use tilepath::search::Order;
///
/// assert_eq!(Order::default().to_string(), "LURD");
/// assert!("LLRD".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(super) [Move; 4]);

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
        let mut letters = text.chars().map(Move::from_letter);
        match [(); 5].map(|()| letters.next()) {
            [Some(Some(a)), Some(Some(b)), Some(Some(c)), Some(Some(d)), None]
                if Move::ALL.iter().all(|step| [a, b, c, d].contains(step)) =>
            {
                Ok(Self([a, b, c, d]))
            }
            _ => Err(Error::bad_option("order", text, "each of U, D, L and R once")),
        }
    }
}
