//! The fewest moves that place a few tiles, by breadth-first search.
//!
//! The other tiles may end up anywhere, so a state is only the cells of the blank and of the
//! stage's tiles. Two tiles on a 10×10 have under a million states.

use crate::{Board, Move, Size};

/// The cell of the blank, then those of up to three tiles.
type State = [u8; 4];

/// Stands in a state for a tile that the stage does not have.
const NO_CELL: u8 = u8::MAX;

struct Node {
    state: State,
    /// The index of the node that this one was reached from, and the move that did it.
    parent: u32,
    step: Move,
}

/// A shortest route that takes each tile to its target and never enters a finished cell.
///
/// Of several, it is the first in the order of [`Move::ALL`]. The rest of such a route is also the
/// first from any state along it, which is what keeps a plan the same as the player follows it.
pub(super) fn shortest_route(
    board: &Board,
    tiles: &[u8],
    targets: &[usize],
    finished: &[usize],
) -> Vec<Move> {
    let region = Region::new(board.size(), finished);
    let cells = board.cells_by_tile();
    let (mut start, mut goal) = ([NO_CELL; 4], [NO_CELL; 4]);
    start[0] = region.number(board.blank());
    for (index, (&tile, &target)) in tiles.iter().zip(targets).enumerate() {
        start[index + 1] = region.number(cells[usize::from(tile)].into());
        goal[index + 1] = region.number(target);
    }

    let (base, digits) = (region.cells.len(), tiles.len() + 1);
    let key = |state: &State| state[..digits].iter().fold(0, |key, &n| key * base + usize::from(n));
    let mut seen = vec![false; base.pow(digits as u32)];
    seen[key(&start)] = true;
    // The list is both the queue, from `head` on, and the record of how each state was reached.
    let mut nodes = vec![Node { state: start, parent: 0, step: Move::Up }];
    let mut head = 0;
    while nodes[head].state[1..] != goal[1..] {
        let state = nodes[head].state;
        let blank = state[0];
        for &(step, neighbour) in &region.exits[usize::from(blank)] {
            let mut next = state.map(|cell| if cell == neighbour { blank } else { cell });
            next[0] = neighbour;
            if !std::mem::replace(&mut seen[key(&next)], true) {
                nodes.push(Node { state: next, parent: head as u32, step });
            }
        }
        head += 1;
    }
    moves_to(head, &nodes)
}

fn moves_to(mut index: usize, nodes: &[Node]) -> Vec<Move> {
    let mut moves = Vec::new();
    while index != 0 {
        moves.push(nodes[index].step);
        index = nodes[index].parent as usize;
    }
    moves.reverse();
    moves
}

/// The cells that are not finished, numbered afresh from 0 to keep the table of states small.
struct Region {
    cells: Vec<usize>,
    /// For each cell, the moves that keep the blank in the region, and where they lead.
    exits: Vec<Vec<(Move, u8)>>,
}

impl Region {
    fn new(size: Size, finished: &[usize]) -> Self {
        let cells: Vec<usize> = (0..size.cells()).filter(|cell| !finished.contains(cell)).collect();
        let exit = |cell, step| {
            let number = cells.binary_search(&size.neighbour(cell, step)?).ok()?;
            Some((step, number as u8))
        };
        let exits_of = |&cell| Move::ALL.into_iter().filter_map(|step| exit(cell, step)).collect();
        Self { exits: cells.iter().map(exits_of).collect(), cells }
    }

    fn number(&self, cell: usize) -> u8 {
        self.cells.binary_search(&cell).expect("the cell is not finished") as u8
    }
}
