//! Times native Tilepath on the boards that the benchmark sends. See `benches/protocol.rs`.
//!
//! The argument is `solve`, or the name of one of the lab's algorithms.

#[path = "../../protocol.rs"]
mod protocol;

use protocol::{Case, serve};
use tilepath::{
    Board, Path, Puzzle, Size,
    search::{Options, Search},
    solve,
};

fn main() {
    let mode = std::env::args().nth(1).expect("expected solve, or an algorithm");
    if mode == "solve" {
        serve(to_puzzle, solve, |answer| answer.as_ref().unwrap().moves().to_string());
    } else {
        let options = Options::default().algorithm(mode.parse().unwrap());
        let search = |puzzle: &Puzzle| Search::new(puzzle, &options).unwrap().run().moves.unwrap();
        serve(to_puzzle, search, Path::to_string);
    }
}

fn to_puzzle(case: &Case) -> Puzzle {
    let size = Size::new(case.start.len() / case.cols, case.cols).unwrap();
    let board = |tiles| Board::new(size, tiles).unwrap();
    Puzzle::new(board(&case.start), board(&case.goal)).unwrap()
}
