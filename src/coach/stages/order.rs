//! The order in which a person fills the cells.

use serde::Serialize;
use tsify::Tsify;

use crate::{Board, Move};

/// The trick that a stage calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StageKind {
    /// One tile of a row.
    Tile,
    /// The last two tiles of a row, which must go in together.
    RowEnd,
    /// A column of the last two rows, whose two tiles must also go in together.
    Column,
    /// The last three tiles, which can only turn round their 2×2 square.
    Rotation,
    /// The blank's walk to a goal cell that is not a corner. Each move puts a tile in its goal cell.
    WalkHome,
}

/// The goal after its blank has gone to the nearest corner, where the method leaves it.
pub(super) fn with_blank_in_a_corner(goal: &Board) -> Board {
    let size = goal.size();
    let (row, col) = size.row_col(goal.blank());
    let vertical = if 2 * row + 1 < size.rows() { Move::Up } else { Move::Down };
    let horizontal = if 2 * col + 1 < size.cols() { Move::Left } else { Move::Right };
    let mut board = goal.clone();
    for step in [horizontal, vertical] {
        while board.slide(step) {}
    }
    board
}

/// The cells that each stage fills, from the corner opposite the blank's towards it.
pub(super) fn cells_in_order(goal: &Board) -> Vec<(StageKind, Vec<usize>)> {
    let (rows, cols) = (goal.size().rows(), goal.size().cols());
    let (blank_row, blank_col) = goal.size().row_col(goal.blank());
    // The loops below put the blank's corner at the bottom right. This mirrors them if it is not.
    let cell = |row: usize, col: usize| {
        let row = if blank_row == 0 { rows - 1 - row } else { row };
        let col = if blank_col == 0 { cols - 1 - col } else { col };
        row * cols + col
    };

    let mut order = Vec::new();
    let (upper, lower, left, right) = (rows - 2, rows - 1, cols - 2, cols - 1);
    for row in 0..upper {
        order.extend((0..left).map(|col| (StageKind::Tile, vec![cell(row, col)])));
        order.push((StageKind::RowEnd, vec![cell(row, left), cell(row, right)]));
    }
    for col in 0..left {
        order.push((StageKind::Column, vec![cell(upper, col), cell(lower, col)]));
    }
    let last_three = vec![cell(upper, left), cell(upper, right), cell(lower, left)];
    order.push((StageKind::Rotation, last_three));
    order
}
