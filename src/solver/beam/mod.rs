//! Looks for ever shorter solutions, by passes of beam search that grow ever wider.
//!
//! A pass makes good progress at first, and wastes moves near its goal, on what it has put off. How
//! many it wastes is largely luck. So it pays to give the same board several chances. Each round
//! solves the whole board once, forwards and backwards in turn. It then solves the more wasteful
//! end of the best path twice more, setting out from that end so as to meet the hard part first.
//!
//! | File | Job |
//! | --- | --- |
//! | `pass`, `search`, `history` | One beam search, and the path that it finds. |
//! | `features`, `geometry` | What a board's score is made of. |
//! | `model`, `ranking` | Hold the weights, and add them up from move to move. |
//! | `trainer` | Learns the weights. |

mod features;
mod geometry;
mod history;
mod model;
mod pass;
mod ranking;
mod search;
#[cfg(test)]
mod trainer;

use std::{ops::Range, task::Poll};

use self::{pass::Pass, search::Beam};
use super::{
    grid::{Grid, Position, zobrist},
    patterns,
};
use crate::Move;

/// The most memory that a pass may take.
const BYTES: usize = 24 << 20;
/// The same where there are pattern databases, whose proof will soon overtake any pass.
const BYTES_BESIDE_DATABASES: usize = 1 << 20;
const FIRST_WIDTH: usize = 24;
/// How much wider each pass is than the last. It makes each round three times as wide.
const WIDENING_PERCENT: usize = 44;
/// How much of the best path each pass of a round solves again.
const ROUND_PERCENTS: [usize; 3] = [100, 75, 50];

pub(super) struct WideningBeam {
    /// The width of the next pass, if memory allows.
    width: usize,
    /// The most memory that a pass may take. It is halved whenever an allocation is refused.
    bytes: usize,
    passes: usize,
    /// How many passes have been as wide as memory allows.
    widest_passes: usize,
    running: Option<(Segment, Pass)>,
}

/// The part of the best path that a pass tries to replace.
struct Segment {
    moves: Range<usize>,
    /// Whether the pass searches from the segment's end to its start.
    is_backward: bool,
}

impl WideningBeam {
    pub fn new(grid: &Grid) -> Self {
        let has_databases = patterns::are_used_for(grid.shape.size);
        let bytes = if has_databases { BYTES_BESIDE_DATABASES } else { BYTES };
        Self { width: FIRST_WIDTH, bytes, passes: 0, widest_passes: 0, running: None }
    }

    /// Whether passes have stopped growing, so that further gains are only a matter of luck.
    pub fn is_at_its_widest(&self) -> bool {
        self.widest_passes > ROUND_PERCENTS.len()
    }

    /// Does one slice. At the end of a pass it returns a solution, which may not beat `best`.
    /// `best` must stay the same until then.
    pub fn advance(&mut self, grid: &Grid, start: &Position, best: &[Move]) -> Option<Vec<Move>> {
        let Some((_, pass)) = &mut self.running else {
            self.begin_pass(grid, start, best);
            return None;
        };
        let Poll::Ready(mut found) = pass.advance() else { return None };
        let (Segment { moves, is_backward }, _) = self.running.take()?;
        if is_backward {
            found = found.iter().rev().map(|step| step.opposite()).collect();
        }
        Some([&best[..moves.start], &found, &best[moves.end..]].concat())
    }

    fn begin_pass(&mut self, grid: &Grid, start: &Position, best: &[Move]) {
        let segment = self.next_segment(grid, start, best);
        let limit = segment.moves.len();
        let widest = Beam::widest(self.bytes, start.tiles.len(), limit);
        let width = self.width.min(widest);
        self.width = width + width * WIDENING_PERCENT / 100;
        self.passes += 1;
        self.widest_passes += usize::from(width == widest);

        let [first, last] = ends(grid, start, best, &segment.moves);
        let ends = if segment.is_backward { [&last, &first] } else { [&first, &last] };
        match Pass::new(grid.shape.size, ends, width, limit) {
            Ok(pass) => self.running = Some((segment, pass)),
            Err(_) => self.bytes /= 2,
        }
    }

    fn next_segment(&self, grid: &Grid, start: &Position, best: &[Move]) -> Segment {
        let (round, turn) =
            (self.passes / ROUND_PERCENTS.len(), self.passes % ROUND_PERCENTS.len());
        // Passes of one width would repeat themselves, so the widest take random shares of the
        // path.
        let percent = if self.is_at_its_widest() {
            40 + zobrist(self.passes, 0) as usize % 60
        } else {
            ROUND_PERCENTS[turn]
        };
        if percent == 100 {
            return Segment { moves: 0..best.len(), is_backward: round % 2 == 1 };
        }
        let length = best.len() * percent / 100;
        let (head, tail) = (0..length, best.len() - length..best.len());
        // Of two segments of one length, the more wasteful covers the less Manhattan distance.
        let covered = |moves| {
            let [first, last] = ends(grid, start, best, moves);
            first.relative_to(&last).manhattan(grid.shape.size)
        };
        let is_backward = covered(&tail) <= covered(&head);
        Segment { moves: if is_backward { tail } else { head }, is_backward }
    }
}

/// The positions before and after some moves of a path.
fn ends(grid: &Grid, start: &Position, path: &[Move], moves: &Range<usize>) -> [Position; 2] {
    [start.after(grid, &path[..moves.start]), start.after(grid, &path[..moves.end])]
}
