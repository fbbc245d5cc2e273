//! The list of algorithms, and what the rest of the program needs to know about each.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString, VariantNames};
use tsify::Tsify;

use crate::Error;

/// A search algorithm. The blind ones come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, EnumIter, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = Self::unknown)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first: OPEN is a queue.
    Bfs,
    /// Depth-first, to a depth limit: OPEN is a stack.
    Dfs,
    /// Depth-first to the limits 1, 2, 3, …
    Iddfs,
    /// Breadth-first from both ends, a layer from each in turn.
    Bidirectional,
    /// Uniform-cost search: the least g first.
    Ucs,
    /// The least h first.
    Greedy,
    /// The least f = g + w·h first.
    #[default]
    AStar,
    /// Depth-first within a rising bound on f.
    IdaStar,
    /// Recursive best-first search: the least f first, with only one path in memory.
    Rbfs,
    /// Breadth-first, keeping only the few nodes of each layer that have the least h.
    Beam,
    /// Always on to the successor with the least h, for as long as h falls.
    #[serde(rename = "hill-climbing")]
    #[strum(serialize = "hill-climbing")]
    HillClimbing,
}

/// How an algorithm works. This decides which options apply to it, and how the lab describes it.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub(crate) struct Profile {
    pub(crate) method: Method,
    /// The cost of which it takes the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) priority: Option<Priority>,
    /// What stops it from going deeper.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<Limit>,
    /// Whether it starts again with a higher limit when OPEN runs out.
    pub(crate) iterative: bool,
    /// Whether it grows a second tree from the goal.
    pub(crate) bidirectional: bool,
    /// Whether most courses teach it. Menus list the others as a second group.
    pub(crate) common: bool,
}

/// How an algorithm chooses its next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Method {
    /// The oldest on OPEN.
    Queue,
    /// The newest on OPEN.
    Stack,
    /// The best on OPEN.
    BestFirst,
    /// The best successor of the node in hand, unless one further up the path is better.
    Recursion,
    /// The best of the layer.
    Beam,
    /// The best successor of the node in hand.
    Climb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Priority {
    G,
    H,
    F,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Limit {
    Depth,
    F,
}

impl Algorithm {
    fn unknown(text: &str) -> Error {
        Error::not_one_of("algorithm", text, Self::VARIANTS)
    }

    pub(crate) fn profile(self) -> Profile {
        use {Method::*, Priority::*};
        let (method, priority, limit) = match self {
            Self::Bfs | Self::Bidirectional => (Queue, None, None),
            Self::Dfs | Self::Iddfs => (Stack, None, Some(Limit::Depth)),
            Self::IdaStar => (Stack, None, Some(Limit::F)),
            Self::Ucs => (BestFirst, Some(G), None),
            Self::Greedy => (BestFirst, Some(H), None),
            Self::AStar => (BestFirst, Some(F), None),
            Self::Rbfs => (Recursion, Some(F), Some(Limit::F)),
            Self::Beam => (Beam, Some(H), None),
            Self::HillClimbing => (Climb, Some(H), None),
        };
        Profile {
            method,
            priority,
            limit,
            iterative: matches!(self, Self::Iddfs | Self::IdaStar),
            bidirectional: self == Self::Bidirectional,
            common: !matches!(self, Self::Rbfs | Self::Beam | Self::HillClimbing),
        }
    }

    pub(super) fn method(self) -> Method {
        self.profile().method
    }

    /// Whether its nodes have an h.
    pub(crate) fn uses_heuristic(self) -> bool {
        self.uses_weight() || self.profile().priority == Some(Priority::H)
    }

    /// Whether its nodes have an f = g + w·h.
    pub(crate) fn uses_weight(self) -> bool {
        let Profile { priority, limit, .. } = self.profile();
        priority == Some(Priority::F) || limit == Some(Limit::F)
    }

    /// Whether it finishes with one subtree before it enters the next.
    pub(crate) fn is_depth_first(self) -> bool {
        matches!(self.method(), Method::Stack | Method::Recursion | Method::Climb)
    }

    /// Whether it can keep a table of the boards reached, which some kinds of duplicate need.
    pub(super) fn can_remember_boards(self) -> bool {
        !matches!(self, Self::Rbfs | Self::HillClimbing)
    }
}
