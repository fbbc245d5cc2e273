//! Picks the step that begins the cheapest account of the words ahead.
//!
//! One step cannot be judged alone. `3 2` may be the size of the board below it or the first row of
//! one, and only the words that are left over afterwards show which. So this is a uniform-cost
//! search, whose nodes are places in the text and whose edges are steps.

use std::ops::Range;

use super::{
    candidate::Candidate,
    context::Context,
    cost::{self, Cost},
    step::{Meaning, Step, steps},
    word::Word,
};
use crate::{Board, error::Problem};

/// The words of the first board along a path, and that board if it is valid.
pub(super) type FirstBoard = Option<(Range<usize>, Option<Board>)>;

/// A sequence of steps from the first word.
#[derive(Clone)]
struct Path {
    first_step: usize,
    board: FirstBoard,
    /// The word that it has reached.
    at: usize,
    cost: Cost,
    context: Context,
}

impl Path {
    fn then(&self, step: &Step, words: &[Word], horizon: usize) -> Self {
        let (at, context) = (self.at + step.words, self.context.after(step, &words[self.at..]));
        let board = match (&self.board, &step.meaning) {
            (None, Meaning::Boards(it)) => Some((self.at..at, it.boards[0].0.clone().ok())),
            (board, _) => board.clone(),
        };
        let has_unused_size = at >= horizon && context.declared.is_some();
        let unused = cost::when(has_unused_size, cost::UNUSED_SIZE + cost::INVALID);
        let cost = self.cost + step.cost + unused;
        Self { first_step: self.first_step, board, at, cost, context }
    }
}

/// With `needs_board`, it looks ahead for the first board even if there is only one step to take.
pub(super) fn choose(words: &[Word], context: Context, needs_board: bool) -> (Step, FirstBoard) {
    let mut first_steps = steps(words, &context);
    if first_steps.len() == 1 && !needs_board {
        return (first_steps.remove(0), None);
    }
    // Paths are compared over the same words: far enough to see the board after this one.
    let longest = first_steps.iter().map(|step| step.words).max().unwrap_or(0);
    let horizon = words.len().min(2 * longest + 12);
    let start = |first_step| Path { first_step, board: None, at: 0, cost: 0, context };
    let paths =
        first_steps.iter().enumerate().map(|(index, it)| start(index).then(it, words, horizon));

    let (mut open, mut closed, mut best) = (Vec::from_iter(paths), Vec::new(), None::<Path>);
    while let Some(index) = (0..open.len()).min_by_key(|&at| (open[at].cost, open[at].first_step)) {
        let path = open.swap_remove(index);
        // Paths meet only if they agree on the first board, so that a rival to it is not lost.
        let node =
            (path.at, path.context.declared, path.board.clone().and_then(|(_, board)| board));
        if best.as_ref().is_some_and(|best| path.cost > best.cost) {
            break;
        } else if path.at >= horizon {
            if let Some(step) = ambiguity(best.get_or_insert_with(|| path.clone()), &path, words) {
                return (step, None);
            }
        } else if !closed.contains(&node) {
            closed.push(node);
            let next = steps(&words[path.at..], &path.context);
            open.extend(next.iter().map(|step| path.then(step, words, horizon)));
        }
    }
    let best = best.unwrap_or_else(|| start(0));
    (first_steps.swap_remove(best.first_step), best.board)
}

/// The error for two paths of equal cost whose first boards are valid and differ.
fn ambiguity(one: &Path, other: &Path, words: &[Word]) -> Option<Step> {
    let ((taken, first), (also_taken, second)) = one.board.as_ref().zip(other.board.as_ref())?;
    let (first, second) = first
        .as_ref()
        .zip(second.as_ref())
        .filter(|(first, second)| first != second && one.first_step != other.first_step)?;
    let problem = Problem::TwoReadings { first: first.to_string(), second: second.to_string() };
    let meaning = Meaning::Boards(Candidate::failure(problem.into(), words[0].place));
    Some(Step { words: taken.end.max(also_taken.end), cost: one.cost, meaning })
}
