//! Boards with known distances, for a puzzle that has too many boards to list.

use std::collections::HashSet;

use crate::{
    Board, Error, Move, Puzzle,
    job::pause,
    scramble::Random,
    search::{Options, Search},
};

const SEED: u32 = 1;
const WALKS: usize = 300;
const LONGEST_WALK: usize = 30;
/// A walk whose end takes more nodes than this to solve is left out.
const NODE_LIMIT: usize = 10_000;
/// About a millisecond of work.
const ACTIONS_PER_SLICE: usize = 3000;

/// Walks at random from the goal, and finds a shortest way back. That gives the distance of every
/// board on the way. The same goal always has the same sample.
pub(super) async fn sample(goal: &Board) -> Result<Vec<(Board, u8)>, Error> {
    let (mut random, mut seen, mut sample) = (Random::new(SEED), HashSet::new(), Vec::new());
    for walk in 0..WALKS {
        let (mut board, mut back) = (goal.clone(), None);
        for _ in 0..=walk % LONGEST_WALK {
            let mut ways: Vec<(Move, Board)> =
                board.successors().filter(|(step, _)| Some(*step) != back).collect();
            let (step, next) = ways.swap_remove(random.below(ways.len()));
            (board, back) = (next, Some(step.opposite()));
        }
        let puzzle = Puzzle::new(board.clone(), goal.clone())?;
        let mut search = Search::new(&puzzle, &Options::default().node_limit(NODE_LIMIT))?;
        let path = loop {
            pause().await;
            if let Some(outcome) = search.advance(ACTIONS_PER_SLICE) {
                break outcome.moves.unwrap_or_default();
            }
        };
        for (done, &step) in path.iter().enumerate() {
            if seen.insert(board.clone()) {
                sample.push((board.clone(), (path.len() - done) as u8));
            }
            board.slide(step);
        }
    }
    sample.push((goal.clone(), 0));
    Ok(sample)
}
