//! A pattern database, as the textbook builds it.
//!
//! Keep a few tiles and the blank, and let the other tiles look alike. That puzzle has few enough
//! boards for one breadth-first search, backwards from the goal, to find the distance of them all.
//! A solution of the real puzzle solves this one too, so that distance never overestimates.
//!
//! An additive database counts only the moves of its own tiles. A move slides one tile, so
//! databases that share no tile never count a move twice, and may be summed.

use std::collections::VecDeque;

use crate::{
    Move, Size,
    job::pause,
    memory::{Refused, filled},
};

/// A board of the simpler puzzle: the cell of each kept tile, and then the blank's. Ten places are
/// enough, since a table for more would be over the limit of 20 million boards.
pub(super) type Placement = [u8; 10];

/// The entry for a placement from which the goal cannot be reached.
pub(super) const UNREACHED: u8 = u8::MAX;

/// About a millisecond of work.
const BOARDS_PER_SLICE: usize = 5000;

/// The simpler puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pattern {
    pub(super) size: Size,
    /// The number of tiles that are kept, which is also the blank's place in a [`Placement`].
    pub(super) kept: usize,
    pub(super) goal: Placement,
    pub(super) is_additive: bool,
}

impl Pattern {
    /// The fewest moves to the goal from each placement, by its [`index`](Self::index). It reports
    /// how many placements are done.
    pub(super) async fn distances(
        &self,
        report: &mut dyn FnMut(usize),
    ) -> Result<Box<[u8]>, Refused> {
        let mut distances = filled(UNREACHED, boards(self.size, self.kept))?;
        distances[self.index(&self.goal)] = 0;
        let (mut open, mut done) = (VecDeque::from([(self.goal, 0u8)]), 0usize);
        while let Some((placement, distance)) = open.pop_front() {
            if distance > distances[self.index(&placement)] {
                continue; // A shorter way here was found while this one waited.
            }
            open.try_reserve(Move::ALL.len())?;
            for step in Move::ALL {
                let Some((next, cost)) = self.after(&placement, step) else { continue };
                let known = &mut distances[self.index(&next)];
                if distance.saturating_add(cost) < *known {
                    *known = distance + cost;
                    // A free move goes to the front, which keeps OPEN in order of distance.
                    match cost {
                        0 => open.push_front((next, *known)),
                        _ => open.push_back((next, *known)),
                    }
                }
            }
            done += 1;
            if done.is_multiple_of(BOARDS_PER_SLICE) {
                report(done);
                pause().await;
            }
        }
        Ok(distances)
    }

    /// The placement after a move of the blank, and whether that move costs 1 or is free.
    #[inline(always)]
    pub(super) fn after(&self, placement: &Placement, step: Move) -> Option<(Placement, u8)> {
        let blank = placement[self.kept];
        let target = self.size.neighbour(blank.into(), step)? as u8;
        let (mut next, mut cost) = (*placement, u8::from(!self.is_additive));
        next[self.kept] = target;
        for cell in &mut next[..self.kept] {
            if *cell == target {
                (*cell, cost) = (blank, 1);
            }
        }
        Some((next, cost))
    }

    /// Numbers the placements from 0, with no gaps. Each cell is a digit, counted among the cells
    /// that the earlier tiles have left free.
    #[inline(always)]
    pub(super) fn index(&self, placement: &Placement) -> usize {
        let (mut index, mut free) = (0, self.size.cells());
        for place in 0..self.kept + 1 {
            let mut digit = placement[place];
            for &earlier in &placement[..place] {
                digit -= u8::from(earlier < placement[place]);
            }
            (index, free) = (index * free + usize::from(digit), free - 1);
        }
        index
    }
}

/// The number of ways to place `kept` tiles and the blank: 9 × 8 × 7 for two tiles of the 8-puzzle.
pub(super) fn boards(size: Size, kept: usize) -> usize {
    (size.cells() - kept..=size.cells()).fold(1, usize::saturating_mul)
}
