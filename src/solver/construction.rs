//! A solution for any board, found as a person would: one outer row or column at a time.

use std::ops::Range;

use super::grid::{Grid, Position};
use crate::Move;

/// Always succeeds on a solvable position, in a few times the fewest moves.
pub(super) fn construct(grid: &Grid, start: &Position) -> Vec<Move> {
    let size = grid.shape.size;
    let mut work =
        Work { grid, position: start.clone(), fixed: vec![false; size.cells()], moves: Vec::new() };
    let (home_row, home_col) = size.row_col(grid.shape.home);
    let (mut rows, mut cols) = (0..size.rows(), 0..size.cols());
    while rows.len().max(cols.len()) > 2 {
        let line: Vec<usize> = if rows.len() > cols.len() {
            let row = peel(&mut rows, home_row);
            cols.clone().map(|col| row * size.cols() + col).collect()
        } else {
            let col = peel(&mut cols, home_col);
            rows.clone().map(|row| row * size.cols() + col).collect()
        };
        for (index, &tile) in line.iter().enumerate() {
            work.place(tile, (index + 1 == line.len()).then(|| line[index - 1]));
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

struct Work<'a> {
    grid: &'a Grid,
    position: Position,
    fixed: Vec<bool>,
    moves: Vec<Move>,
}

impl Work<'_> {
    /// Takes `tile` home by a shortest route that disturbs no fixed cell, and fixes it there.
    ///
    /// The last tile of a line cannot get in unless its neighbour, `partner`, steps aside and back.
    fn place(&mut self, tile: usize, partner: Option<usize>) {
        for step in self.route(tile, partner) {
            self.position.slide(self.grid, step);
            self.moves.push(step);
        }
        self.fixed[tile] = true;
    }

    /// Breadth-first search over the cells of the blank, the tile and the partner.
    fn route(&self, tile: usize, partner: Option<usize>) -> Vec<Move> {
        let (size, cells) = (self.grid.shape.size, self.fixed.len());
        let free = |cell: usize| !self.fixed[cell] || Some(cell) == partner;
        // Where the partner may stand, its home first. Without one, a cell that is off the board.
        let mut berths = vec![partner.unwrap_or(cells)];
        if let Some(home) = partner {
            let near = |cell| size.distance(cell, home).min(size.distance(cell, tile)) <= 1;
            berths.extend((0..cells).filter(|&cell| !self.fixed[cell] && near(cell)));
        }
        let index = |[blank, cell, berth]: [usize; 3]| (berth * cells + cell) * cells + blank;
        let mut seen = vec![false; berths.len() * cells * cells];
        let cell = self.position.tiles.iter().take_while(|&&at| usize::from(at) != tile).count();
        let mut queue = vec![([self.position.blank as u8, cell as u8, 0], Move::Up, 0_u32)];
        let mut head = 0;
        loop {
            let [blank, cell, berth] = queue[head].0.map(usize::from);
            if cell == tile && berth == 0 {
                break;
            }
            for (step, target) in self.grid.exits(blank).filter(|&(_, target)| free(target)) {
                let moved = |at: usize| match at {
                    _ if at == target => blank,
                    _ if at == blank => target,
                    _ => at,
                };
                let stand = moved(berths[berth]);
                let Some(berth) = berths.iter().position(|&at| at == stand) else { continue };
                let next = [target, moved(cell), berth];
                if !std::mem::replace(&mut seen[index(next)], true) {
                    queue.push((next.map(|at| at as u8), step, head as u32));
                }
            }
            head += 1;
        }
        let mut route = Vec::new();
        while head != 0 {
            route.push(queue[head].1);
            head = queue[head].2 as usize;
        }
        route.reverse();
        route
    }
}
