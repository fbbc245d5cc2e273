//! What makes a board look far from solved, and how much each thing counts.
//!
//! A beam search only compares boards, so its score need not be a lower bound. The Manhattan
//! distance is a poor one: a beam on it takes the easy gains first, and is left with a few tiles
//! that are stranded far from home, or that block each other. The score here adds up three things:
//!
//! - **Tiles:** how far each is from home.
//! - **Pairs:** how differently two tiles that stand side by side have to move.
//! - **Descents:** among the tiles that are in their home row or column, each one that is followed
//!   by a tile that belongs before it. They are linear conflicts, in a form that is quick to
//!   update.

use crate::Size;

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub first_step: i32,
    pub further_step: i32,
    pub squared_step: i32,
    pub diagonal_step: i32,
    pub edge_home_percent: i32,
    pub edge_cell_percent: i32,
    pub doubling_tile_cost: i32,
    pub broken_pair: i32,
    pub shear: i32,
    pub stretch: i32,
    pub squeeze: i32,
    pub edge_pair_percent: i32,
    pub inner_descent: i32,
    pub edge_descent: i32,
}

impl Weights {
    /// The weights in use. They come from `tuner.rs`, rounded.
    pub const TUNED: Self = Self {
        // A tile that is one step from home costs little, because the blank puts it right in
        // passing.
        first_step: 32,
        // Each step beyond that is at least one more move.
        further_step: 48,
        // Squaring the rows and the columns to go makes the farthest tiles move first, so that none
        // is stranded behind finished ones.
        squared_step: 95,
        // For the rows times the columns to go. With squares alone, a diagonal would look too
        // short.
        diagonal_step: 47,
        // A home on the edge can be reached from fewer sides, so its tile should arrive early.
        edge_home_percent: 43,
        // For each edge that a tile stands on, since the blank has fewer ways around it there.
        edge_cell_percent: 13,
        // Early on, distance matters more than order, which later moves will upset anyway. So the
        // tiles' costs are amplified while they are high, and count double when they average this.
        doubling_tile_cost: 2900,

        // Neighbours that are also neighbours in the goal can travel together, and others cannot.
        broken_pair: 22,
        // For each step that a pair must slide past each other. The blank does that in passing.
        shear: 9,
        // For each step that a pair must move apart, which is nearly as easy.
        stretch: 14,
        // For each step that a pair must move into each other. One has to go round the other.
        squeeze: 190,
        // For each edge that the pair's homes are on, where mistakes in order are harder to mend.
        edge_pair_percent: 41,

        // One of the two tiles must leave the line and come back, which upsets the line beside it.
        inner_descent: 920,
        // On an edge there is only one side to leave by.
        edge_descent: 2800,
    };

    /// The cost of the tile with this `home` when it stands in `cell`.
    pub fn tile(&self, size: Size, home: usize, cell: usize) -> i32 {
        if home == cell {
            return 0;
        }
        let (down, across) = offset(size, home, cell);
        let cost = self.first_step
            + self.further_step * (down.abs() + across.abs() - 1)
            + self.squared_step * (down * down + across * across - 1)
            + self.diagonal_step * (down * across).abs();
        let cost = add_percent(cost, self.edge_home_percent * edges(size, home).min(1));
        add_percent(cost, self.edge_cell_percent * edges(size, cell))
    }

    /// The costs of two tiles when `second` stands below `first`, and when it stands to its right.
    pub fn pairs(&self, size: Size, first: usize, second: usize) -> (i32, i32) {
        let edge_percent = self.edge_pair_percent * (edges(size, first) + edges(size, second));
        let cost = |apart: i32, sideways: i32| {
            let cost = self.broken_pair * i32::from(apart != 0 || sideways != 0)
                + self.shear * sideways.abs()
                + if apart > 0 { self.stretch * apart } else { self.squeeze * -apart };
            add_percent(cost, edge_percent)
        };
        let (down, across) = offset(size, first, second);
        (cost(down - 1, across), cost(across - 1, down))
    }

    /// The cost of a descent in one of `count` rows or columns.
    pub fn descent(&self, line: usize, count: usize) -> i32 {
        if is_edge(line, count) { self.edge_descent } else { self.inner_descent }
    }
}

/// How many rows down and columns to the right `to` is from `from`.
fn offset(size: Size, from: usize, to: usize) -> (i32, i32) {
    let (from, to) = (size.row_col(from), size.row_col(to));
    (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
}

/// How many edges of the board a cell is on: 0, 1, or 2 in a corner.
fn edges(size: Size, cell: usize) -> i32 {
    let (row, col) = size.row_col(cell);
    i32::from(is_edge(row, size.rows())) + i32::from(is_edge(col, size.cols()))
}

fn is_edge(line: usize, count: usize) -> bool {
    line == 0 || line == count - 1
}

fn add_percent(cost: i32, percent: i32) -> i32 {
    cost + cost * percent / 100
}
