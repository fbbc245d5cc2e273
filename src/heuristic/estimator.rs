//! A heuristic prepared for one goal.

use super::Weights;
use crate::{Board, Size};

/// The middle cell of a 3×3 board.
pub(super) const CENTRE: usize = 4;

/// The other cells, clockwise.
const RIM: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

/// Works out a [`Heuristic`](super::Heuristic) for boards of its goal's size.
#[derive(Clone, Debug)]
pub(crate) struct Estimator {
    pub(super) weights: Weights,
    pub(super) size: Size,
    /// Each tile's goal row and column. The blank's are on no line, so it is in no conflict.
    pub(super) homes: Vec<[u8; 2]>,
    /// By cell and then tile: the weighted part of the estimate that depends on no other tile.
    lone_costs: Vec<u32>,
    /// The tile that comes clockwise after each tile on the goal's rim.
    followers: [u8; 9],
}

/// A row or a column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// 0 for a row, 1 for a column: where a home has this line's number.
    axis: usize,
    number: usize,
}

impl Estimator {
    pub(super) fn new(weights: Weights, goal: &Board) -> Self {
        let (size, goal_cells) = (goal.size(), goal.cells_by_tile());
        let mut homes = vec![[u8::MAX; 2]; size.cells()];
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
            for (cell, next) in rim_pairs() {
                followers[usize::from(goal.tiles()[cell])] = goal.tiles()[next];
            }
        }
        Self { weights, size, homes, lone_costs, followers }
    }

    /// The estimate for a board's tiles, in thousandths of a move.
    pub(crate) fn estimate(&self, tiles: &[u8]) -> u32 {
        let cells = self.homes.len();
        let mut total = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            total += self.lone_costs[cell * cells + usize::from(tile)];
        }
        if self.weights.linear_conflict > 0 {
            let leavers: u32 = self.lines().map(|line| self.leavers(tiles, line)).sum();
            total += self.weights.linear_conflict * 2 * leavers;
        }
        if self.weights.sequence > 0 {
            let score: u8 = self.sequence_scores(tiles).iter().sum();
            total += self.weights.sequence * u32::from(score);
        }
        total
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        let rows = self.size.rows();
        (0..rows + self.size.cols()).map(move |index| match index.checked_sub(rows) {
            None => Line { axis: 0, number: index },
            Some(number) => Line { axis: 1, number },
        })
    }

    /// The cell, and the goal place along the line, of each tile that is on `line` and belongs there.
    pub(super) fn own_tiles(&self, tiles: &[u8], line: Line) -> impl Iterator<Item = (usize, u8)> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (first, stride, length) = match line.axis {
            0 => (line.number * cols, 1, cols),
            _ => (line.number, cols, rows),
        };
        (0..length).filter_map(move |index| {
            let cell = first + index * stride;
            let home = self.homes[usize::from(tiles[cell])];
            (usize::from(home[line.axis]) == line.number).then_some((cell, home[1 - line.axis]))
        })
    }

    /// How many of a line's own tiles must leave it so that the rest stand in order.
    ///
    /// Those that stay are a longest increasing subsequence. Patience sorting finds its length,
    /// with a bit for the top of each pile: a tile that starts no new pile is one too many.
    fn leavers(&self, tiles: &[u8], line: Line) -> u32 {
        let (mut tops, mut leavers) = (0u32, 0);
        for (_, place) in self.own_tiles(tiles, line) {
            let higher = tops >> place << place;
            let covered = higher & higher.wrapping_neg();
            tops ^= covered | 1 << place;
            leavers += u32::from(covered != 0);
        }
        leavers
    }

    /// Nilsson's sequence score for the tile in each cell of a 3×3 board.
    pub(super) fn sequence_scores(&self, tiles: &[u8]) -> [u8; 9] {
        let mut scores = [0; 9];
        scores[CENTRE] = u8::from(tiles[CENTRE] != 0);
        for (cell, next) in rim_pairs() {
            if tiles[cell] != 0 && tiles[next] != self.followers[usize::from(tiles[cell])] {
                scores[cell] = 2;
            }
        }
        scores
    }
}

/// Each rim cell with the next one clockwise.
fn rim_pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..RIM.len()).map(|index| (RIM[index], RIM[(index + 1) % RIM.len()]))
}
