use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{ErrorCode, Move, NamedGoal, Size};

fn estimator(heuristic: &str, goal: &Board) -> Estimator {
    heuristic.parse::<Heuristic>().unwrap().for_goal(goal).unwrap()
}

fn standard(rows: usize, cols: usize) -> Board {
    NamedGoal::Standard.board(Size::new(rows, cols).unwrap())
}

#[test]
fn the_textbook_board_has_its_textbook_estimates() {
    let goal = NamedGoal::Spiral.board(Size::default());
    let estimate = |name| estimator(name, &goal).estimate(&[2, 8, 3, 1, 6, 4, 7, 0, 5]);
    assert_eq!(["misplaced", "manhattan", "sequence"].map(estimate), [4000, 5000, 9000]);
    assert_eq!(["nilsson", "manhattan:1,sequence:3"].map(estimate), [32_000; 2]);
    assert_eq!(estimate("misplaced:0.1,manhattan:.25"), 1650);
}

#[test]
fn linear_conflict_charges_the_tiles_that_must_leave_and_not_each_pair() {
    let cells = |goal: Board, tiles: &[u8]| {
        estimator("linear-conflict", &goal).explain(tiles).remove(0).cells
    };
    assert_eq!(cells(standard(2, 3), &[3, 1, 2, 4, 5, 0]), [2 + 2, 1, 1, 0, 0, 0]);
    assert_eq!(cells(standard(2, 3), &[2, 3, 1, 4, 5, 0]), [1, 1, 2 + 2, 0, 0, 0]);
    assert_eq!(cells(standard(2, 4), &[2, 1, 4, 3, 5, 6, 7, 0])[..4], [1 + 2, 1, 1 + 2, 1]);
    assert_eq!(cells(standard(3, 2), &[5, 2, 1, 4, 3, 0]), [2 + 2, 0, 1, 0, 1, 0]);
}

#[test]
fn sequence_needs_a_blank_in_the_centre_of_a_3x3_goal() {
    let blank_in_cell_4 = Board::new(Size::new(2, 3).unwrap(), &[1, 2, 3, 4, 0, 5]).unwrap();
    for goal in [standard(3, 3), blank_in_cell_4] {
        for name in ["sequence", "nilsson", "manhattan,sequence:0.5"] {
            let error = name.parse::<Heuristic>().unwrap().for_goal(&goal).unwrap_err();
            assert_eq!(error.code(), ErrorCode::BadOption);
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
    let weights = ["", ".", "-1", "1e3", "0.0001", "1000.001", "99999999999", "1.2.3", "1:2", "一"];
    let sums = ["", "euclid", "manhattan,", "manhattan,manhattan:1000"].map(String::from);
    for text in weights.map(|weight| format!("manhattan:{weight}")).iter().chain(&sums) {
        assert_eq!(text.parse::<Heuristic>().unwrap_err().code(), ErrorCode::BadOption, "{text}");
    }
}

#[test]
fn only_sums_whose_weights_come_to_at_most_one_are_called_admissible() {
    let admissible =
        |text: &str, weight| text.parse::<Heuristic>().unwrap().is_admissible_at(weight);
    assert!(admissible("misplaced:0.7,linear-conflict:0.3", 1.0) && admissible("manhattan:2", 0.5));
    assert!(admissible("nilsson", 0.0));
    assert!(!admissible("manhattan", 1.001) && !admissible("manhattan,misplaced", 1.0));
    assert!(!admissible("nilsson", 1.0));
}

#[test]
fn the_largest_weights_do_not_overflow_on_the_largest_board() {
    let goal = standard(10, 10);
    let heaviest = estimator("misplaced:1000,manhattan:1000,linear-conflict:1000", &goal);
    let reversed: Vec<u8> = goal.tiles().iter().rev().copied().collect();
    assert_eq!(heaviest.estimate(&reversed), (99 + 2 * 982) * 1000 * UNIT);
}

fn any_pair() -> impl Strategy<Value = (Board, Board)> {
    (2..=10usize, 2..=10usize).prop_flat_map(|(rows, cols)| {
        let goal = standard(rows, cols);
        let board = Just(goal.tiles().to_vec())
            .prop_shuffle()
            .prop_map(move |tiles| Board::from_permutation(goal.size(), tiles));
        (board.clone(), board)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_explanation_adds_up_to_the_estimate((board, goal) in any_pair()) {
        let sum = estimator("misplaced:0.5,manhattan:2,linear-conflict:1.25", &goal);
        let terms = sum.explain(board.tiles()).into_iter();
        let parts = terms.map(|term| term.weight.0 * term.cells.into_iter().map(u32::from).sum::<u32>());
        prop_assert_eq!(parts.sum::<u32>(), sum.estimate(board.tiles()));
    }

    #[test]
    fn admissible_estimates_are_zero_at_the_goal_and_change_by_at_most_one((board, goal) in any_pair()) {
        for name in ["misplaced", "manhattan", "linear-conflict"] {
            let estimator = estimator(name, &goal);
            prop_assert_eq!(estimator.estimate(goal.tiles()), 0);
            for next in Move::ALL.iter().filter_map(|&step| board.step(&[step]).ok()) {
                let change = estimator.estimate(board.tiles()).abs_diff(estimator.estimate(next.tiles()));
                prop_assert!(change <= UNIT);
            }
        }
    }
}
