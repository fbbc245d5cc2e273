//! A small board packed into one integer, and its rank: a perfect hash of the solvable boards.

use crate::{Move, puzzle::frame::Shape};

/// The numbers 0 to 8, four bits each, with 0 lowest.
const ASCENDING: u64 = 0x8_7654_3210;
/// Where a [`State`] keeps the blank's cell.
const BLANK_SHIFT: usize = 56;

/// How many permutations of the tiles are solvable for one cell of the blank: half of them.
pub(super) fn permutations(shape: Shape) -> usize {
    (3..shape.size.cells()).product()
}

/// A board of up to 10 cells. The tiles are listed row by row without the blank, four bits each,
/// and numbered so that the goal reads 0, 1, 2, …. The blank's cell is in the top byte.
#[derive(Clone, Copy)]
pub(super) struct State(u64);

impl State {
    /// Packs a board in the standard form, where the blank is the tile named `shape.home`.
    pub fn new(tiles: impl Iterator<Item = u8>, shape: Shape) -> Self {
        let (mut bits, mut shift) = (0, 0);
        for (cell, tile) in (0..).zip(tiles.map(usize::from)) {
            if tile == shape.home {
                bits |= cell << BLANK_SHIFT;
            } else {
                bits |= ((tile - usize::from(tile > shape.home)) as u64) << shift;
                shift += 4;
            }
        }
        Self(bits)
    }

    /// The inverse of [`State::new`].
    pub fn tiles(self, shape: Shape) -> Vec<u8> {
        let home = shape.home as u8;
        let packed = (0..shape.size.cells() - 1).map(|place| self.tile(place));
        let mut tiles: Vec<u8> = packed.map(|tile| tile + u8::from(tile >= home)).collect();
        tiles.insert(self.blank(), home);
        tiles
    }

    #[inline(always)]
    pub fn blank(self) -> usize {
        (self.0 >> BLANK_SHIFT) as usize
    }

    #[inline(always)]
    fn tile(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 15
    }

    /// The state after a legal move, and its rank. The caller passes this state's rank and the
    /// count of [`permutations`], so that neither is computed again.
    ///
    /// A sideways move leaves the list of tiles as it is. A vertical move takes one tile past
    /// `cols - 1` others, which rotates a run of `cols` tiles in the list.
    #[inline(always)]
    pub fn after(
        self,
        step: Move,
        rank: usize,
        shape: Shape,
        permutations: usize,
    ) -> (Self, usize) {
        let (blank, cols) = (self.blank(), shape.size.cols());
        let (target, run_start, rotation) = match step {
            Move::Left => return (Self(self.0 - (1 << BLANK_SHIFT)), rank - permutations),
            Move::Right => return (Self(self.0 + (1 << BLANK_SHIFT)), rank + permutations),
            Move::Up => (blank - cols, blank - cols, 1),
            Move::Down => (blank + cols, blank, cols - 1),
        };
        let mask = ((1 << (4 * cols)) - 1) << (4 * run_start);
        let run = self.0 & mask;
        let rotated = (run >> (4 * rotation) | run << (4 * (cols - rotation))) & mask;
        let others = self.0 & !mask & ((1 << BLANK_SHIFT) - 1);
        let next = Self(others | rotated | (target as u64) << BLANK_SHIFT);
        (next, next.rank(shape))
    }

    /// The state's index in a table. Its digits are the blank's cell and then the tiles' Lehmer
    /// code, less the last digit, which the parity of a solvable board determines.
    #[inline(always)]
    pub fn rank(self, shape: Shape) -> usize {
        let tiles = shape.size.cells() - 1;
        // For each tile, four bits of `lower` count the lower tiles that have not yet been seen.
        // That count is the tile's digit of the Lehmer code.
        let mut lower = ASCENDING;
        let mut rank = self.blank();
        for place in 0..tiles - 2 {
            let shift = 4 * self.tile(place);
            rank = rank * (tiles - place) + (lower >> shift & 15) as usize;
            // This takes one from the count of every higher tile at once.
            lower = lower.wrapping_sub(0x1_1111_1110 << shift);
        }
        rank
    }

    /// The inverse of [`State::rank`]. Two states share each rank, and this is the solvable one.
    pub fn with_rank(rank: usize, shape: Shape) -> Self {
        let (blank, code) = (rank / permutations(shape), rank % permutations(shape) * 2);
        let state = Self::with_lehmer_code(code, blank, shape);
        if state.is_solvable(shape) {
            state
        } else {
            Self::with_lehmer_code(code + 1, blank, shape)
        }
    }

    fn with_lehmer_code(mut code: usize, blank: usize, shape: Shape) -> Self {
        let tiles = shape.size.cells() - 1;
        let (mut bits, mut unused, mut place_value) = (0, ASCENDING, 2 * permutations(shape));
        for place in 0..tiles {
            place_value /= tiles - place;
            // Each digit picks one of the unused tiles, which is then cut out of their list.
            let shift = 4 * (code / place_value);
            code %= place_value;
            bits |= (unused >> shift & 15) << (4 * place);
            unused = unused & ((1 << shift) - 1) | unused >> (shift + 4) << shift;
        }
        Self(bits | (blank as u64) << BLANK_SHIFT)
    }

    /// Whether the inversions are even, once the blank has gone to its home row. Each row that it
    /// crosses changes their parity as `cols - 1` more inversions would.
    pub fn is_solvable(self, shape: Shape) -> bool {
        let cols = shape.size.cols();
        let mut inversions = (cols - 1) * (self.blank() / cols).abs_diff(shape.home / cols);
        let mut seen = 0_u32;
        for place in 0..shape.size.cells() - 1 {
            inversions += (seen >> self.tile(place)).count_ones() as usize;
            seen |= 1 << self.tile(place);
        }
        inversions.is_multiple_of(2)
    }
}
