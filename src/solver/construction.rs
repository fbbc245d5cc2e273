//! A solution for any board, found as a person would: one outer row or column at a time.

use std::ops::Range;

use super::grid::{Grid, Position};
use crate::{Move, Size};

/// Always succeeds on a solvable position, in a few times the fewest moves.
pub(super) fn construct(grid: &Grid, start: &Position) -> Vec<Move> {
    let size = grid.shape.size;
    let mut work =
        Work { grid, position: start.clone(), fixed: [false; Size::MAX_CELLS], moves: Vec::new() };
    let (home_row, home_col) = size.row_col(grid.shape.home);
    let (mut rows, mut cols) = (0..size.rows(), 0..size.cols());
    while rows.len().max(cols.len()) > 2 {
        let (first, stride, length) = if rows.len() > cols.len() {
            (peel(&mut rows, home_row) * size.cols() + cols.start, 1, cols.len())
        } else {
            (rows.start * size.cols() + peel(&mut cols, home_col), size.cols(), rows.len())
        };
        for index in 0..length {
            let tile = first + index * stride;
            work.place(tile, (index + 1 == length).then(|| tile - stride));
        }
    }
    // In the last 2×2 the tiles can only circle, so one tile and the blank settle the others.
    work.place(peel(&mut rows, home_row) * size.cols() + peel(&mut cols, home_col), None);
    work.place(grid.shape.home, None);
    work.moves
}

/// Takes from `lines` the end that is farther from `home`.
fn peel(lines: &mut Range<usize>, home: usize) -> usize {
    let end =
        if home - lines.start > lines.end - 1 - home { lines.next() } else { lines.next_back() };
    end.unwrap_or(home)
}

/// The cell of a partner that does not exist.
const NOWHERE: u8 = 200;

/// A node in the search for one tile's route. The first three fields are cells.
#[derive(Clone, Copy, Default)]
struct Visit {
    blank: u8,
    tile: u8,
    partner: u8,
    step: u8,
    parent: u32,
}

struct Work<'a> {
    grid: &'a Grid,
    position: Position,
    fixed: [bool; Size::MAX_CELLS],
    moves: Vec<Move>,
}

impl Work<'_> {
    /// Takes `tile` home by a shortest route that disturbs no fixed cell, and fixes it there.
    ///
    /// The last tile of a line cannot get in unless its neighbour, `partner`, steps aside and back.
    fn place(&mut self, tile: usize, partner: Option<usize>) {
        let route = self.route(tile, partner);
        self.position = self.position.after(self.grid, &route);
        self.moves.extend_from_slice(&route);
        self.fixed[tile] = true;
    }

    /// Breadth-first search over the cells of the blank, the tile and the partner.
    fn route(&self, tile: usize, partner: Option<usize>) -> Vec<Move> {
        let (size, cells) = (self.grid.shape.size, self.position.tiles.len());
        let mut first = Visit { blank: self.position.blank as u8, ..Visit::default() };
        // A number from 1 for each cell where the partner may stand, and 0 for the others.
        let (mut berths, mut count) = ([0_u8; Size::MAX_CELLS], 1);
        for (cell, &occupant) in self.position.tiles.iter().enumerate() {
            let is_near = |other| size.distance(cell, other) <= 1;
            if partner.is_some_and(|home| {
                cell == home || !self.fixed[cell] && (is_near(home) || is_near(tile))
            }) {
                (berths[cell], count) = (count, count + 1);
            }
            if usize::from(occupant) == tile {
                first.tile = cell as u8;
            }
        }
        first.partner = partner.map_or(NOWHERE, |home| home as u8);
        let mut seen = vec![0_u8; cells * cells].into_boxed_slice();
        let (mut queue, mut head) = (vec![first], 0);
        while (usize::from(queue[head].tile), queue[head].partner) != (tile, first.partner) {
            let visit = queue[head];
            for step in 0..4 {
                let target = self.grid.neighbours(visit.blank.into())[step];
                let is_fixed = self.fixed.get(usize::from(target)).is_none_or(|&fixed| fixed);
                if is_fixed && Some(usize::from(target)) != partner {
                    continue;
                }
                let next = Visit {
                    blank: target,
                    tile: match visit.tile {
                        cell if cell == target => visit.blank,
                        cell if cell == visit.blank => target,
                        cell => cell,
                    },
                    partner: if visit.partner == target { visit.blank } else { visit.partner },
                    step: step as u8,
                    parent: head as u32,
                };
                let berth = berths.get(usize::from(next.partner)).copied();
                let bit = 1 << berth.unwrap_or(0);
                let seen = &mut seen[usize::from(next.tile) * cells + usize::from(target)];
                if berth != Some(0) && *seen & bit == 0 {
                    *seen |= bit;
                    queue.push(next);
                }
            }
            head += 1;
        }
        let mut route = Vec::new();
        while head != 0 {
            route.push(Move::ALL[usize::from(queue[head].step)]);
            head = queue[head].parent as usize;
        }
        route.reverse();
        route
    }
}
