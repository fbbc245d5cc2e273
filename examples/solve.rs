//! Finds a shortest path, and prints each board on it: `cargo run --example solve`.

use tilepath::{NamedGoal, Puzzle, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Puzzle::named("1 3 0/4 2 5/7 8 6".parse()?, NamedGoal::Standard);
    let mut board = puzzle.start().clone();
    println!("   {board}");
    for &step in solve(&puzzle)?.moves().iter() {
        board = board.step(&[step])?;
        println!("{step}  {board}");
    }
    Ok(())
}
