//! Judges a student's answer to a [`Question`].

use serde::Serialize;
use tsify::Tsify;

use super::{Question, Replay, TreeNode};
use crate::{
    Move,
    search::{
        Duplicates, OptionName, Ties,
        algorithm::{Method, Priority},
        tree::{Index, NodeState},
    },
};

/// A student who adds up rounded square roots may be this far from an h that is not whole.
const ROUNDING: f64 = 0.05;

/// Why an answer is not the search's own. The lab has a sentence for each.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Judgement {
    Right,

    /// The choice is as good as the search's, and loses only by this rule. It is no mistake.
    Tie {
        rule: Ties,
    },
    /// As `Tie`, in RBFS, which stays as deep as it can.
    TieInRecursion,
    Costlier,
    NotOldest,
    NotNewest,
    /// Both nodes joined a stack together, and the order of moves decides.
    LaterSibling,
    NextLayer,

    NotOneMove,
    MadeAlready,
    OutOfOrder,
    /// The move that was passed over undoes the last one.
    SkipsUndo,

    CountsBlank,
    GivesF,
    WrongH,

    NewBoard,
    /// In this and those below, `twin` is an earlier node with the successor's board.
    Duplicate {
        twin: TreeNode,
    },
    ShorterPath {
        twin: TreeNode,
    },
    OtherSide {
        twin: TreeNode,
    },
    /// The rule for duplicates does not look at the twin.
    NotCompared {
        twin: TreeNode,
    },
}

impl Replay {
    /// Judges taking `chosen` from OPEN where the search takes `next`.
    pub(crate) fn judge_choice(
        &self,
        Question { node: next, .. }: &Question,
        chosen: Index,
    ) -> Judgement {
        let (chosen, rules) = (self.node(chosen), &self.search.rules);
        let profile = rules.algorithm.profile();
        let cost = |node: &TreeNode| match profile.priority? {
            Priority::G => Some(node.g as f64),
            Priority::H => node.h,
            Priority::F => node.stored_f.or(node.f),
        };
        match profile.method {
            _ if chosen.index == next.index => Judgement::Right,
            Method::Queue => Judgement::NotOldest,
            Method::Stack if chosen.parent == next.parent => Judgement::LaterSibling,
            Method::Stack => Judgement::NotNewest,
            Method::Beam if chosen.g > next.g => Judgement::NextLayer,
            _ if cost(&chosen) > cost(next) => Judgement::Costlier,
            Method::Recursion => Judgement::TieInRecursion,
            Method::Beam | Method::Climb => Judgement::Tie { rule: Ties::Oldest },
            Method::BestFirst => {
                let rule = match rules.ties {
                    Ties::LowestH if chosen.h == next.h => Ties::Oldest,
                    Ties::LowestG if chosen.g == next.g => Ties::Oldest,
                    rule => rule,
                };
                Judgement::Tie { rule }
            }
        }
    }

    /// Judges these moves of the blank as the way to make the next successor.
    pub(crate) fn judge_slide(
        &self,
        Question { node, parent }: &Question,
        moves: &[Move],
    ) -> Judgement {
        let &[step] = moves else { return Judgement::NotOneMove };
        let place = |step| self.search.rules.order.0.iter().position(|&one| Some(one) == step);
        let undo = parent.as_ref().and_then(|parent| parent.step).map(Move::opposite);
        if node.step == Some(step) {
            Judgement::Right
        } else if place(Some(step)) < place(node.step) {
            Judgement::MadeAlready
        } else if node.step == undo {
            Judgement::SkipsUndo
        } else {
            Judgement::OutOfOrder
        }
    }

    pub(crate) fn judge_h(&self, Question { node, .. }: &Question, typed: f64) -> Judgement {
        let h = node.h.unwrap_or_default();
        let is =
            |value: f64| (typed - value).abs() <= if value.fract() == 0.0 { 0.0 } else { ROUNDING };
        if is(h) {
            Judgement::Right
        } else if self.term_of_blank(node).is_some_and(|term| is(h + term)) {
            Judgement::CountsBlank
        } else if node.f.is_some_and(is) {
            Judgement::GivesF
        } else {
            Judgement::WrongH
        }
    }

    pub(crate) fn judge_keeping(&self, Question { node, .. }: &Question, keeps: bool) -> Judgement {
        let is_kept = node.index.is_some();
        if keeps == is_kept {
            return Judgement::Right;
        }
        let compares_all = self.search.rules.duplicates == Duplicates::All;
        match self.twin(node) {
            None => Judgement::NewBoard,
            Some(twin) if !is_kept => Judgement::Duplicate { twin },
            Some(twin) if twin.from_goal != node.from_goal => Judgement::OtherSide { twin },
            Some(twin) if compares_all => Judgement::ShorterPath { twin },
            Some(twin) => Judgement::NotCompared { twin },
        }
    }

    /// What the blank would add to h if it were a tile, for the heuristics that students work out so.
    fn term_of_blank(&self, TreeNode { board, .. }: &TreeNode) -> Option<f64> {
        let (blank, home) = (board.blank(), self.search.state.tree.puzzle().goal().blank());
        let width = board.size().cols();
        let [rows, cols] =
            [(blank / width).abs_diff(home / width), (blank % width).abs_diff(home % width)]
                .map(|distance| distance as f64);
        match self.search.rules.get(OptionName::Heuristic)?.to_string().as_str() {
            "misplaced" => Some(f64::from(blank != home)),
            "euclidean" => Some((rows * rows + cols * cols).sqrt()),
            "manhattan" | "linear-conflict" => Some(rows + cols),
            _ => None,
        }
    }

    /// An earlier node with the successor's board. Of several, it is the one that the most rules for
    /// duplicates would find: an ancestor, or else one of the same side that has been taken.
    fn twin(&self, successor: &TreeNode) -> Option<TreeNode> {
        let (tree, made) = (&self.search.state.tree, self.next_record()?.node);
        let is_twin = |&index: &Index| tree.have_same_board(&tree[index], &made);
        let rank = |node: &TreeNode| {
            let is_taken = matches!(node.state, NodeState::Closed | NodeState::Cutoff);
            (node.from_goal != successor.from_goal, node.state == NodeState::Replaced, !is_taken)
        };
        let twins = (0..self.picture.nodes.len() as Index).filter(is_twin);
        let ancestor = self.path().find(is_twin).map(|index| self.node(index));
        ancestor.or_else(|| twins.map(|index| self.node(index)).min_by_key(rank))
    }
}
