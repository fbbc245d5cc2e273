//! Setting homework on the command line.

mod common;

use std::collections::HashSet;

use common::command::output;
use tilepath::{
    Board, NamedGoal, Puzzle,
    search::{Options, Search},
    solve,
};

fn set(args: &str) -> Vec<Board> {
    let printed = output(&format!("scramble {args}"), "").unwrap();
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

const MISPLACED: &str = "--search astar\theuristic=misplaced";

#[test]
fn a_distinct_set_is_the_plain_one_without_its_repeats() {
    let mut seen = HashSet::new();
    let mut plain = set("--goal spiral --distance 6 --seed 1 --count 100");
    plain.retain(|board| seen.insert(board.clone()));
    assert_eq!(set("--goal spiral --distance 6 --seed 1 --count 30 --distinct"), plain[..30]);
}

#[test]
fn a_set_can_be_held_to_a_range_of_expansions() {
    let options = Options::default().heuristic("misplaced".parse().unwrap());
    let mut all = set("--distance 10 --seed 3 --count 286 --distinct");
    all.retain(|start| {
        let puzzle = Puzzle::named(start.clone(), NamedGoal::Standard);
        (20..=22).contains(&Search::new(&puzzle, &options).unwrap().run().counts.expanded)
    });
    let held = format!("--distance 10 --seed 3 --distinct {MISPLACED} --expanded 20..22 --count");
    assert_eq!(set(&format!("{held} {}", all.len())), all);
    let refusal = output(&format!("scramble {held} {}", all.len() + 1), "").unwrap_err();
    assert!(refusal.contains(&format!("exist: {} of", all.len())), "{refusal}");
}

#[test]
fn boards_of_up_to_16_cells_are_exactly_as_far_as_asked() {
    for (size, distance) in [("3x4", 7), ("3x4", 30), ("4x4", 12), ("4x4", 31), ("8x2", 28)] {
        let args = format!("--size {size} --goal spiral --distance {distance} --seed 1 --count 3");
        for start in set(&args) {
            let shortest = solve(&Puzzle::named(start, NamedGoal::Spiral)).unwrap();
            assert_eq!(shortest.moves().len(), distance);
        }
    }
}

#[test]
fn a_seed_gives_the_same_set_for_good() {
    for (args, last) in [
        (format!("--distance 10 {MISPLACED} --expanded 20..30"), "4 1 2/5 3 6/0 7 8"),
        ("--size 4x4 --distance 10".into(), "1 6 0 3/5 8 2 4/9 10 7 11/13 14 15 12"),
        ("--size 3x4 --distance 24".into(), "10 9 1 3/6 2 0 8/5 11 4 7"),
    ] {
        assert_eq!(set(&format!("{args} --seed 1 --count 30 --distinct"))[29].to_string(), last);
    }
}

#[test]
fn a_set_that_cannot_be_made_is_refused_with_the_cause() {
    for (args, cause) in [
        ("--distance 2 --count 30 --distinct", "exist: 4 of"),
        ("--size 2x2 --count 13 --distinct", "exist: 12 of"),
        ("--size 4x4 --distance 3 --count 30 --distinct", "exist: 10 of"),
        ("--distance 8 --search bfs --expanded 1..2", "exist: 0 of"),
        ("--size 4x4 --distance 81", "out of reach"),
        ("--size 5x5 --distance 9", "16 cells"),
        ("--search bfs --expanded 9..2", "lower first"),
        ("--search astar\theuristic=nilsson --expanded 1..99", "nilsson"),
    ] {
        let refusal = output(&format!("scramble {args}"), "").unwrap_err();
        assert!(refusal.contains(cause), "{args}: {refusal}");
    }
}
