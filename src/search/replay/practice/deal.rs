//! Another like this: a board on which a search is short enough to do by hand, and has to go back.

use std::collections::HashSet;

use super::{super::Unit, Replay};
use crate::{
    Board, Puzzle,
    scramble::Random,
    search::{Status, tree::Tree},
};

const FEWEST_EXPANSIONS: usize = 5;
const MOST_EXPANSIONS: usize = 12;
/// That is more than all the boards within 12 moves of a 4×4 goal.
const MOST_BOARDS: usize = 30_000;

/// How well a board suits practice. The fields are compared in order, and the greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_solved: bool,
    /// Counted only up to `FEWEST_EXPANSIONS`.
    expansions: usize,
    /// Whether it expands a node that is no successor of the one expanded before.
    goes_back: bool,
}

const PERFECT: Merit = Merit { is_solved: true, expansions: FEWEST_EXPANSIONS, goes_back: true };

impl Replay {
    /// Another start for this search. If none is perfect, as in hill climbing, which never goes
    /// back, it is one of the best. The replay is used up, since it runs every trial.
    pub(crate) fn deal(mut self, seed: u32) -> Board {
        let puzzle = self.search.state.tree.puzzle().clone();
        let mut boards = boards_near(puzzle.goal());
        boards.retain(|board| board != puzzle.start());
        let mut random = Random::new(seed);
        let mut best = (None, puzzle.start().clone());
        while best.0 < Some(PERFECT) && !boards.is_empty() {
            let board = boards.swap_remove(random.below(boards.len()));
            let trial = Puzzle::new(board.clone(), puzzle.goal().clone()).expect("the sizes agree");
            let merit = self.merit_of(trial);
            if merit > best.0 {
                best = (merit, board);
            }
        }
        best.1
    }

    /// Runs the search on another puzzle with the same goal. One that takes too long has no merit.
    fn merit_of(&mut self, puzzle: Puzzle) -> Option<Merit> {
        // A new `Search` would prepare the heuristic again, which may mean building its tables.
        self.search.state.tree = Tree::new(puzzle, self.search.rules.order.0);
        self.rewind();
        let (mut expansions, mut last_expanded, mut goes_back) = (0, None, false);
        while !self.has_ended {
            self.seek(Unit::Expansion, self.position.expansion + 1, usize::MAX);
            if self.search.counts().expanded > expansions {
                let node = self.picture.turn.node?;
                goes_back |=
                    last_expanded.is_some_and(|last| last != self.search.state.tree[node].parent);
                (expansions, last_expanded) = (expansions + 1, Some(node));
            }
            if expansions > MOST_EXPANSIONS {
                return None;
            }
        }
        let is_solved = self.search.outcome()?.status == Status::Solved;
        Some(Merit { is_solved, expansions: expansions.min(FEWEST_EXPANSIONS), goes_back })
    }
}

/// The boards from which `MOST_EXPANSIONS` may reach the goal, nearest first.
fn boards_near(goal: &Board) -> Vec<Board> {
    let (mut boards, mut seen) = (vec![goal.clone()], HashSet::from([goal.clone()]));
    let mut layer = 0..1;
    for _ in 0..MOST_EXPANSIONS {
        for parent in layer.clone().take(MOST_BOARDS.saturating_sub(boards.len())) {
            let successors: Vec<_> = boards[parent].successors().map(|(_, board)| board).collect();
            boards.extend(successors.into_iter().filter(|board| seen.insert(board.clone())));
        }
        layer = layer.end..boards.len();
    }
    boards.split_off(1)
}
