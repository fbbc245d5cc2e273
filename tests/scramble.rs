//! Scrambles are solvable, uniform, and the same for good.

mod common;

use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use tilepath::{
    Board, ErrorCode, NamedGoal, Puzzle, scramble, scramble_at_distance,
    search::{Options, Search},
};

fn standard(size: &str) -> Board {
    NamedGoal::Standard.board(size.parse().unwrap())
}

/// Draws 100 boards for each of the `kinds` expected, and applies Pearson's chi-squared test.
fn assert_uniform(kinds: u32, draw: impl Fn(u32) -> Board) {
    let mut counts = HashMap::new();
    for seed in 0..100 * kinds {
        *counts.entry(draw(seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), kinds as usize);
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 100.0).powi(2) / 100.0).sum();
    let freedom = f64::from(kinds - 1);
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

#[test]
fn a_seed_gives_the_same_board_for_good() {
    let pins = [
        ("3x3", 0, "1 0 5/3 8 2/4 6 7"),
        ("3x3", 1, "4 8 0/2 3 5/6 7 1"),
        ("2x5", 42, "7 2 3 6 4/0 1 9 5 8"),
        ("4x4", 4294967295, "2 1 5 11/12 6 0 9/15 8 4 10/13 7 14 3"),
    ];
    for (size, seed, board) in pins {
        assert_eq!(scramble(&standard(size), seed).to_string(), board);
    }
}

#[test]
fn a_seed_and_a_distance_give_the_same_board_for_good() {
    let pins =
        [(5, 1, "1 2 3/7 4 6/5 0 8"), (20, 1, "1 3 7/4 8 5/2 6 0"), (31, 7, "6 4 7/8 5 0/3 2 1")];
    for (distance, seed, board) in pins {
        let dealt = scramble_at_distance(&standard("3x3"), distance, seed).unwrap();
        assert_eq!(dealt.to_string(), board);
    }
}

#[test]
fn every_solvable_board_is_equally_likely() {
    assert_uniform(360, |seed| scramble(&standard("2x3"), seed));
}

#[test]
fn every_board_at_a_distance_is_equally_likely() {
    assert_uniform(44, |seed| scramble_at_distance(&standard("2x3"), 14, seed).unwrap());
    assert_uniform(8, |seed| scramble_at_distance(&standard("3x3"), 3, seed).unwrap());
}

#[test]
fn an_impossible_distance_is_refused_with_the_limit() {
    for (size, distance, limit) in
        [("3x3", 32, "0 to 31 "), ("2x2", 256, "0 to 6 "), ("3x4", 5, "10 cells")]
    {
        let error = scramble_at_distance(&standard(size), distance, 0).unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
        assert!(error.to_string().split("expected").last().unwrap().contains(limit), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_scramble_can_reach_any_goal(goal in any_size(100).prop_flat_map(any_board), seed: u32) {
        prop_assert!(Puzzle::new(scramble(&goal, seed), goal).unwrap().check().is_ok());
    }

    #[test]
    fn a_scramble_lies_at_the_distance_asked(
        goal in any_size(10).prop_flat_map(any_board),
        distance in 0..=20_usize,
        seed: u32,
    ) {
        let distance = if goal.size().cells() == 4 { distance % 7 } else { distance };
        let start = scramble_at_distance(&goal, distance, seed).unwrap();
        // `solve` would read the table that the scramble came from, so A* measures the distance.
        let mut astar = Search::new(&Puzzle::new(start, goal).unwrap(), &Options::default()).unwrap();
        prop_assert_eq!(astar.run().moves.unwrap().len(), distance);
    }
}
