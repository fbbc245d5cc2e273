//! Texts whose reading depends on one rule each.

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
        ("1 2 3 4\n5 6 7 8\n13 14 15 0", "line 1, column 1: a row is missing"),
        ("[[8, 1, 2],\n [6, _, 3]]", "line 1, column 3: a row is missing"),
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
fn marks_at_the_ends_of_rows_do_not_hide_a_gap() {
    all_give(START, &["13 ,\n425,\n786,", "\t13 \n\t425\n\t786", "\t1\t3\t0\t4\t2\t5\t7\t8\t6"]);
    let narrow = ["  4,\n5 3,\n2 1,", ",4;\n5,3;\n2,1;", "\t;4\n\t5;3\n\t2;1", "[ 4; 5 3; 2 1]"];
    all_give("0 4/5 3/2 1", &narrow);
    all_give("4 0/5 3/2 1", &["4  ,\n5 3,\n2 1,", "4,;\n5,3;\n2,1;", "\t4;\n\t5;3\n\t2;1"]);
    all_give("0 1 3/4 2 5/7 8 6", &["[ 1 3 4 2 5 7 8 6]"]);
    all_give("1 3 4/2 5 7/8 6 0", &["\t1\t3\t4\t2\t5\t7\t8\t6\t "]);
    all_give("4 1 8 10/3 9 5 11/6 7 0 2", &["[[4  1  8  10]\n [3  9  5  11]\n [6  7     2 ]]"]);
}

#[test]
fn a_list_with_room_at_both_ends_is_refused() {
    let refusal = "line 1, column 5: the board could be 2x4 or 4x2: give its size, or write it in rows; \
        if it is 3x3, write 0 where the blank is";
    all_give(refusal, &["    1 3 4 2 5 7 8 6  "]);
}

#[test]
fn a_size_holds_however_it_is_written() {
    let refusal = "line 2, column 1: the size is given as 4x4 but the board is 3x3";
    all_give(refusal, &["4x4\n1 3 0\n4 2 5\n7 8 6", "4 4\n1 3 0\n4 2 5\n7 8 6"]);
}

#[test]
fn a_batch_may_have_any_count_and_a_size_above_each_board() {
    for count in ["", "2\n", "10\n", "12\n", "120\n"] {
        for size in ["3", "3 3", "3x3"] {
            let text = format!("{count}{size}\n130425786\n{size}\n130425788\n{size}\n130425786");
            let is_read = tilepath::Batch::new(text.as_bytes(), None).map(|item| item.is_ok());
            assert_eq!(Vec::from_iter(is_read), [true, false, true], "{text:?}");
        }
    }
}

#[test]
fn a_start_with_a_slip_is_not_skipped_for_its_goal() {
    let indented =
        "[\n [\n  1,\n  3,\n  0\n ],\n [\n  4,\n  n/a,\n  5\n ],\n [\n  7,\n  8,\n  6\n ]\n]";
    let cases = [
        ("130 425 785", "line 1, column 11: 5 appears twice"),
        ("137 425 80", "line 1, column 9: row 3 should have 3 cells"),
        ("#13425785", "line 1, column 9: 5 appears twice"),
        ("[[1, 3, 0], [4, 2, 5], [7, 8, 6, 6]]", "line 1, column 25: row 3 should have 3 cells"),
        ("1?34056789abcdef", "line 1, column 2: \"?\" is not a tile"),
        (indented, "line 9, column 3: \"n/a\" is not a tile"),
    ];
    check(cases.map(|(start, cause)| {
        let found = outcome(format!("{start}\n\n123456780"));
        (start, found.chars().take(cause.len()).collect(), cause.to_string())
    }));
}

#[test]
fn a_small_board_is_not_cut_out_of_a_larger_one() {
    all_give("2 3/0 5/1 4", &["23\n#5\n14", "2 3\n# 5\n1 4"]);
    all_give("4 7 6 5/3 1 0 2", &["4765;3102", "board = 4765\n3102"]);
    all_give("5 0 4/2 1 3 -> 3 2 1/4 5 0", &["504 213\n321 450"]);
}

#[test]
fn no_line_of_a_batch_is_taken_for_a_part_of_its_neighbour() {
    let count = |text: &str, size: &str| {
        let batch = tilepath::Batch::new(text.as_bytes(), size.parse().ok());
        batch.map(Result::unwrap).count()
    };
    assert_eq!(count("72184 563\n8641 7325\n2 3714865\n17483256 ", "3x3"), 4);
    assert_eq!(count("3 2451678\n516 73842\n14 685327", "3x3"), 3);
    assert_eq!(count("#3/12\n#1/23\n2#/31", ""), 3);
    assert_eq!(count("657/81 /324\n 13/625/478", "3x3"), 2);
    assert_eq!(count("3 5 2 1 4 6\n4 1 3 5 6 2\n6 5 2 1 3 4\n5 2 6 3 1 4", "2x3"), 4);
}

#[test]
fn a_slip_does_not_leave_another_board_with_something_over() {
    for text in [
        "1 | 2 1 3\n6 | 5 | 4\n7 | 8 | 0",
        "1, 2 1 3, 4, 5, 6, 7, 8, 0",
        "[\"23\", \"814\", \"765\"]",
        "[[1, 2], [4, 3], [#]]",
        "[(1765), (1230)]",
        "012\n345\noops78",
        "2 1\n4 3\n6 qb\n7 5",
        "6__ 13 2 8 4 5 15 14 10 9 12 3 1 7 11",
        "130 425 78\n130 425 78",
    ] {
        assert!(tilepath::parse(text, None).is_err(), "{text:?}");
        assert!(tilepath::Batch::of_text(text, None).all(|item| item.is_err()), "{text:?}");
    }
}

#[test]
fn the_words_round_a_board_are_not_taken_for_a_part_of_it() {
    for layout in [
        "Q14) Solve:\n@",
        "9:10 am\n@",
        "10/11/2026\n@",
        "Case #12: @",
        "Can you solve @?",
        "@ (10 moves)",
        "@ # 9 moves",
        "@\n...",
        "(\"p1\", @)",
        "初始状态@",
    ] {
        let boards = ["130425786", "\"1 3 0/4 2 5/7 8 6\"", "[[1, 3, 0], [4, 2, 5], [7, 8, 6]]"];
        boards.iter().for_each(|board| all_give(START, &[&layout.replace('@', board)]));
    }
    all_give(START, &["130425786.0", "[\n [1, 3, 0],\n\n [4, 2, 5],\n [7, 8, 6]\n]"]);
    all_give("0 1 3/4 2 5/7 8 6", &["初始状态x13/425/786"]);
    all_give("4 1 2/5 0 3", &["4 1 2/5 0 3 # 5 moves", "Level 3\n4 1 2\n5 0 3"]);
}

#[test]
fn two_boards_keep_their_order_in_latex_markdown_and_padded_lists() {
    let matrix = |name, board: &str| {
        format!(
            "\\begin{{{name}}} {} \\end{{{name}}}",
            board.replace(' ', "&").replace('/', "\\\\")
        )
    };
    for name in ["matrix", "array", "pmatrix"] {
        let text = format!("{}\n{}", matrix(name, START), matrix(name, GOAL));
        all_give(&format!("{START} -> {GOAL}"), &[&text]);
    }
    all_give(
        "1 2 3/4 5 6/7 8 0 -> 2 4 7/8 3 6/5 1 0",
        &["**Start:** 1 2 3 4 5 6 7 8 0\n**Goal:** 2 4 7 8 3 6 5 1 0"],
    );
    all_give("1 0/2 3 -> 3 2/1 0", &["[01\t_ \t02\t03]\n[03\t02\t01\t__]"]);
}

#[test]
fn a_bullet_a_name_or_a_remark_may_stand_beside_a_small_board() {
    for layout in ["1) @", "(a) @", "- @", "100. @", "S_0 = @", "# 7\n@", "@\nh = 5, g = 2"] {
        all_give("1 2 3/4 0 5", &[&layout.replace('@', "[[1, 2, 3], [4, 0, 5]]")]);
    }
    all_give("1 2 3/4 0 5", &["1 2 3\n4 6 5\nSolve it in 12 moves"]);
}

#[test]
fn a_label_may_give_the_size_of_the_board_below_it() {
    all_give(
        &format!("{START} -> {GOAL}"),
        &[&format!("Goal: (3x3)\n{GOAL}\nStart: 3x3\n{START}")],
    );
}

#[test]
fn ten_thousand_rows_of_other_numbers_are_the_limit() {
    all_give(START, &[&format!("{START}\n{}", "nodes: 4700\n".repeat(10_000))]);
    for text in ["nodes: 4700\n".repeat(10_002), "1 3 0 4 2 5 7 8 6 4700 ".repeat(10_003)] {
        assert!(outcome(format!("{START}\n{text}")).contains("too many numbers"));
    }
}

#[test]
fn lines_of_only_empty_quotes_are_no_boards_side_by_side() {
    let text = "otef''''''''(i\r\r''-\r''";
    assert!(tilepath::parse(text, None).is_err());
    assert!(tilepath::Batch::of_text(text, None).all(|item| item.is_err()));
    assert!(tilepath::parse_moves(text, &START.parse().unwrap()).is_err());
}
