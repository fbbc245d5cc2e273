use pathfinding::prelude::bfs;

use super::*;
use crate::{NamedGoal, Size, scramble};

fn plan(start: &Board, goal: &Board) -> Vec<Stage> {
    stages(&Puzzle::new(start.clone(), goal.clone()).unwrap()).unwrap().collect()
}

/// Starts for each named goal and a random one, on every shape of up to `max_cells`.
fn puzzles(max_cells: usize, seeds: u32) -> impl Iterator<Item = (Board, Board)> {
    let sizes = (2..=10).flat_map(|rows| (2..=10).map(move |cols| Size::new(rows, cols).unwrap()));
    sizes.filter(move |size| size.cells() <= max_cells).flat_map(move |size| {
        (0..seeds).flat_map(move |seed| {
            let named = NamedGoal::ALL.iter().map(move |goal| goal.board(size));
            let random = scramble(&NamedGoal::Standard.board(size), seed + 1000);
            named.chain([random]).map(move |goal| (scramble(&goal, seed), goal))
        })
    })
}

fn cells_of(tiles: &[u8], board: &Board) -> Vec<usize> {
    tiles.iter().map(|&tile| board.cells_by_tile()[usize::from(tile)].into()).collect()
}

#[test]
fn the_15_puzzle_goes_by_rows_then_columns_then_a_rotation() {
    let goal = NamedGoal::Standard.board("4x4".parse().unwrap());
    let tiles: Vec<_> = plan(&goal, &goal).into_iter().map(|stage| stage.tiles).collect();
    let expected: [&[u8]; 9] =
        [&[1], &[2], &[3, 4], &[5], &[6], &[7, 8], &[9, 13], &[10, 14], &[11, 12, 15]];
    assert_eq!(tiles, expected);
}

#[test]
fn stages_reach_the_goal_and_leave_placed_tiles_alone_on_every_shape() {
    for (mut board, goal) in puzzles(100, 1).chain(puzzles(12, 20)) {
        let mut placed = Vec::new();
        for stage in plan(&board, &goal) {
            for &step in stage.moves.iter() {
                let tile = board.tiles()[board.size().neighbour(board.blank(), step).unwrap()];
                assert!(stage.kind == StageKind::WalkHome || !placed.contains(&tile));
                assert!(board.slide(step));
            }
            let is_placed = cells_of(&stage.tiles, &board) == stage.targets;
            let walk_follows = with_blank_in_a_corner(&goal) != goal;
            assert!(is_placed || walk_follows && walk_home(&board, &goal).is_some());
            placed.extend(stage.tiles);
        }
        assert_eq!(board, goal);
        placed.sort();
        assert!(placed.into_iter().eq(1..goal.size().cells() as u8));
    }
}

#[test]
fn following_a_plan_leads_on_to_the_same_plan() {
    let moves_by_stage = |board: &Board, goal: &Board| -> Vec<Vec<Move>> {
        plan(board, goal).iter().map(|stage| stage.moves.to_vec()).collect()
    };
    for (mut board, goal) in puzzles(16, 2) {
        let mut rest = moves_by_stage(&board, &goal);
        while let Some(moves) = rest.iter_mut().find(|moves| !moves.is_empty()) {
            board.slide(moves.remove(0));
            assert_eq!(moves_by_stage(&board, &goal), rest, "{board} to {goal}");
        }
    }
}

#[test]
fn no_stage_could_be_shorter() {
    for (mut board, goal) in puzzles(9, 2) {
        for stage in plan(&board, &goal).into_iter().filter(|stage| !stage.tiles.is_empty()) {
            let successors = |board: &Board| {
                let boards = board.successors().map(|(_, next)| next);
                boards.filter(|next| !stage.finished.contains(&next.blank())).collect::<Vec<_>>()
            };
            if !stage.moves.is_empty() {
                let is_placed = |board: &Board| cells_of(&stage.tiles, board) == stage.targets;
                assert!(stage.moves.len() < bfs(&board, successors, is_placed).unwrap().len());
            }
            board = board.step(&stage.moves).unwrap();
        }
    }
}

#[test]
fn two_tiles_wait_on_their_staging_cells_before_they_go_in() {
    let mut pairs = 0;
    for (mut board, goal) in puzzles(25, 2).filter(|(_, goal)| goal.blank() == 0) {
        for stage in plan(&board, &goal) {
            if let (2, [earlier @ .., _, _]) = (stage.tiles.len(), &*stage.moves) {
                assert_eq!(cells_of(&stage.tiles, &board.step(earlier).unwrap()), stage.staging);
                assert_eq!(stage.staging[0], stage.targets[1]);
                pairs += 1;
            }
            board = board.step(&stage.moves).unwrap();
        }
    }
    assert!(pairs > 100);
}

#[test]
fn a_pair_goes_in_from_whichever_side_the_lesson_began_with() {
    let mut pairs = 0;
    for (mut board, goal) in puzzles(16, 2).filter(|(_, goal)| goal.blank() == 0) {
        for stage in plan(&board, &goal) {
            if stage.tiles.len() == 2 && stage.moves.len() > 1 {
                let mut mirrored = stage.clone();
                mirrored.keep_first(stage.tiles[1], &board);
                let [earlier @ .., _, _] = &*mirrored.moves else { panic!("{board}") };
                let cells_after = |moves| cells_of(&mirrored.tiles, &board.step(moves).unwrap());
                assert_eq!(mirrored.tiles[0], stage.tiles[1]);
                assert_eq!(cells_after(earlier), mirrored.staging);
                assert_eq!(cells_after(&mirrored.moves), mirrored.targets);
                pairs += 1;
            }
            board = board.step(&stage.moves).unwrap();
        }
    }
    assert!(pairs > 50);
}

#[test]
fn a_blank_that_can_walk_home_does_not_visit_the_corner_first() {
    let goal = NamedGoal::Spiral.board(Size::default());
    let plan = plan(&goal.step(&[Move::Up, Move::Left]).unwrap(), &goal);
    let moves: Vec<_> = plan.iter().map(|stage| stage.moves.to_string()).collect();
    assert_eq!(moves, ["", "", "", "", "RD"]);
}
