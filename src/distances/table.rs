//! The table of distances: built in slices by breadth-first search, and shared by all callers.

use std::{
    collections::VecDeque,
    fmt,
    sync::{Mutex, OnceLock, PoisonError},
    task::Poll,
};

use super::state::{State, permutations};
use crate::{
    Board, Move, Path,
    memory::{Refused, filled},
    puzzle::frame::{Frame, Shape},
};

pub(super) const MAX_CELLS: usize = 10;
const BOARDS_PER_SLICE: usize = 6_000;
/// In the standard form of a board of up to 10 cells, the blank's home is one of cells 0 to 4.
const HOMES: usize = 5;

/// The tables, by cell count and then by the blank's home. Symmetry leaves only 11 of them, 6 MB in
/// all, so none is ever dropped.
static TABLES: [[Slot; HOMES]; MAX_CELLS + 1] =
    [const { [const { Slot::empty() }; HOMES] }; MAX_CELLS + 1];

/// A finished table, with the frame that turns one goal's boards into its standard form.
#[derive(Clone)]
pub(crate) struct Table {
    frame: Frame,
    /// An entry for each solvable board, indexed by [`State::rank`].
    entries: &'static [Entry],
}

impl Table {
    /// Returns the table if it is finished, and otherwise does one slice of its build. The result
    /// is `None` for a board of over 10 cells, or if there is not enough memory.
    pub(crate) fn poll(frame: &Frame) -> Poll<Option<Self>> {
        let Some(slot) = Slot::of(frame.shape) else { return Poll::Ready(None) };
        if slot.entries.get().is_none() && slot.advance(frame.shape).is_err() {
            return Poll::Ready(None);
        }
        match slot.entries.get() {
            Some(entries) => Poll::Ready(Some(Self { frame: frame.clone(), entries })),
            None => Poll::Pending,
        }
    }

    /// The share of the table that is filled, from 0 to 1, while it is being built.
    pub(crate) fn progress(shape: Shape) -> Option<f32> {
        let build = Slot::of(shape)?.build.lock().ok()?;
        build.as_ref().map(|build| build.expanded as f32 / build.entries.len() as f32)
    }

    /// A shortest path from a solvable board.
    pub(crate) fn path(&self, board: &Board) -> Path {
        let shape = self.frame.shape;
        let mut state = State::new(self.frame.view(board), shape);
        let (mut rank, permutations) = (state.rank(shape), permutations(shape));
        let steps = (0..self.entries[rank].distance()).map(|_| {
            let step = self.entries[rank].first_move();
            (state, rank) = state.after(step, rank, shape, permutations);
            self.frame.real(step)
        });
        steps.collect()
    }

    /// The distance of a board of the table's size, or `None` if it is unsolvable.
    pub(super) fn distance(&self, board: &Board) -> Option<u8> {
        let shape = self.frame.shape;
        let state = State::new(self.frame.view(board), shape);
        state.is_solvable(shape).then(|| self.entries[state.rank(shape)].distance())
    }

    /// The distance of every solvable board, in order of rank.
    pub(super) fn distances(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        self.entries.iter().map(|entry| entry.distance())
    }

    pub(super) fn frame(&self) -> &Frame {
        &self.frame
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("shape", &self.frame.shape).finish_non_exhaustive()
    }
}

/// A board's distance (six bits) and the first move of a shortest path from it (two bits).
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u8);

impl Entry {
    const UNVISITED: Self = Self(u8::MAX);

    fn new(distance: u8, first_move: Move) -> Self {
        Self(distance * 4 + first_move as u8)
    }

    #[inline(always)]
    fn distance(self) -> u8 {
        self.0 / 4
    }

    #[inline(always)]
    fn first_move(self) -> Move {
        Move::ALL[usize::from(self.0 % 4)]
    }
}

/// Where one table is kept: its entries once it is finished, and its unfinished build until then.
struct Slot {
    entries: OnceLock<Box<[Entry]>>,
    build: Mutex<Option<Build>>,
}

impl Slot {
    const fn empty() -> Self {
        Self { entries: OnceLock::new(), build: Mutex::new(None) }
    }

    fn of(shape: Shape) -> Option<&'static Self> {
        TABLES.get(shape.size.cells())?.get(shape.home)
    }

    /// Does one slice of the build, and starts it first if need be.
    fn advance(&self, shape: Shape) -> Result<(), Refused> {
        let mut shared = self.build.lock().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have finished the table while this one waited for the lock.
        if self.entries.get().is_none() {
            let mut build = shared.take().map_or_else(|| Build::new(shape), Ok)?;
            build.advance(shape);
            if build.frontier.is_empty() {
                self.entries.get_or_init(|| build.entries);
            } else {
                *shared = Some(build);
            }
        }
        Ok(())
    }
}

/// A breadth-first search from the goal, which can stop after any board.
struct Build {
    entries: Box<[Entry]>,
    frontier: VecDeque<State>,
    expanded: usize,
}

impl Build {
    fn new(shape: Shape) -> Result<Self, Refused> {
        let boards = shape.size.cells() * permutations(shape);
        let (mut entries, mut frontier) = (filled(Entry::UNVISITED, boards)?, VecDeque::new());
        // No frontier outgrows this, so the search itself never allocates.
        frontier.try_reserve_exact(boards / 12 + 20_000)?;
        let goal = State::new(0..shape.size.cells() as u8, shape);
        entries[goal.rank(shape)] = Entry::new(0, Move::Up);
        frontier.push_back(goal);
        Ok(Self { entries, frontier, expanded: 0 })
    }

    fn advance(&mut self, shape: Shape) {
        let permutations = permutations(shape);
        for _ in 0..BOARDS_PER_SLICE {
            let Some(state) = self.frontier.pop_front() else { return };
            self.expanded += 1;
            let rank = state.rank(shape);
            let entry = self.entries[rank];
            for &step in &Move::ALL {
                let leads_to_parent = entry.distance() > 0 && step == entry.first_move();
                if leads_to_parent || shape.size.neighbour(state.blank(), step).is_none() {
                    continue;
                }
                let (child, rank) = state.after(step, rank, shape, permutations);
                if self.entries[rank] == Entry::UNVISITED {
                    self.entries[rank] = Entry::new(entry.distance() + 1, step.opposite());
                    self.frontier.push_back(child);
                }
            }
        }
    }
}
