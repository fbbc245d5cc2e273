//! Another like this: a board on which a search is short enough to do by hand, and has to go back.

use super::{super::Unit, Replay};
use crate::{
    Board, Move, Puzzle,
    scramble::Random,
    search::{Status, algorithm::Method, tree::Tree},
};

const FEWEST_EXPANSIONS: usize = 5;
const MOST_EXPANSIONS: usize = 12;
/// The most boards that are tried, which is more than lie within 12 moves of a 4×4 goal.
const MOST_BOARDS: usize = 30_000;

/// How well a board suits practice. The fields are compared in order, and the greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_solved: bool,
    /// Counted only up to `FEWEST_EXPANSIONS`.
    expansions: usize,
    /// Whether it expands a node that is no successor of the one expanded before.
    goes_back: bool,
}

impl Replay {
    /// Another start for this search. If the rules allow no perfect one, it is one of the
    /// best. The replay is used up, since it runs every trial.
    pub(crate) fn deal(mut self, seed: u32) -> Board {
        let puzzle = self.search.state.tree.puzzle().clone();
        let mut boards = boards_near(puzzle.goal());
        boards.retain(|board| board != puzzle.start());
        let goes_back = self.search.rules.algorithm.method() != Method::Climb;
        let perfect = Merit { is_solved: true, expansions: FEWEST_EXPANSIONS, goes_back };
        let mut random = Random::new(seed);
        let mut best = (None, puzzle.start().clone());
        while best.0 < Some(perfect) && !boards.is_empty() {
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

/// The boards within `MOST_EXPANSIONS` moves of the goal. A few are listed twice, having two paths.
fn boards_near(goal: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    let mut layer: Vec<(Option<Move>, Board)> = vec![(None, goal.clone())];
    for _ in 0..MOST_EXPANSIONS {
        let next = layer.iter().flat_map(|(undo, board)| {
            let onward = board.successors().filter(move |(step, _)| Some(*step) != *undo);
            onward.map(|(step, board)| (Some(step.opposite()), board))
        });
        layer = next.take(MOST_BOARDS - boards.len()).collect();
        boards.extend(layer.iter().map(|(_, board)| board.clone()));
    }
    boards
}
