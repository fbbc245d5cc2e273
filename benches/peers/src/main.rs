//! Times other solvers on the boards that `benches/run.mjs` sends. See `benches/protocol.rs`.

#[path = "../../protocol.rs"]
mod protocol;

use pathfinding::prelude::astar;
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
        Some("pathfinding") => serve(Case::clone, a_star, String::clone),
        _ => panic!("expected slidy-3x3, slidy-4x4 or pathfinding"),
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

/// A* on the Manhattan distance, for up to 16 cells.
fn a_star(case: &Case) -> String {
    type State = (usize, [u8; 16]);
    let (cols, cells) = (case.cols, case.start.len());
    let home = |tile| case.goal.iter().position(|&other| other == tile).unwrap();
    let homes: Vec<usize> = (0..cells as u8).map(home).collect();
    let apart = |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols);
    let distances: Vec<Vec<usize>> =
        (0..cells).map(|cell| homes.iter().map(|&home| apart(cell, home)).collect()).collect();
    let exits: Vec<Vec<usize>> =
        (0..cells).map(|from| (0..cells).filter(|&to| apart(from, to) == 1).collect()).collect();

    let successors = |&(blank, tiles): &State| {
        exits[blank].iter().map(move |&to| {
            let mut tiles = tiles;
            tiles.swap(blank, to);
            ((to, tiles), 1)
        })
    };
    let manhattan = |(blank, tiles): &State| -> usize {
        let others = (0..cells).filter(|cell| cell != blank);
        others.map(|cell| distances[cell][usize::from(tiles[cell])]).sum()
    };
    let mut start = (case.start.iter().position(|&tile| tile == 0).unwrap(), [0; 16]);
    start.1[..cells].copy_from_slice(&case.start);
    let (path, _) = astar(&start, successors, manhattan, |at| at.1[..cells] == case.goal).unwrap();
    let letter = |pair: &[State]| match pair[1].0 as isize - pair[0].0 as isize {
        -1 => 'L',
        1 => 'R',
        ..-1 => 'U',
        _ => 'D',
    };
    path.windows(2).map(letter).collect()
}
