//! One standard form for the puzzles that differ only by labels, mirroring or transposition.

use crate::{Board, Move, Size};

/// A size and the blank's goal cell: all that a table needs to know of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub size: Size,
    /// The cell in which the goal has the blank.
    pub home: usize,
}

/// A view of a goal in which rows are at least as long as columns, the blank's home is as near
/// the top left as symmetry allows, and each tile is named after its goal cell.
///
/// For example, `1 2 3/4 5 6/7 8 0` and `0 1 2/3 4 5/6 7 8` have the same view, so one table of
/// distances serves both.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub shape: Shape,
    /// For each cell of the view, the board's cell.
    cells: [u8; Size::MAX_CELLS],
    /// For each tile of the board, its name in the view.
    names: [u8; Size::MAX_CELLS],
    /// For each move in the view, the board's move.
    moves: [Move; 4],
}

impl Frame {
    pub fn new(goal: &Board) -> Self {
        let (rows, cols) = (goal.size().rows(), goal.size().cols());
        let (row, col) = goal.size().row_col(goal.blank());
        let mut down = Axis::new(rows, row, cols, [Move::Up, Move::Down]);
        let mut across = Axis::new(cols, col, 1, [Move::Left, Move::Right]);
        if (down.length, down.home) > (across.length, across.home) {
            (down, across) = (across, down);
        }
        let size = Size::new(down.length, across.length).unwrap_or(goal.size());
        let mut frame = Self {
            shape: Shape { size, home: down.home * across.length + across.home },
            cells: [0; Size::MAX_CELLS],
            names: [0; Size::MAX_CELLS],
            moves: [down.moves[0], down.moves[1], across.moves[0], across.moves[1]],
        };
        for row in 0..down.length {
            for col in 0..across.length {
                let (seen, cell) = (row * across.length + col, down.at(row) + across.at(col));
                frame.cells[seen] = cell as u8;
                frame.names[usize::from(goal.tiles()[cell])] = seen as u8;
            }
        }
        frame
    }

    /// The tile in each cell of the view. The blank is the tile named `shape.home`.
    pub fn view(&self, board: &Board) -> impl Iterator<Item = u8> {
        let cells = self.cells[..self.shape.size.cells()].iter();
        cells.map(|&cell| self.names[usize::from(board.tiles()[usize::from(cell)])])
    }

    /// The inverse of [`Frame::view`].
    pub fn board(&self, goal: &Board, view: &[u8]) -> Board {
        let mut tiles = vec![0; view.len()];
        for (&cell, &name) in self.cells.iter().zip(view) {
            tiles[usize::from(cell)] = goal.tiles()[usize::from(self.cells[usize::from(name)])];
        }
        Board::from_permutation(goal.size(), tiles)
    }

    /// What a move in the view is on the board.
    pub fn real(&self, step: Move) -> Move {
        self.moves[step as usize]
    }
}

/// The rows or the columns of a board, counted from the end nearer the blank's home.
struct Axis {
    length: usize,
    home: usize,
    /// How far apart the cells of neighbouring rows, or of neighbouring columns, are numbered.
    stride: usize,
    /// Whether that end is the board's bottom or its right.
    mirrored: bool,
    /// The move towards that end, and the move away from it.
    moves: [Move; 2],
}

impl Axis {
    fn new(length: usize, home: usize, stride: usize, [back, on]: [Move; 2]) -> Self {
        let mirrored = length - 1 - home < home;
        let (home, moves) =
            if mirrored { (length - 1 - home, [on, back]) } else { (home, [back, on]) };
        Self { length, home, stride, mirrored, moves }
    }

    /// What the view's row or column `index` adds to the number of the board's cell.
    fn at(&self, index: usize) -> usize {
        self.stride * if self.mirrored { self.length - 1 - index } else { index }
    }
}
