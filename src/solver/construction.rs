//! A solution for any board, found as a person would: one outer row or column at a time.

use std::ops::Range;

use super::grid::{Grid, Position};
use crate::{Move, Size};

/// Solves any solvable position, in a few times the fewest moves.
pub(super) fn construct(grid: &Grid, start: &Position) -> Vec<Move> {
    let size = grid.shape.size;
    let (position, fixed) = (start.clone(), [false; Size::MAX_CELLS]);
    let mut work = Construction { grid, position, fixed, moves: Vec::new() };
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
    // In the last 2×2 the tiles can only circle, so one tile and the blank settle the others.
    let (row, col) = (take_far_end(&mut rows, home_row), take_far_end(&mut cols, home_col));
    work.place(row * size.cols() + col, None);
    work.place(grid.shape.home, None);
    work.moves
}

/// Removes from the unsolved rows or columns the one that is farthest from the blank's `home`.
fn take_far_end(lines: &mut Range<usize>, home: usize) -> usize {
    let is_first_farther = home - lines.start > lines.end - 1 - home;
    let end = if is_first_farther { lines.next() } else { lines.next_back() };
    end.expect("the blank's line is always left")
}

/// The partner's cell when a tile has no partner.
const NO_CELL: u8 = 200;

/// A node in the search for one tile's route. All other tiles count as alike, so a state is only
/// the cells of the blank, the tile and its partner.
#[derive(Clone, Copy)]
struct Node {
    blank: u8,
    tile: u8,
    partner: u8,
    /// The move that led here, from the node at index `parent`.
    step: Move,
    parent: u32,
}

struct Construction<'a> {
    grid: &'a Grid,
    position: Position,
    /// The cells whose tiles are home to stay.
    fixed: [bool; Size::MAX_CELLS],
    moves: Vec<Move>,
}

impl Construction<'_> {
    /// Takes `tile` home by a shortest route that disturbs no fixed cell, and fixes it there.
    ///
    /// The last tile of a line cannot get in unless the fixed tile beside it, its `partner`, steps
    /// aside and back.
    fn place(&mut self, tile: usize, partner: Option<usize>) {
        for step in self.route(tile, partner) {
            self.position.slide(self.grid, step);
            self.moves.push(step);
        }
        self.fixed[tile] = true;
    }

    /// Finds the route by breadth-first search.
    fn route(&self, tile: usize, partner: Option<usize>) -> Vec<Move> {
        let cells = self.position.tiles.len();
        let root = Node {
            blank: self.position.blank as u8,
            tile: self.position.cell_of(tile) as u8,
            partner: partner.map_or(NO_CELL, |home| home as u8),
            step: Move::Up,
            parent: 0,
        };
        let partner_bits = self.partner_bits(tile, partner);
        // For each cell of the tile and of the blank, the partner's cells that have been visited.
        let mut visited = vec![0_u8; cells * cells].into_boxed_slice();
        let (mut queue, mut head) = (vec![root], 0);
        while (usize::from(queue[head].tile), queue[head].partner) != (tile, root.partner) {
            let node = queue[head];
            for &step in &Move::ALL {
                let target = self.grid.neighbours(node.blank.into())[step as usize];
                let is_blocked = self.fixed.get(usize::from(target)).is_none_or(|&fixed| fixed);
                if is_blocked && Some(usize::from(target)) != partner {
                    continue;
                }
                let child = node.after(step, target, head);
                let bit = partner_bits.get(usize::from(child.partner)).copied().unwrap_or(1);
                let visited = &mut visited[usize::from(child.tile) * cells + usize::from(target)];
                if bit & !*visited != 0 {
                    *visited |= bit;
                    queue.push(child);
                }
            }
            head += 1;
        }
        let mut route = Vec::new();
        while head != 0 {
            route.push(queue[head].step);
            head = queue[head].parent as usize;
        }
        route.reverse();
        route
    }

    /// A bit of its own for each cell where the partner may stand, and 0 for the others. Keeping
    /// the partner within a step of the two homes keeps the search small.
    fn partner_bits(&self, tile: usize, partner: Option<usize>) -> [u8; Size::MAX_CELLS] {
        let (size, mut bits) = (self.grid.shape.size, [0; Size::MAX_CELLS]);
        if let Some(home) = partner {
            let is_near = |cell| size.distance(cell, home).min(size.distance(cell, tile)) <= 1;
            let allowed = (0..size.cells())
                .filter(|&cell| cell == home || !self.fixed[cell] && is_near(cell));
            for (index, cell) in allowed.enumerate() {
                bits[cell] = 1 << index;
            }
        }
        bits
    }
}

impl Node {
    /// The node after the blank moves to `target`. The tile that is being placed may be the blank.
    #[inline(always)]
    fn after(self, step: Move, target: u8, parent: usize) -> Self {
        let moved = |cell| match cell {
            _ if cell == target => self.blank,
            _ if cell == self.blank => target,
            _ => cell,
        };
        let (tile, partner) = (moved(self.tile), moved(self.partner));
        Self { blank: target, tile, partner, step, parent: parent as u32 }
    }
}
