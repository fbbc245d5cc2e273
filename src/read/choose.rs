//! Picks the step that begins the cheapest account of the words ahead.
//!
//! One step cannot be judged alone. `3 2` may be the size of the board below it or the first row of
//! one, and only the words that are left over afterwards show which. So this is a uniform-cost
//! search, whose nodes are places in the text and whose edges are steps.

use super::cost::{self, Cost};
use super::step::{Meaning, Step, steps};
use super::{context::Context, word::Word};
use crate::{Board, error::Problem};

/// A sequence of steps from the first word.
#[derive(Clone, Default)]
struct Path {
    first_step: usize,
    /// The word after its first board, once it has one, and that board if it is valid.
    board_end: Option<usize>,
    board: Option<Board>,
    /// The word that it has reached.
    at: usize,
    cost: Cost,
    context: Context,
}

impl Path {
    fn then(mut self, step: &Step, words: &[Word], horizon: usize) -> Self {
        if let Meaning::Boards(candidate) = &step.meaning
            && self.board_end.is_none()
        {
            self.board_end = Some(self.at + step.words);
            self.board = candidate.boards[0].0.clone().ok();
        }
        self.context = self.context.after(step, &words[self.at..]);
        self.at += step.words;
        let has_unused_size = self.at >= horizon && self.context.declared.is_some();
        self.cost += step.cost + cost::when(has_unused_size, cost::UNUSED_SIZE + cost::INVALID);
        self
    }
}

pub(super) fn choose(words: &[Word], context: Context) -> Step {
    let mut first_steps = steps(words, &context);
    if first_steps.len() == 1 {
        return first_steps.remove(0);
    }
    // Paths are compared over the same words: far enough to see the board after this one.
    let longest = first_steps.iter().map(|step| step.words).max().unwrap_or(0);
    let horizon = words.len().min(2 * longest + 12);
    let (mut open, mut closed, mut best) = (Vec::new(), Vec::new(), None::<Path>);
    for (first_step, step) in first_steps.iter().enumerate() {
        open.push(Path { first_step, context, ..Path::default() }.then(step, words, horizon));
    }
    while let Some(index) = (0..open.len()).min_by_key(|&at| (open[at].cost, open[at].first_step)) {
        let path = open.swap_remove(index);
        // Paths meet only if they agree on the first board, so that a rival to it is not lost.
        let node = (path.at, path.context.declared, path.board.clone());
        if best.as_ref().is_some_and(|best| path.cost > best.cost) {
            break;
        } else if path.at >= horizon {
            if let Some(step) = ambiguity(best.get_or_insert(path.clone()), &path, words) {
                return step;
            }
        } else if !closed.contains(&node) {
            closed.push(node);
            let next = steps(&words[path.at..], &path.context);
            open.extend(next.iter().map(|step| path.clone().then(step, words, horizon)));
        }
    }
    first_steps.swap_remove(best.unwrap_or_default().first_step)
}

/// The error for two paths of equal cost that part at once, and lead to different valid boards.
fn ambiguity(one: &Path, other: &Path, words: &[Word]) -> Option<Step> {
    let (first, second) = (one.board.as_ref()?.to_string(), other.board.as_ref()?.to_string());
    let words = &words[..one.board_end.max(other.board_end)?];
    (first != second && one.first_step != other.first_step)
        .then(|| Step::failure(Problem::TwoReadings { first, second }.into(), words))
}
