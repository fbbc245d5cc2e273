//! Boards, moves, goals and solvability.

mod common;

use std::collections::HashSet;

use common::*;
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use tilepath::{Board, ErrorCode, Move, NamedGoal, Puzzle, Size};

#[test]
fn sides_run_from_two_to_ten() {
    assert_eq!("10×2".parse::<Size>().unwrap().to_string(), "10x2");
    let code = |text: &str| text.parse::<Size>().unwrap_err().code();
    assert_eq!(code("11x2"), ErrorCode::TooLarge);
    assert_eq!(code("258x3"), ErrorCode::TooLarge);
    assert_eq!(code("1x5"), ErrorCode::BadShape);
    assert_eq!(code("3x"), ErrorCode::BadOption);
}

#[test]
fn the_spiral_ends_on_the_blank() {
    let spiral = |size: &str| NamedGoal::Spiral.board(size.parse().unwrap()).to_string();
    assert_eq!(spiral("2x2"), "1 2/0 3");
    assert_eq!(spiral("3x4"), "1 2 3 4/10 11 0 5/9 8 7 6");
    assert_eq!(spiral("4x4"), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
}

#[test]
fn the_blank_does_not_wrap_round_an_edge() {
    let error = eight("130425786").step(&[Move::Down, Move::Right]).unwrap_err();
    assert_eq!(error.code(), ErrorCode::IllegalMove);
    assert!(error.to_string().contains("2 (R)"), "{error}");
}

#[test]
fn the_offered_swap_undoes_a_slip() {
    let puzzle = Puzzle::named(eight("213456780"), NamedGoal::Standard);
    assert_eq!(puzzle.check().unwrap_err().swap, [1, 2]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_opposite_move_undoes_a_move(puzzle in any_puzzle(100)) {
        let board = puzzle.start();
        prop_assert!(board.successors().count() >= 2);
        for (step, next) in board.successors() {
            prop_assert_ne!(&next, board);
            prop_assert_eq!(&next.step(&[step.opposite()]).unwrap(), board);
        }
    }

    #[test]
    fn parity_agrees_with_exhaustive_search(puzzle in any_puzzle(6)) {
        let successors = |board: &Board| Move::ALL.map(|m| board.step(&[m]).ok()).into_iter().flatten();
        let reachable: HashSet<Board> = bfs_reach(puzzle.start().clone(), successors).collect();
        prop_assert_eq!(puzzle.check().is_ok(), reachable.contains(puzzle.goal()));
    }

    #[test]
    fn moves_keep_a_board_solvable(puzzle in nearby_puzzle(100, 200)) {
        prop_assert!(puzzle.check().is_ok());
    }

    #[test]
    fn the_offered_swap_makes_a_board_solvable(puzzle in any_puzzle(100)) {
        if let Err(unsolvable) = puzzle.check() {
            let [a, b] = unsolvable.swap;
            let swap = |&tile: &u8| if tile == a { b } else if tile == b { a } else { tile };
            let tiles: Vec<u8> = puzzle.start().tiles().iter().map(swap).collect();
            let start = Board::new(puzzle.start().size(), &tiles).unwrap();
            prop_assert!(Puzzle::new(start, puzzle.goal().clone()).unwrap().check().is_ok());
        }
    }
}
