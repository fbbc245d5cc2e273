//! Which moves a press on a tile makes.

use crate::{Board, Move, Path};

/// The moves that slide the tile in `cell`, with any tiles between it and the blank. There are none
/// unless it is in the blank's row or column.
pub(crate) fn run_to(board: &Board, cell: usize) -> Path {
    let size = board.size();
    for step in Move::ALL {
        let (mut reached, mut length) = (board.blank(), 0);
        while let Some(next) = size.neighbour(reached, step) {
            (reached, length) = (next, length + 1);
            if reached == cell {
                return vec![step; length].into();
            }
        }
    }
    Path::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tiles_in_line_with_the_blank_slide() {
        let board = "130425786".parse().unwrap();
        let runs: Vec<_> = (0..10).map(|cell| run_to(&board, cell).to_string()).collect();
        assert_eq!(runs, ["LL", "L", "", "", "", "D", "", "", "DD", ""]);
    }
}
