//! Times other solvers on the boards that the benchmark sends. See `benches/protocol.rs`.

#[path = "../../protocol.rs"]
mod protocol;

use pathfinding::prelude::{astar, bfs};
use protocol::{Case, serve};
use slidy::{
    algorithm::direction::Direction,
    puzzle::{puzzle::Puzzle, size::Size},
    solver::{Solver3x3Stm, Solver4x4Stm, solver::Solver},
};

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("slidy-3x3") => slidy(Solver3x3Stm::default),
        Some("slidy-4x4") => slidy(Solver4x4Stm::default),
        Some("pathfinding-astar") => serve(Problem::new, Problem::a_star, |path| letters(path)),
        Some("pathfinding-bfs") => {
            serve(Problem::new, Problem::breadth_first, |path| letters(path))
        }
        _ => panic!("expected slidy-3x3, slidy-4x4, pathfinding-astar or pathfinding-bfs"),
    }
}

/// slidy knows only the standard goal, and names the way that the tile goes.
fn slidy<S: Solver<Puzzle, Context: Default>>(build: fn() -> S) {
    let mut solver = None;
    let letter = |direction| match direction {
        Direction::Up => 'D',
        Direction::Down => 'U',
        Direction::Left => 'R',
        Direction::Right => 'L',
    };
    serve(
        |case| {
            let size = Size::new(case.cols as u64, (case.start.len() / case.cols) as u64).unwrap();
            Puzzle::with_pieces(case.start.iter().map(|&tile| tile.into()).collect(), size).unwrap()
        },
        |puzzle| solver.get_or_insert_with(build).solve(puzzle).unwrap(),
        |algorithm| algorithm.moves_stm().map(letter).collect(),
    );
}

/// The blank's cell, and the tiles of a board of up to 16 cells.
type State = (usize, [u8; 16]);

/// A puzzle as the pathfinding crate needs it, with its tables made beforehand.
struct Problem {
    start: State,
    goal: State,
    /// For each cell, the cells beside it.
    neighbours: Vec<Vec<usize>>,
    /// For each cell and tile, how far that tile would be from home there.
    distances: Vec<Vec<usize>>,
}

impl Problem {
    fn new(case: &Case) -> Self {
        let (cols, cells) = (case.cols, case.start.len());
        let apart =
            |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols);
        let cell_of = |tiles: &[u8], tile| tiles.iter().position(|&it| it == tile).unwrap();
        let state = |tiles: &[u8]| {
            (cell_of(tiles, 0), std::array::from_fn(|cell| *tiles.get(cell).unwrap_or(&0)))
        };
        let from_home =
            |cell, tile| if tile == 0 { 0 } else { apart(cell, cell_of(&case.goal, tile)) };
        Self {
            start: state(&case.start),
            goal: state(&case.goal),
            neighbours: (0..cells)
                .map(|from| (0..cells).filter(|&to| apart(from, to) == 1).collect())
                .collect(),
            distances: (0..cells)
                .map(|cell| (0..cells as u8).map(|tile| from_home(cell, tile)).collect())
                .collect(),
        }
    }

    fn successors(&self, (blank, tiles): State) -> impl Iterator<Item = State> {
        self.neighbours[blank].iter().map(move |&to| {
            let mut tiles = tiles;
            tiles.swap(blank, to);
            (to, tiles)
        })
    }

    fn manhattan(&self, (_, tiles): &State) -> usize {
        self.distances
            .iter()
            .zip(tiles)
            .map(|(from_cell, &tile)| from_cell[usize::from(tile)])
            .sum()
    }

    fn a_star(&self) -> Vec<State> {
        let successors = |&state: &State| self.successors(state).map(|next| (next, 1));
        astar(&self.start, successors, |at| self.manhattan(at), |&at| at == self.goal).unwrap().0
    }

    fn breadth_first(&self) -> Vec<State> {
        bfs(&self.start, |&state| self.successors(state), |&at| at == self.goal).unwrap()
    }
}

/// The blank's moves along a path.
fn letters(path: &[State]) -> String {
    let letter = |pair: &[State]| match pair[1].0 as isize - pair[0].0 as isize {
        -1 => 'L',
        1 => 'R',
        ..-1 => 'U',
        _ => 'D',
    };
    path.windows(2).map(letter).collect()
}
