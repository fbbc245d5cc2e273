//! No text makes the formula reader panic. What it accepts reads back, and gives a usable h.

#![no_main]

use tilepath::{
    Error, ErrorCode, NamedGoal, Puzzle,
    search::{Heuristic, Options, Search},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = check(text) {
        assert_eq!(error.code(), ErrorCode::BadOption);
        assert!((1..=text.chars().count() + 1).contains(&error.column().unwrap()));
        assert!(!error.to_string().contains(|c: char| c.is_control()));
    }
});

fn check(text: &str) -> Result<(), Error> {
    let heuristic: Heuristic = text.parse()?;
    assert_eq!(heuristic.to_string().parse().as_ref(), Ok(&heuristic));

    // This board is 6 moves from its goal, and small enough for any pattern to be built at once.
    let puzzle = Puzzle::named("4 1 2/5 3 0".parse()?, NamedGoal::Standard);
    let options = Options::default().heuristic(heuristic);
    let mut search = Search::new(&puzzle, &options)?;
    let h = search.step().unwrap().h.unwrap();
    assert!(h >= 0.0 && h.is_finite());
    assert!(h <= 6.0 || !options.guarantees_shortest());
    Ok(())
}
