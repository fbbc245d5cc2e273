//! A heuristic prepared for one goal.

use super::Weights;
use crate::{Board, Size};

/// The middle cell of a 3×3 board.
pub(super) const CENTRE: usize = 4;

/// Each of the other cells, with the next one clockwise.
const RIM: [(usize, usize); 8] = [(0, 1), (1, 2), (2, 5), (5, 8), (8, 7), (7, 6), (6, 3), (3, 0)];

/// Works out a [`Heuristic`](super::Heuristic) for boards of its goal's size.
#[derive(Clone, Debug)]
pub(crate) struct Estimator {
    pub(super) weights: Weights,
    pub(super) size: Size,
    /// Each tile's goal row and column. The blank's are on no line, so it is in no conflict.
    pub(super) homes: [[u8; 2]; Size::MAX_CELLS],
    /// By cell and then tile: the weighted part of the estimate that depends on no other tile.
    lone_costs: Vec<u32>,
    /// The tile that comes clockwise after each tile on the goal's rim.
    followers: [u8; 9],
}

/// The tiles on a row or column that belong on it, in the order in which they stand.
#[derive(Default)]
pub(super) struct Line {
    pub(super) length: usize,
    pub(super) cells: [u8; Size::MAX_SIDE],
    /// Where along the line the goal has each.
    pub(super) places: [u8; Size::MAX_SIDE],
}

impl Estimator {
    pub(super) fn new(weights: Weights, goal: &Board) -> Self {
        let (size, goal_cells) = (goal.size(), goal.cells_by_tile());
        let mut homes = [[u8::MAX; 2]; Size::MAX_CELLS];
        let mut lone_costs = vec![0; size.cells() * size.cells()];
        for tile in 1..size.cells() {
            let home = usize::from(goal_cells[tile]);
            let (row, col) = size.row_col(home);
            homes[tile] = [row as u8, col as u8];
            for cell in 0..size.cells() {
                let distance = size.distance(cell, home) as u32;
                lone_costs[cell * size.cells() + tile] = weights.misplaced * distance.min(1)
                    + (weights.manhattan + weights.linear_conflict) * distance;
            }
        }
        let mut followers = [0; 9];
        if weights.sequence > 0 {
            for (cell, next) in RIM {
                followers[usize::from(goal.tiles()[cell])] = goal.tiles()[next];
            }
        }
        Self { weights, size, homes, lone_costs, followers }
    }

    /// The estimate for a board's tiles, in thousandths of a move.
    pub(crate) fn estimate(&self, tiles: &[u8]) -> u32 {
        let cells = self.size.cells();
        let mut total = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            total += self.lone_costs[cell * cells + usize::from(tile)];
        }
        if self.weights.linear_conflict > 0 {
            for line in 0..self.lines() {
                total += self.weights.linear_conflict * 2 * leavers(&self.line(tiles, line));
            }
        }
        if self.weights.sequence > 0 {
            let score: u8 = self.sequence_scores(tiles).iter().sum();
            total += self.weights.sequence * u32::from(score);
        }
        total
    }

    /// The number of rows and columns.
    pub(super) fn lines(&self) -> usize {
        self.size.rows() + self.size.cols()
    }

    /// One of the lines: the rows come first.
    pub(super) fn line(&self, tiles: &[u8], index: usize) -> Line {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (axis, number, mut cell, stride, end) = match index.checked_sub(rows) {
            None => (0, index, index * cols, 1, (index + 1) * cols),
            Some(col) => (1, col, col, cols, rows * cols),
        };
        let mut line = Line::default();
        while cell < end {
            let home = self.homes[usize::from(tiles[cell])];
            if usize::from(home[axis]) == number {
                (line.cells[line.length], line.places[line.length]) = (cell as u8, home[1 - axis]);
                line.length += 1;
            }
            cell += stride;
        }
        line
    }

    /// Nilsson's sequence score for the tile in each cell of a 3×3 board.
    pub(super) fn sequence_scores(&self, tiles: &[u8]) -> [u8; 9] {
        let mut scores = [0; 9];
        scores[CENTRE] = u8::from(tiles[CENTRE] != 0);
        for (cell, next) in RIM {
            if tiles[cell] != 0 && tiles[next] != self.followers[usize::from(tiles[cell])] {
                scores[cell] = 2;
            }
        }
        scores
    }
}

/// How many of a line's own tiles must leave it so that the rest stand in order.
///
/// Those that stay are a longest increasing subsequence. Patience sorting finds its length, with a
/// bit for the top of each pile: a tile that starts no new pile is one too many.
fn leavers(line: &Line) -> u32 {
    let (mut tops, mut leavers) = (0u32, 0);
    for &place in &line.places[..line.length] {
        let higher = tops >> place << place;
        let covered = higher & higher.wrapping_neg();
        tops ^= covered | 1 << place;
        leavers += u32::from(covered != 0);
    }
    leavers
}
