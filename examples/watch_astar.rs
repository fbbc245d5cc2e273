//! Prints each node that A* takes from OPEN: `cargo run --example watch_astar`.

use tilepath::search::{Action, Options, Search};
use tilepath::{NamedGoal, Puzzle};

fn main() -> Result<(), tilepath::Error> {
    let puzzle = Puzzle::named("283164705".parse()?, NamedGoal::Spiral);
    let search = Search::new(&puzzle, &Options::default().heuristic("misplaced".parse()?))?;
    for event in search.filter(|event| event.action == Action::Take) {
        println!("{}   g = {}, h = {}", event.board, event.g, event.h.unwrap_or_default());
    }
    Ok(())
}
