//! The distance to the goal from every board of up to 10 cells, by breadth-first search.

use std::{
    collections::VecDeque,
    sync::{Mutex, OnceLock, PoisonError},
    task::Poll,
};

use crate::{
    Board, Move, Path,
    memory::{Refused, filled},
    puzzle::frame::{Frame, Shape},
};

/// A table entry is four times the distance plus the first move of a shortest path, or this.
const UNSEEN: u8 = u8::MAX;
const BOARDS_PER_SLICE: usize = 6_000;

/// By cell count and the blank's home. Symmetry leaves 11 tables, 6 MB in all, so none is dropped.
static TABLES: [[Slot; 5]; 11] =
    [const { [const { Slot { entries: OnceLock::new(), build: Mutex::new(None) } }; 5] }; 11];

struct Slot {
    entries: OnceLock<Box<[u8]>>,
    build: Mutex<Option<Build>>,
}

/// The distances to one goal.
#[derive(Clone)]
pub(crate) struct Distances {
    goal: Board,
    table: Table,
}

impl Distances {
    pub(crate) const MAX_CELLS: usize = 10;

    /// Builds the table unless it exists. `None` over 10 cells, or if memory is refused.
    pub(crate) fn to(goal: &Board) -> Option<Self> {
        let frame = Frame::new(goal);
        loop {
            if let Poll::Ready(table) = Table::poll(&frame) {
                return table.map(|table| Self { goal: goal.clone(), table });
            }
        }
    }

    /// `None` if the board cannot reach the goal.
    pub(crate) fn of(&self, board: &Board) -> Option<u8> {
        let shape = self.table.frame.shape;
        let state = (board.size() == self.goal.size()).then(|| self.table.state(board))?;
        state.is_solvable(shape).then(|| self.table.entries[state.index(shape)] / 4)
    }

    /// Every solvable board and its distance, in no promised order.
    pub(crate) fn boards(&self) -> impl Iterator<Item = (Board, u8)> + use<> {
        let this = self.clone();
        let entries = self.table.entries.iter().enumerate();
        entries.map(move |(index, entry)| (this.board(index), entry / 4))
    }

    /// The boards at one distance, in no promised order.
    pub(crate) fn boards_at(&self, distance: u8) -> impl Iterator<Item = Board> {
        let entries = self.table.entries.iter().enumerate();
        entries.filter(move |&(_, entry)| entry / 4 == distance).map(|(index, _)| self.board(index))
    }

    /// The greatest distance.
    pub(crate) fn farthest(&self) -> u8 {
        self.table.entries.iter().fold(0, |most, entry| most.max(entry / 4))
    }

    fn board(&self, index: usize) -> Board {
        let frame = &self.table.frame;
        frame.board(&self.goal, &State::at(index, frame.shape).view(frame.shape))
    }
}

/// A finished table, seen through one goal's frame.
#[derive(Clone)]
pub(crate) struct Table {
    frame: Frame,
    entries: &'static [u8],
}

impl Table {
    /// Does one slice of the build, which all callers share. Ends in `None` over 10 cells, or if
    /// memory is refused.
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

    /// The share of the table that is filled, while it is being built.
    pub(crate) fn progress(shape: Shape) -> Option<f32> {
        let build = Slot::of(shape)?.build.lock().ok()?;
        build.as_ref().map(|build| build.expanded as f32 / build.entries.len() as f32)
    }

    /// A shortest path from a solvable board.
    pub(crate) fn path(&self, board: &Board) -> Path {
        let shape = self.frame.shape;
        let mut state = self.state(board);
        let (mut index, orders) = (state.index(shape), orders(shape));
        let mut moves = vec![Move::Up; usize::from(self.entries[index] / 4)];
        for real in &mut moves {
            let step = Move::ALL[usize::from(self.entries[index] % 4)];
            (state, index) = state.after(index, step, shape, orders);
            *real = self.frame.real(step);
        }
        moves.into()
    }

    fn state(&self, board: &Board) -> State {
        State::new(self.frame.view(board), self.frame.shape)
    }
}

impl Slot {
    fn of(shape: Shape) -> Option<&'static Self> {
        TABLES.get(shape.size.cells())?.get(shape.home)
    }

    fn advance(&self, shape: Shape) -> Result<(), Refused> {
        let mut shared = self.build.lock().unwrap_or_else(PoisonError::into_inner);
        if self.entries.get().is_none() {
            let mut build = shared.take().map_or_else(|| Build::new(shape), Ok)?;
            build.advance(shape);
            if build.queue.is_empty() {
                self.entries.get_or_init(|| build.entries);
            } else {
                *shared = Some(build);
            }
        }
        Ok(())
    }
}

struct Build {
    entries: Box<[u8]>,
    queue: VecDeque<State>,
    expanded: usize,
}

impl Build {
    fn new(shape: Shape) -> Result<Self, Refused> {
        let boards = shape.size.cells() * orders(shape);
        let (mut entries, mut queue) = (filled(UNSEEN, boards)?, VecDeque::new());
        queue.try_reserve_exact(boards / 12 + 20_000)?;
        let goal = State::new(0..shape.size.cells() as u8, shape);
        entries[goal.index(shape)] = 0;
        queue.push_back(goal);
        Ok(Self { entries, queue, expanded: 0 })
    }

    fn advance(&mut self, shape: Shape) {
        let orders = orders(shape);
        for _ in 0..BOARDS_PER_SLICE {
            let Some(state) = self.queue.pop_front() else { return };
            self.expanded += 1;
            let index = state.index(shape);
            let (distance, back) = (self.entries[index] / 4 + 1, self.entries[index] % 4);
            for &step in &Move::ALL {
                let is_new = step as u8 != back || distance == 1;
                if is_new && shape.size.neighbour(state.blank(), step).is_some() {
                    let (next, index) = state.after(index, step, shape, orders);
                    let entry = &mut self.entries[index];
                    if *entry == UNSEEN {
                        *entry = distance * 4 + step.opposite() as u8;
                        self.queue.push_back(next);
                    }
                }
            }
        }
    }
}

/// How many orders of the tiles are solvable, for one place of the blank.
fn orders(shape: Shape) -> usize {
    (3..shape.size.cells()).product()
}

/// The tiles in reading order, four bits each and numbered so that the goal reads 0, 1, 2, ….
/// The blank is left out, and its cell is in the top byte.
#[derive(Clone, Copy)]
struct State(u64);

impl State {
    fn new(view: impl Iterator<Item = u8>, shape: Shape) -> Self {
        let (mut bits, mut shift) = (0, 0);
        for (cell, tile) in (0..).zip(view.map(usize::from)) {
            if tile == shape.home {
                bits |= cell << 56;
            } else {
                bits |= ((tile - usize::from(tile > shape.home)) as u64) << shift;
                shift += 4;
            }
        }
        Self(bits)
    }

    fn view(self, shape: Shape) -> Vec<u8> {
        let home = shape.home as u8;
        let tiles = (0..shape.size.cells() - 1).map(|place| self.tile(place));
        let mut view: Vec<u8> = tiles.map(|tile| tile + u8::from(tile >= home)).collect();
        view.insert(self.blank(), home);
        view
    }

    #[inline(always)]
    fn blank(self) -> usize {
        (self.0 >> 56) as usize
    }

    #[inline(always)]
    fn tile(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 15
    }

    /// The state after a legal move and its index, given this one's and the count of [`orders`].
    ///
    /// A sideways move keeps the order. A vertical one takes a tile past `cols - 1` others.
    #[inline(always)]
    fn after(self, index: usize, step: Move, shape: Shape, orders: usize) -> (Self, usize) {
        let (blank, cols) = (self.blank(), shape.size.cols());
        let (target, first, turn) = match step {
            Move::Left => return (Self(self.0 - (1 << 56)), index - orders),
            Move::Right => return (Self(self.0 + (1 << 56)), index + orders),
            Move::Up => (blank - cols, blank - cols, 1),
            Move::Down => (blank + cols, blank, cols - 1),
        };
        let mask = ((1 << (4 * cols)) - 1) << (4 * first);
        let run = self.0 & mask;
        let turned = (run >> (4 * turn) | run << (4 * (cols - turn))) & mask;
        let next = Self(self.0 & !mask & (u64::MAX >> 8) | turned | (target as u64) << 56);
        (next, next.index(shape))
    }

    /// The blank's cell, then the tiles' Lehmer code without its last digit, which parity fixes.
    #[inline(always)]
    fn index(self, shape: Shape) -> usize {
        // For each tile, how many lower ones are still to come.
        let mut lower = 0x8_7654_3210_u64;
        let mut index = self.blank();
        let tiles = shape.size.cells() - 1;
        for place in 0..tiles - 2 {
            let shift = 4 * self.tile(place);
            index = index * (tiles - place) + (lower >> shift & 15) as usize;
            lower = lower.wrapping_sub(0x1_1111_1110 << shift);
        }
        index
    }

    /// The solvable state with this index.
    fn at(index: usize, shape: Shape) -> Self {
        let tiles = shape.size.cells() - 1;
        let with_code = |mut code: usize| {
            let (mut bits, mut unused, mut weight) = (0, 0x8_7654_3210_u64, 2 * orders(shape));
            for place in 0..tiles {
                weight /= tiles - place;
                let shift = 4 * (code / weight);
                code %= weight;
                bits |= (unused >> shift & 15) << (4 * place);
                unused = unused & ((1 << shift) - 1) | unused >> (shift + 4) << shift;
            }
            Self(bits | ((index / orders(shape)) as u64) << 56)
        };
        let code = index % orders(shape) * 2;
        let state = with_code(code);
        if state.is_solvable(shape) { state } else { with_code(code + 1) }
    }

    fn is_solvable(self, shape: Shape) -> bool {
        let cols = shape.size.cols();
        let mut swaps = (cols - 1) * (self.blank() / cols + shape.home / cols);
        let mut seen = 0_u32;
        for place in 0..shape.size.cells() - 1 {
            swaps += (seen >> self.tile(place)).count_ones() as usize;
            seen |= 1 << self.tile(place);
        }
        swaps.is_multiple_of(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{NamedGoal, Puzzle};

    #[test]
    fn the_table_lists_each_solvable_board_once_with_its_distance() {
        let goal = NamedGoal::Spiral.board("4x2".parse().unwrap());
        let distances = Distances::to(&goal).unwrap();
        let boards: std::collections::HashSet<_> = distances.boards().collect();
        assert_eq!(boards.len(), 20_160);
        for (board, distance) in boards {
            assert_eq!(distances.of(&board), Some(distance));
            let cells = board.cells_by_tile();
            assert_eq!(
                distances.of(&board.with_cells_swapped(cells[1].into(), cells[2].into())),
                None
            );
            assert!(Puzzle::new(board, goal.clone()).unwrap().check().is_ok());
        }
    }
}
