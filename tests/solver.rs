//! Answers are valid, bounds are true, and what is called optimal is.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::*;
use proptest::prelude::*;
use tilepath::{Board, NamedGoal, Puzzle, Size, Solution, Solver, scramble, solve};

fn assert_replays(puzzle: &Puzzle, solution: &Solution) {
    assert_eq!(&puzzle.start().step(solution.moves()).unwrap(), puzzle.goal());
}

fn for_each_order(tiles: &mut [u8], from: usize, visit: &mut impl FnMut(&[u8])) {
    if from == tiles.len() {
        visit(tiles);
    }
    for cell in from..tiles.len() {
        tiles.swap(from, cell);
        for_each_order(tiles, from + 1, visit);
        tiles.swap(from, cell);
    }
}

#[test]
fn every_small_board_is_solved_in_the_fewest_moves() {
    for row in table("distance-counts.tsv") {
        let goal = row.board("goal");
        let mut counts = vec![0; row.number("farthest") + 1];
        for_each_order(&mut goal.tiles().to_vec(), 0, &mut |tiles| {
            let start = Board::new(goal.size(), tiles).unwrap();
            let puzzle = Puzzle::new(start, goal.clone()).unwrap();
            if let Ok(solution) = solve(&puzzle) {
                assert_replays(&puzzle, &solution);
                counts[solution.moves().len()] += 1;
            }
        });
        let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
        assert_eq!(counts.join(","), row.get("boards_at_0_1_2_..."), "{goal}");
    }
}

#[test]
fn the_hardest_eight_puzzle_takes_31_moves() {
    let puzzle = Puzzle::named(eight("867254301"), NamedGoal::Standard);
    assert_eq!(solve(&puzzle).unwrap().moves().len(), 31);
}

#[test]
fn every_size_has_an_answer_wherever_the_blank_belongs() {
    for (rows, cols) in (2..=10).flat_map(|rows| (2..=10).map(move |cols| (rows, cols))) {
        let standard = NamedGoal::Standard.board(Size::new(rows, cols).unwrap());
        for seed in 0..8 {
            let goal = scramble(&standard, seed);
            let puzzle = Puzzle::new(scramble(&goal, seed + 100), goal).unwrap();
            let mut solver = Solver::new(&puzzle).unwrap();
            while solver.best().is_none() {
                solver.advance();
            }
            assert_replays(&puzzle, solver.best().unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shallow_boards_of_any_size_are_proven(puzzle in nearby_puzzle(100, 30)) {
        let solution = solve(&puzzle).unwrap();
        assert_replays(&puzzle, &solution);
        prop_assert!(solution.moves().len() <= 30);
    }
}
