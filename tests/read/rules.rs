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

#[test]
fn a_short_first_row_may_follow_the_name_of_its_board() {
    all_give("4 5/2 0/3 1", &["start: 45/20/31", "board = 45\n2x\n31"]);
    all_give("0 5/3 2/1 4", &["start = [  5; 3 2; 1 4]", "board =   5\n3 2\n1 4"]);
    all_give("2 0 7/1 6 3/4 8 5", &["start = 2X7\n163\n485"]);
    all_give("1 2 3 4/5 6 0 7", &["start: 2x4\n1 2 3 4 5 6 0 7"]);
}

#[test]
fn a_space_on_only_one_side_of_a_slash_may_be_the_blank() {
    all_give(START, &["13 /425/786", "1 3  /4 2 5/7 8 6", "1 3   / 4 2 5 / 7 8 6"]);
    all_give("1 3 4/0 2 5/7 8 6", &["134/ 25/786"]);
    let refusal = "row 1 is a cell short and there is no blank: write 0 where the blank is";
    all_give(&format!("line 1, column 1: {refusal}"), &["1 3 / 4 2 5 / 7 8 6"]);
}

#[test]
fn an_indent_or_a_comma_between_rows_is_no_gap() {
    all_give("1 2/3 4/5 0", &["\t1 2\n\t3 4\n\t5  "]);
    let refusal = "row 3 is a cell short and there is no blank: write 0 where the blank is";
    all_give(&format!("line 1, column 17: {refusal}"), &[r#"["583", "142", "67"]"#]);
}

#[test]
fn no_line_of_a_batch_is_taken_for_a_part_of_its_neighbour() {
    let count = |text: &str, size: &str| {
        let batch = tilepath::Batch::new(text.as_bytes(), size.parse().ok());
        batch.map(Result::unwrap).count()
    };
    assert_eq!(count("72184 563\n8641 7325\n2 3714865\n17483256 ", "3x3"), 4);
    assert_eq!(count("3 2451678\n516 73842\n14 685327", "3x3"), 3);
    assert_eq!(count("657/81 /324\n 13/625/478", "3x3"), 2);
    assert_eq!(count("3 5 2 1 4 6\n4 1 3 5 6 2\n6 5 2 1 3 4\n5 2 6 3 1 4", "2x3"), 4);
}
