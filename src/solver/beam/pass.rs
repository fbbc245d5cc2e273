//! One attempt to find a short path between two positions.

use std::task::{Poll, ready};

use super::{model::LEARNED, search::Beam};
use crate::{
    Move, Size,
    memory::Refused,
    puzzle::frame::Shape,
    solver::{
        construction::construct,
        grid::{Grid, Position},
    },
};

/// A beam search, which is finished by construction if it falls short of its goal.
pub(super) struct Pass {
    grid: Grid,
    start: Position,
    beam: Beam<'static>,
}

impl Pass {
    /// Prepares to search for a path of fewer than `limit` moves.
    pub fn new(
        size: Size,
        [from, to]: [&Position; 2],
        width: usize,
        limit: usize,
    ) -> Result<Self, Refused> {
        let (shape, start) = (Shape { size, home: to.blank }, from.relative_to(to));
        let beam = Beam::new(&LEARNED, shape, &start, width, limit)?;
        Ok(Self { grid: Grid::new(shape), start, beam })
    }

    /// Does one slice. The pass always ends with a path, which may be over the limit.
    pub fn advance(&mut self) -> Poll<Vec<Move>> {
        let mut moves = ready!(self.beam.advance(&self.grid, |_| {}));
        moves.extend(construct(&self.grid, &self.start.after(&self.grid, &moves)));
        Poll::Ready(moves)
    }
}
