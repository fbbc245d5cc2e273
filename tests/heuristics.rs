//! The heuristics' values, and how sums of them are read.

mod common;

use common::{any_puzzle, eight, seeded};
use proptest::prelude::*;
use tilepath::{
    Board, Error, ErrorCode, NamedGoal, Puzzle, Size,
    search::{Action, Algorithm, Heuristic, Options, Search, Status},
};

fn using(heuristic: &str) -> Options {
    Options::default().heuristic(heuristic.parse().unwrap())
}

fn try_estimate(heuristic: &str, puzzle: &Puzzle) -> Result<f64, Error> {
    Ok(Search::new(puzzle, &using(heuristic))?.step().unwrap().h.unwrap())
}

fn estimate(heuristic: &str, board: &Board, goal: &Board) -> f64 {
    try_estimate(heuristic, &Puzzle::new(board.clone(), goal.clone()).unwrap()).unwrap()
}

fn to_standard(heuristic: &str, board: &str) -> f64 {
    try_estimate(heuristic, &Puzzle::named(board.parse().unwrap(), NamedGoal::Standard)).unwrap()
}

fn classic() -> Puzzle {
    Puzzle::named(eight("283164705"), NamedGoal::Spiral)
}

#[test]
fn the_textbook_board_has_its_textbook_estimates() {
    let estimate = |name| try_estimate(name, &classic()).unwrap();
    assert_eq!(["misplaced", "manhattan", "sequence", "zero"].map(estimate), [4.0, 5.0, 9.0, 0.0]);
    assert_eq!(["nilsson", "manhattan:1,sequence:3"].map(estimate), [32.0; 2]);
    assert_eq!(estimate("misplaced:0.1,manhattan:.25"), 1.65);
    assert_eq!(estimate("euclidean"), 4.414214);
}

#[test]
fn linear_conflict_charges_the_tiles_that_must_leave_and_not_each_pair() {
    let detours = |board| to_standard("linear-conflict", board) - to_standard("manhattan", board);
    assert_eq!(["3 1 2/4 5 0", "2 3 1/4 5 0", "5 2/1 4/3 0"].map(detours), [2.0; 3]);
    assert_eq!(detours("2 1 4 3/5 6 7 0"), 4.0);
}

#[test]
fn gaschnig_charges_one_more_for_each_cycle_without_the_blank() {
    assert_eq!(to_standard("gaschnig", "130425786"), 4.0);
    assert_eq!(to_standard("gaschnig", "213546780"), 6.0);
}

#[test]
fn sequence_needs_a_blank_in_the_centre_of_a_3x3_goal() {
    let blank_in_cell_4 = Board::new(Size::new(2, 3).unwrap(), &[1, 2, 3, 4, 0, 5]).unwrap();
    for goal in [eight("123456780"), blank_in_cell_4] {
        let puzzle = Puzzle::new(goal.clone(), goal).unwrap();
        for name in ["sequence", "nilsson", "manhattan,sequence:0.5"] {
            assert_eq!(try_estimate(name, &puzzle).unwrap_err().code(), ErrorCode::BadOption);
        }
    }
}

#[test]
fn a_heuristic_prints_as_it_is_read() {
    for (text, printed) in [
        (" Manhattan ", "manhattan"),
        ("nilsson:1.000000", "nilsson"),
        ("manhattan:0.05", "manhattan:0.05"),
        ("sequence：3.，misplaced", "misplaced:1,sequence:3"),
        ("manhattan,manhattan:0.125", "manhattan:1.125"),
        ("misplaced:0", "manhattan:0"),
    ] {
        assert_eq!(text.parse::<Heuristic>().unwrap().to_string(), printed);
    }
}

#[test]
fn bad_sums_are_refused() {
    let weights =
        ["", ".", "-1", "+1", "1e3", "0.0001", "1000.001", "99999999999", "1.2.3", "1:2", "一"];
    let sums = ["", "euclid", "manhattan,", "manhattan,manhattan:1000"].map(String::from);
    for text in weights.map(|weight| format!("manhattan:{weight}")).iter().chain(&sums) {
        assert_eq!(text.parse::<Heuristic>().unwrap_err().code(), ErrorCode::BadOption, "{text}");
    }
}

#[test]
fn only_sums_whose_weights_come_to_at_most_one_promise_a_shortest_path() {
    let admissible = |text, weight| using(text).weight(weight).guarantees_shortest();
    assert!(admissible("misplaced:0.7,linear-conflict:0.3", 1.0) && admissible("manhattan:2", 0.5));
    assert!(admissible("nilsson", 0.0) && admissible("zero", 9.0));
    assert!(!admissible("manhattan", 1.001) && !admissible("manhattan,misplaced", 1.0));
    assert!(!admissible("nilsson", 1.0));
}

#[test]
fn the_largest_weights_do_not_overflow_on_the_largest_board() {
    let goal = NamedGoal::Standard.board(Size::new(10, 10).unwrap());
    let reversed: Vec<u8> = goal.tiles().iter().rev().copied().collect();
    let heaviest = "misplaced:1000,manhattan:1000,linear-conflict:1000";
    let h = estimate(heaviest, &Board::new(goal.size(), &reversed).unwrap(), &goal);
    assert_eq!(h, f64::from((99 + 2 * 982) * 1000));
}

#[test]
fn a_closure_is_a_heuristic_that_promises_nothing() {
    let misplaced = |board: &Board, goal: &Board| {
        let pairs = board.tiles().iter().zip(goal.tiles());
        pairs.filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count() as f64
    };
    let own = Options::default().own_heuristic(misplaced);
    let events = |options| Search::new(&classic(), options).unwrap().collect::<Vec<_>>();
    assert_eq!(events(&own), events(&using("misplaced")));
    assert!(!own.guarantees_shortest());
}

#[test]
fn a_closure_that_gives_a_bad_value_ends_the_search_with_a_status_of_its_own() {
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        for algorithm in [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Rbfs, Algorithm::Beam] {
            let heuristic =
                move |board: &Board, _: &Board| if board.blank() == 4 { bad } else { 1.0 };
            let options = Options::default().algorithm(algorithm).own_heuristic(heuristic);
            let mut search = Search::new(&classic(), &options).unwrap();
            assert!(search.by_ref().all(|event| event.action != Action::Goal));
            assert_eq!(search.run().status, Status::HeuristicFailed);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn admissible_estimates_are_zero_at_the_goal_and_change_by_at_most_one(
        puzzle in any_puzzle(100).prop_filter("solvable", |puzzle| puzzle.check().is_ok()),
    ) {
        let (board, goal) = (puzzle.start(), puzzle.goal());
        for name in ["misplaced", "manhattan", "linear-conflict", "euclidean", "gaschnig"] {
            prop_assert_eq!(estimate(name, goal, goal), 0.0);
            for (_, next) in board.successors() {
                let change = estimate(name, board, goal) - estimate(name, &next, goal);
                prop_assert!(change.abs() < 1.0 + 1e-9, "{}", name);
            }
        }
    }
}
