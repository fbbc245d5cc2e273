//! Looks for ever shorter solutions, by beam searches of growing width.

use std::task::Poll;

use super::{
    beam::Beam,
    construction::construct,
    grid::{Grid, Position, zobrist},
    patterns,
    ranking::Ranking,
};
use crate::Move;

/// The most memory that one pass may take: little where a proof will soon overtake it.
const BYTES: usize = 24 << 20;
const BYTES_BESIDE_TABLES: usize = 1 << 20;
const FIRST_WIDTH: usize = 24;
const GROWTH: usize = 3;

pub(super) struct WideningBeam {
    ranking: Ranking,
    width: usize,
    /// Lowered if memory is refused.
    bytes: usize,
    /// How many passes have been as wide as memory allows.
    widest_passes: usize,
    /// The moves that lead to where the pass began, and the pass.
    pass: Option<(Vec<Move>, Beam)>,
}

impl WideningBeam {
    pub fn new(grid: &Grid) -> Self {
        let bytes =
            if patterns::are_used_for(grid.shape.size) { BYTES_BESIDE_TABLES } else { BYTES };
        Self {
            ranking: Ranking::new(grid.shape),
            width: FIRST_WIDTH,
            bytes,
            widest_passes: 0,
            pass: None,
        }
    }

    /// Whether passes have stopped growing, so that further gains are a matter of luck.
    pub fn is_at_its_widest(&self) -> bool {
        self.widest_passes > 1
    }

    /// Does one slice. At the end of a pass it returns a solution, which may not beat `best`.
    pub fn advance(&mut self, grid: &Grid, start: &Position, best: &[Move]) -> Option<Vec<Move>> {
        let Some((_, beam)) = &mut self.pass else {
            self.begin_pass(grid, start, best);
            return None;
        };
        let Poll::Ready(middle) = beam.advance(grid, &self.ranking) else { return None };
        let (mut moves, _) = self.pass.take()?;
        moves.extend_from_slice(&middle);
        moves.extend_from_slice(&construct(grid, &start.after(grid, &moves)));
        Some(moves)
    }

    /// Once they can grow no more, passes set out from various points on the best path.
    fn begin_pass(&mut self, grid: &Grid, start: &Position, best: &[Move]) {
        let kept = match self.widest_passes {
            0 => 0,
            passes => zobrist(passes, 0) as usize % (best.len() * 3 / 4 + 1),
        };
        let limit = best.len() - kept;
        let widest = self.bytes / Beam::bytes_per_node(start.tiles.len(), limit) + 1;
        let width = self.width.min(widest);
        self.widest_passes = self.widest_passes.saturating_add((width == widest).into());
        self.width = width * GROWTH;
        match Beam::new(&self.ranking, &start.after(grid, &best[..kept]), width, limit) {
            Ok(beam) => self.pass = Some((best[..kept].to_vec(), beam)),
            Err(_) => self.bytes /= 2,
        }
    }
}
