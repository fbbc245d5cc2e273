//! An anytime search, which closes in on the shortest length from both sides.
//!
//! Beam search lowers the upper bound, and IDA* raises the lower bound. They take turns, a slice at
//! a time, and the answer is optimal when the bounds meet.

use super::{
    beam::WideningBeam,
    construction::construct,
    grid::{Grid, Position},
    optimal::OptimalSearch,
    patterns,
};
use crate::Move;

/// The slices are shared out in rounds of this many.
const ROUND: u32 = 16;
/// A proof is within reach once the bounds are this close. Each two moves of the gap make IDA*
/// take several times longer.
const NARROW_GAP: usize = 8;

pub(super) struct Anytime {
    grid: Grid,
    start: Position,
    best: Vec<Move>,
    optimal: OptimalSearch,
    /// Made at its first turn, which most small boards never reach.
    beam: Option<WideningBeam>,
    slices: u32,
}

impl Anytime {
    pub fn new(grid: Grid, start: Position) -> Self {
        let best = without_undoing(construct(&grid, &start));
        let optimal = OptimalSearch::new(&grid, &start);
        Self { grid, start, best, optimal, beam: None, slices: 0 }
    }

    pub fn best(&self) -> &[Move] {
        &self.best
    }

    pub fn lower_bound(&self) -> usize {
        self.optimal.lower_bound()
    }

    pub fn table_progress(&self) -> Option<f32> {
        self.optimal.table_progress()
    }

    pub fn advance(&mut self) {
        self.slices = self.slices.wrapping_add(1);
        let found = if self.slices % ROUND < self.beam_slices_per_round() {
            let beam = self.beam.get_or_insert_with(|| WideningBeam::new(&self.grid));
            beam.advance(&self.grid, &self.start, &self.best)
        } else {
            self.optimal.advance(&self.grid, &self.start)
        };
        if let Some(moves) =
            found.map(without_undoing).filter(|moves| moves.len() < self.best.len())
        {
            self.best = moves;
        }
    }

    /// Beam search gets most of the time while a proof is far off and its beam can still widen.
    fn beam_slices_per_round(&self) -> u32 {
        let can_widen = !self.beam.as_ref().is_some_and(WideningBeam::is_at_its_widest);
        let is_proof_near = self.best.len() - self.lower_bound() <= NARROW_GAP;
        if patterns::are_used_for(self.grid.shape.size) {
            // A pattern database proves most boards within the first round.
            return match self.slices {
                ..ROUND => 0,
                _ if can_widen && !is_proof_near => 2,
                _ => 1,
            };
        }
        match (is_proof_near, can_widen) {
            (false, true) => 15,
            (false, false) => 8,
            (true, true) => 4,
            (true, false) => 1,
        }
    }
}

/// Drops each move that is undone at once, as happens where two parts of a path are joined.
fn without_undoing(moves: Vec<Move>) -> Vec<Move> {
    let mut kept = Vec::with_capacity(moves.len());
    for step in moves {
        if kept.pop_if(|last| *last == step.opposite()).is_none() {
            kept.push(step);
        }
    }
    kept
}
