//! Sets a heuristic of your own against the Manhattan distance: `cargo run --example own_heuristic`.

use tilepath::search::{Estimate, Goal, Options, Search, Terms};
use tilepath::{Board, NamedGoal, Puzzle};

/// A tile needs a move if it is in the wrong row, and another if it is in the wrong column.
struct RowsAndColumns;

impl Estimate for RowsAndColumns {
    fn add_terms(&self, board: &Board, goal: &Goal, terms: &mut Terms) {
        for (cell, [rows, cols]) in goal.displacements(board) {
            terms.add(cell, f64::from(rows > 0) + f64::from(cols > 0));
        }
    }
}

fn main() -> Result<(), tilepath::Error> {
    let puzzle = Puzzle::named("724506831".parse()?, NamedGoal::BlankFirst);
    let own = Options::default().own_heuristic(RowsAndColumns);
    for (name, options) in [("rows and columns", own), ("Manhattan", Options::default())] {
        println!("{name}: {} expanded", Search::new(&puzzle, &options)?.run().counts.expanded);
    }
    Ok(())
}
