//! The fewest moves that place a few tiles, by breadth-first search.
//!
//! The other tiles may end up anywhere, so a state is only the cells of the blank and of those few.
//! Two tiles on a 10×10 have under a million states.

use super::{Move, Size};

/// The cell of the blank, then those of up to three tiles.
type State = [u8; 4];

/// Stands for a cell off the board, and for the cell of a tile that a route does not have.
const NO_CELL: u8 = Size::MAX_CELLS as u8;

/// A tile that has to be taken from one cell to another.
pub(crate) struct Errand<'a> {
    pub(crate) from: usize,
    pub(crate) to: usize,
    /// The cells where it may stand on the way. The fewer they are, the quicker the search.
    pub(crate) within: &'a [usize],
}

struct Node {
    state: State,
    /// The index of the node that this one was reached from, and the move that did it.
    parent: u32,
    step: Move,
}

/// Finds routes on boards of one size.
pub(crate) struct Router {
    /// For each cell, where each of [`Move::ALL`] leads.
    neighbours: Vec<[u8; 4]>,
}

impl Router {
    pub(crate) fn new(size: Size) -> Self {
        let neighbour = |cell, step| size.neighbour(cell, step).map_or(NO_CELL, |next| next as u8);
        let neighbours = (0..size.cells()).map(|cell| Move::ALL.map(|step| neighbour(cell, step)));
        Self { neighbours: neighbours.collect() }
    }

    /// A shortest route that does all the errands, and keeps the blank within the `free` cells.
    ///
    /// Of several, it is the first in the order of [`Move::ALL`]. The rest of such a route is also
    /// the first from any state along it, which keeps a plan the same as a player follows it.
    pub(crate) fn route(&self, blank: usize, free: &[usize], errands: &[Errand]) -> Vec<Move> {
        let (mut start, mut goal) = ([NO_CELL; 4], [NO_CELL; 4]);
        start[0] = blank as u8;
        for (index, errand) in errands.iter().enumerate() {
            (start[index + 1], goal[index + 1]) = (errand.from as u8, errand.to as u8);
        }
        if start[1..] == goal[1..] {
            return Vec::new();
        }
        let mut unvisited = Unvisited::new(free, errands);
        unvisited.take(start);
        // The list is both the queue, from `head` on, and the record of how each state was reached.
        let (mut nodes, mut head) = (Vec::with_capacity(free.len() * free.len()), 0);
        nodes.push(Node { state: start, parent: 0, step: Move::Up });
        loop {
            let state = nodes[head].state;
            let neighbours = self.neighbours[usize::from(state[0])];
            for &step in &Move::ALL {
                let target = neighbours[step as usize];
                if target == NO_CELL {
                    continue;
                }
                let next = after_move(state, target);
                if unvisited.take(next) {
                    nodes.push(Node { state: next, parent: head as u32, step });
                    if next[1] == goal[1] && next[2..] == goal[2..] {
                        return moves_to_last(&nodes);
                    }
                }
            }
            head += 1;
        }
    }
}

/// The blank goes to `target`, and a tile that stood there takes its place.
#[inline(always)]
fn after_move([blank, first, second, third]: State, target: u8) -> State {
    [
        target,
        if first == target { blank } else { first },
        if second == target { blank } else { second },
        if third == target { blank } else { third },
    ]
}

fn moves_to_last(nodes: &[Node]) -> Vec<Move> {
    let (mut moves, mut index) = (Vec::new(), nodes.len() - 1);
    while index != 0 {
        moves.push(nodes[index].step);
        index = nodes[index].parent as usize;
    }
    moves.reverse();
    moves
}

/// The states that are allowed, and not yet visited.
///
/// A state's index is a number in mixed radix, with a digit for the blank and one for each tile.
/// The digit is the place of the piece's cell in the list of cells where it may stand. Any other
/// cell puts the index beyond the table, so one bounds check refuses the state.
struct Unvisited {
    /// For the blank and each tile, what each cell adds to the index.
    terms: [[u32; NO_CELL as usize + 1]; 4],
    is_visited: Box<[bool]>,
}

impl Unvisited {
    const BEYOND: u32 = u32::MAX / 4;

    fn new(free: &[usize], errands: &[Errand]) -> Self {
        let (mut terms, mut states) = ([[0; NO_CELL as usize + 1]; 4], 1);
        let allowed = [free].into_iter().chain(errands.iter().map(|errand| errand.within));
        for (terms, cells) in terms.iter_mut().zip(allowed) {
            terms.fill(Self::BEYOND);
            for (digit, &cell) in cells.iter().enumerate() {
                terms[cell] = (digit * states) as u32;
            }
            states *= cells.len();
        }
        Self { terms, is_visited: vec![false; states].into() }
    }

    /// Visits a state, and says whether that was allowed and new.
    #[inline(always)]
    fn take(&mut self, state: State) -> bool {
        let index = self.terms[0][usize::from(state[0])]
            + self.terms[1][usize::from(state[1])]
            + self.terms[2][usize::from(state[2])]
            + self.terms[3][usize::from(state[3])];
        let Some(is_visited) = self.is_visited.get_mut(index as usize) else { return false };
        !std::mem::replace(is_visited, true)
    }
}
