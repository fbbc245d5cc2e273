//! Answers are valid, bounds are true, and what is called optimal is.

mod common;

use common::*;
use proptest::prelude::*;
use tilepath::{Board, Move, NamedGoal, Puzzle, Size, Solution, Solver, scramble, solve};

fn assert_replays(puzzle: &Puzzle, solution: &Solution) {
    assert_eq!(&puzzle.start().step(solution.moves()).unwrap(), puzzle.goal());
    let undoes = |pair: &[Move]| pair[1] == pair[0].opposite();
    assert!(!solution.moves().windows(2).any(undoes), "{}", solution.moves());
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

/// Runs a solver for some slices, and checks every answer on the way against the one before.
fn watch(puzzle: &Puzzle, slices: usize) -> Vec<Solution> {
    let mut solver = Solver::new(puzzle).unwrap();
    let mut answers: Vec<Solution> = Vec::new();
    for _ in 0..slices {
        solver.advance();
        let Some(best) = solver.best().filter(|&best| answers.last() != Some(best)) else {
            continue;
        };
        assert_replays(puzzle, best);
        assert!(best.lower_bound() <= best.moves().len());
        if let Some(last) = answers.last() {
            assert!(best.moves().len() <= last.moves().len());
            assert!(best.lower_bound() >= last.lower_bound());
        }
        answers.push(best.clone());
    }
    answers
}

fn assert_proven_at(puzzle: &Puzzle, minimum: usize) {
    let last = watch(puzzle, 100_000).pop().unwrap();
    assert_eq!((last.lower_bound(), last.moves().len()), (minimum, minimum), "{puzzle:?}");
}

/// The minimum, by the pathfinding crate's A* on the Manhattan distance.
fn oracle(puzzle: &Puzzle) -> usize {
    let (goal, cols) = (puzzle.goal(), puzzle.goal().size().cols());
    let manhattan = |board: &Board| -> usize {
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        let distances = tiles.map(|(cell, tile)| {
            let home = goal.tiles().iter().position(|other| other == tile).unwrap();
            (cell / cols).abs_diff(home / cols) + (cell % cols).abs_diff(home % cols)
        });
        distances.sum()
    };
    let successors = |board: &Board| {
        Move::ALL.map(|step| board.step(&[step])).into_iter().flatten().map(|next| (next, 1))
    };
    pathfinding::prelude::astar(puzzle.start(), successors, manhattan, |board| board == goal)
        .unwrap()
        .1
}

#[test]
fn rectangles_and_unusual_goals_are_proven_at_their_listed_lengths() {
    for row in table("other-shapes.tsv") {
        assert_proven_at(&row.puzzle(), row.number("moves"));
    }
}

/// Instances 1 and 88 of Korf's "Depth-first iterative-deepening" (1985).
#[test]
fn korfs_boards_are_proven_at_their_published_lengths() {
    let boards = [
        ([14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3], 57),
        ([15, 2, 12, 11, 14, 13, 9, 5, 1, 3, 8, 7, 0, 10, 6, 4], 65),
    ];
    for (tiles, minimum) in boards {
        let start = Board::new(Size::new(4, 4).unwrap(), &tiles).unwrap();
        assert_proven_at(&Puzzle::named(start, NamedGoal::BlankFirst), minimum);
    }
}

/// The two directions use different tables, as the blank has a different home in each.
#[test]
fn the_way_back_is_as_long_as_the_way_there() {
    for size in ["3x4", "6x2", "2x7", "5x3", "4x4"] {
        let goal = NamedGoal::Standard.board(size.parse().unwrap());
        for start in (0..2).map(|seed| scramble(&goal, seed)) {
            let there = solve(&Puzzle::new(start.clone(), goal.clone()).unwrap()).unwrap();
            assert_proven_at(&Puzzle::new(goal.clone(), start).unwrap(), there.moves().len());
        }
    }
}

/// Half of the first moves are skipped on such a board. Each of these is made from the goal by
/// exchanging pairs of tiles that mirror each other about the diagonal.
#[test]
fn boards_that_are_their_own_mirror_image_are_proven_at_their_true_lengths() {
    let goal = NamedGoal::Standard.board("4x4".parse().unwrap());
    for exchanges in
        [[(11, 14), (7, 13)], [(6, 9), (11, 14)], [(10, 15), (5, 15)], [(6, 11), (9, 14)]]
    {
        let mut tiles = goal.tiles().to_vec();
        exchanges.iter().for_each(|&(first, second)| tiles.swap(first, second));
        let puzzle = Puzzle::new(Board::new(goal.size(), &tiles).unwrap(), goal.clone()).unwrap();
        assert_proven_at(&puzzle, oracle(&puzzle));
    }
}

#[test]
fn answers_for_large_boards_get_shorter() {
    for size in ["5x5", "2x10", "9x4", "10x10"] {
        let goal = NamedGoal::Spiral.board(size.parse().unwrap());
        let answers = watch(&Puzzle::new(scramble(&goal, 1), goal).unwrap(), 200);
        let (first, last) = (&answers[0], answers.last().unwrap());
        assert!(last.moves().len() * 10 < first.moves().len() * 9, "{size}");
    }
}

/// Slices are counted in work and not in time, so the lengths are the same on every machine.
#[test]
fn large_boards_are_solved_within_60_percent_of_their_lower_bound_in_200_slices() {
    for size in ["6x6", "3x10", "5x9", "10x10"] {
        let goal = NamedGoal::Standard.board(size.parse().unwrap());
        let best = watch(&Puzzle::new(scramble(&goal, 2), goal).unwrap(), 200).pop().unwrap();
        let (moves, bound) = (best.moves().len(), best.lower_bound());
        assert!(moves * 100 <= bound * 160, "{size}: {moves} moves, and at least {bound}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shallow_boards_of_any_size_are_proven(puzzle in nearby_puzzle(100, 50)) {
        assert_proven_at(&puzzle, oracle(&puzzle));
    }
}
