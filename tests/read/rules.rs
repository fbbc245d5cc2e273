//! Texts that turn on one rule each.

use crate::samples::{GOAL, START, all_give, check, outcome};

#[test]
fn the_numbers_of_a_title_make_no_board_with_the_size_below_it() {
    for title in ["Test 1 - 5 moves", "/* test 1 */", "-- board 2", "#1", "A* search, h2"] {
        for size in ["3", "3 3", "3 x 3", "3\n3"] {
            all_give(START, &[&format!("{title}\n{size}\n1 3 0\n4 2 5\n7 8 6")]);
        }
    }
}

#[test]
fn rows_and_columns_may_have_a_line_each() {
    all_give("4 1 2/5 0 3", &["2\n3\n4 1 2\n5 0 3"]);
}

#[test]
fn a_statistic_that_happens_to_be_a_permutation_is_no_board() {
    all_give(
        START,
        &[
            r#"{"nodes": 1203, "rows": 3, "cols": 3, "tiles": [1,3,0,4,2,5,7,8,6]}"#,
            "130/425/786 14 1032",
        ],
    );
}

#[test]
fn a_number_before_the_first_row_must_stand_apart_from_the_columns() {
    all_give(START, &["7  1 3 0\n   4 2 5\n   7 8 6", "7. 1 3 0\n4 2 5\n7 8 6"]);
    all_give("line 1, column 1: row 1 should have 3 cells, not 4", &["7 1 3 0\n4 2 5\n7 8 6"]);
}

#[test]
fn a_damaged_board_is_not_read_as_a_smaller_one() {
    let cases = [
        ("[[0,1,2],[3,4,5],[n/a,7,8]]", "line 1, column 19: \"n/a\" is not a tile"),
        ("[[8, 1, 2],\n [6, _, 3]]", "line 1, column 3: 8 and 6 are out of range"),
    ];
    check(cases.map(|(text, cause)| {
        (text, outcome(text).chars().take(cause.len()).collect(), cause.to_string())
    }));
}

#[test]
fn a_row_with_an_empty_cell_is_no_size() {
    all_give(
        "8 0 2/7 3 1/5 6 4 -> 8 2 1/7 3 0/5 6 4",
        &["8,,2\n7,3,1\n5,6,4\n8,2,\n7,3,1\n5,6,4\n8,2,1\n7,3,\n5,6,4"],
    );
}

#[test]
fn a_label_needs_its_colon_or_noun_if_the_word_has_other_uses() {
    all_give(
        &format!("{START} -> {GOAL}"),
        &[
            "最终状态 1 2 3 4 0 5 7 8 6\n原始状态 1 3 0 4 2 5 7 8 6",
            "destination:\n123405786\nsource:\n130425786",
            "END\n130425786\n123405786",
            "Current state    Goal state\n1 3 0    1 2 3\n4 2 5    4 0 5\n7 8 6    7 8 6",
            "goal moves: 120\n130425786\n123405786",
            "123405786\nrestart\nStart:\n130425786",
            r#"{"goal": {"rows": 3, "tiles": [1,2,3,4,0,5,7,8,6]}, "board": [1,3,0,4,2,5,7,8,6]}"#,
        ],
    );
}
