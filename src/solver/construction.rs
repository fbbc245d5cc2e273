//! A solution for any board, found as a person would: one outer row or column at a time.

use std::ops::Range;

use super::grid::{Grid, Position};
use crate::{
    Move,
    puzzle::route::{Errand, Router},
};

/// Solves any solvable position, in a few times the fewest moves.
pub(super) fn construct(grid: &Grid, start: &Position) -> Vec<Move> {
    let size = grid.shape.size;
    let (router, free) = (Router::new(size), (0..size.cells()).collect());
    let mut work = Construction { grid, router, position: start.clone(), free, moves: Vec::new() };
    let (home_row, home_col) = size.row_col(grid.shape.home);
    let (mut rows, mut cols) = (0..size.rows(), 0..size.cols());
    while rows.len().max(cols.len()) > 2 {
        let (first, stride, length) = if rows.len() > cols.len() {
            (take_far_end(&mut rows, home_row) * size.cols() + cols.start, 1, cols.len())
        } else {
            (rows.start * size.cols() + take_far_end(&mut cols, home_col), size.cols(), rows.len())
        };
        for index in 0..length {
            let tile = first + index * stride;
            work.place(tile, (index + 1 == length).then(|| tile - stride));
        }
    }
    // In the last 2×2 the tiles can only circle, so once one is home, the blank's way home places
    // the other two.
    let (row, col) = (take_far_end(&mut rows, home_row), take_far_end(&mut cols, home_col));
    work.place(row * size.cols() + col, None);
    let last_two = work.free.iter().filter(|&&tile| tile != grid.shape.home);
    let route =
        work.route(&last_two.map(|&tile| work.errand(tile, &work.free)).collect::<Vec<_>>());
    work.moves.extend(route);
    work.moves
}

/// Removes from the unsolved rows or columns the one that is farthest from the blank's `home`.
fn take_far_end(lines: &mut Range<usize>, home: usize) -> usize {
    let is_first_farther = home - lines.start > lines.end - 1 - home;
    let end = if is_first_farther { lines.next() } else { lines.next_back() };
    end.expect("the blank's line is always left")
}

/// A tile is named after its home cell.
struct Construction<'a> {
    grid: &'a Grid,
    router: Router,
    position: Position,
    /// The cells whose tiles are not yet home to stay.
    free: Vec<usize>,
    moves: Vec<Move>,
}

impl Construction<'_> {
    /// Takes `tile` home by a shortest route through the free cells, and leaves it there.
    ///
    /// The last tile of a line cannot get in unless the placed tile beside it, its `partner`, steps
    /// aside and back. Keeping the partner within a step of the two homes keeps the search small.
    fn place(&mut self, tile: usize, partner: Option<usize>) {
        self.free.extend(partner);
        let errand = self.errand(tile, &self.free);
        let route = match partner {
            None => self.route(&[errand]),
            Some(partner) => {
                let (size, mut near) = (self.grid.shape.size, self.free.clone());
                near.retain(|&cell| {
                    size.distance(cell, partner).min(size.distance(cell, tile)) <= 1
                });
                self.route(&[errand, self.errand(partner, &near)])
            }
        };
        route.iter().for_each(|&step| self.position.slide(self.grid, step));
        self.moves.extend(route);
        self.free.retain(|&cell| cell != tile && Some(cell) != partner);
    }

    fn errand<'a>(&self, tile: usize, within: &'a [usize]) -> Errand<'a> {
        Errand { from: self.position.cell_of(tile), to: tile, within }
    }

    fn route(&self, errands: &[Errand]) -> Vec<Move> {
        self.router.route(self.position.blank, &self.free, errands)
    }
}
