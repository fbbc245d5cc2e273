//! Batches whose boards have numberings, names, headers and statistics round them.

use tilepath::{Batch, Size};

use crate::batches::{A, items};

/// Each item as `start -> goal`, or as `error`.
fn pairs(text: &str) -> Vec<String> {
    let show = |item: Result<tilepath::Reading, _>| match item {
        Ok(it) => format!("{} -> {}", it.start, it.goal.map_or("none".into(), |it| it.to_string())),
        Err(_) => "error".into(),
    };
    Batch::of_text(text, None).map(show).collect()
}

#[test]
fn a_row_of_a_start_a_goal_and_statistics_is_one_puzzle_under_any_header() {
    let headers = ["", "start,goal,depth\n", "id,Initial state,Goal state,depth,Remarks\n"];
    let boards = [
        "283164705,123804765",
        "2 8 3 1 6 4 7 0 5,1 2 3 8 0 4 7 6 5",
        "\"2,8,3,1,6,4,7,0,5\",\"1,2,3,8,0,4,7,6,5\"",
    ];
    for (header, boards) in headers.iter().flat_map(|header| boards.map(|it| (header, it))) {
        for (id, statistics) in [("", ",5"), ("41,", ",5,checked"), ("", ",5,46,0.01"), ("a,", "")]
        {
            let text = format!("{header}{}", format!("{id}{boards}{statistics}\n").repeat(2));
            assert_eq!(pairs(&text), ["2 8 3/1 6 4/7 0 5 -> 1 2 3/8 0 4/7 6 5"; 2], "{text}");
        }
    }
}

#[test]
fn a_board_that_a_spreadsheet_has_rounded_makes_its_row_an_error() {
    for row in ["1,2.83164705E+08,123804765,5", "283164705,1.24E+08,5", "1.23E+07"] {
        let text = format!("{row}\n{row}\n");
        assert_eq!(pairs(&text), ["error"; 2], "{text}");
    }
}

#[test]
fn instance_numbers_and_statistics_never_join_a_board_or_each_other() {
    let goal = tilepath::NamedGoal::Standard.board(Size::default());
    let boards = Vec::from_iter((0..60).map(|seed| tilepath::scramble(&goal, seed).to_string()));
    let boards = [&["3 2 7/4 8 0/6 5 1".into(), "4 3 1/5 7 8/6 0 2".into()], &boards[..]].concat();
    for numbering in [" ", ",", "\t", ". ", ": "] {
        for nodes in ["", "\t1000"] {
            let line = |(board, at)| format!("{at}{numbering}{board} {}{nodes}\n", 17 + at % 9);
            let text: String = boards.iter().zip(1..).map(line).collect();
            assert_eq!(items(text.as_bytes(), None), boards, "{numbering:?} and {nodes:?}");
        }
    }
}

#[test]
fn each_line_of_a_list_gives_its_board_whatever_stands_round_it() {
    let goal = tilepath::NamedGoal::Standard.board(Size::default());
    let boards = Vec::from_iter((0..40).map(|seed| tilepath::scramble(&goal, seed).to_string()));
    // `@` is the board, `N` its number and `L` a length.
    for layout in [
        "Case #N: @",
        "N. @",
        "N @ # L moves",
        "@ (L moves)",
        "@ L",
        "N @ L",
        "(\"level N\", \"@\"),",
    ] {
        for (between_cells, between_rows) in [(" ", "/"), ("", "/"), ("", "")] {
            let line = |(board, at): (&String, usize)| {
                let board = board.replace(' ', between_cells).replace('/', between_rows);
                layout
                    .replace('N', &at.to_string())
                    .replace('L', &(at % 23).to_string())
                    .replace('@', &board)
                    + "\n"
            };
            let text: String = boards.iter().zip(1..).map(line).collect();
            assert_eq!(items(text.as_bytes(), None), boards, "{text}");
        }
    }
}

#[test]
fn a_small_board_of_a_given_size_is_never_skipped_as_a_number() {
    for text in ["412503 easy\n123405 hard", "Puzzle 1: 412503\nPuzzle 2: 123405"] {
        assert_eq!(items(text.as_bytes(), "2x3".parse().ok()), ["4 1 2/5 0 3", "1 2 3/4 0 5"]);
    }
}

#[test]
fn statistics_on_lines_of_their_own_are_no_boards() {
    let list = "[1,3,0,4,2,5,7,8,6]\n19 6229\n[1,3,0,4,2,5,7,8,6]\n23 14";
    assert_eq!(items(list.as_bytes(), None), [A, A]);
    // With a gap for its blank, the last line would be a valid board.
    assert_eq!(items(&b"[1,3,0,4,2,5,7,8,6]\n28 175364"[..], None), [A, "line 2"]);
}

#[test]
fn a_bad_third_item_does_not_part_a_start_from_its_goal() {
    let text = "283164705 123804765 123804766\n283164705 123804765";
    assert_eq!(pairs(text), ["error", "2 8 3/1 6 4/7 0 5 -> 1 2 3/8 0 4/7 6 5"]);
}

#[test]
fn a_grid_is_not_made_of_a_count_and_all_but_the_last_row() {
    for text in ["120\n786\n345\n102", "\"p12\", \"786/345/102\""] {
        let items = items(text.as_bytes(), None);
        assert!(
            items[0] == "line 1" && items[1..].iter().all(|it| it == "7 8 6/3 4 5/1 0 2"),
            "{items:?}"
        );
    }
}

#[test]
fn one_oblong_grid_does_not_reshape_the_lists_below_it() {
    let list = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";
    let text = format!("1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15\n{list}");
    assert_eq!(items(text.as_bytes(), None)[1], "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    assert_eq!(items(&b"1,2,3,4/5,6,7,0\n1,3,,4,2,5,7,8,6"[..], None)[1], A);
}

#[test]
fn a_bad_grid_does_not_put_its_neighbours_out_of_step() {
    let text = "120\n834\n765\n\n012\n/45\n678\n\n130\n425\n786";
    assert_eq!(items(text.as_bytes(), None), ["1 2 0/8 3 4/7 6 5", "line 6", A]);
}

#[test]
fn a_numbering_of_three_digits_is_no_row_and_no_board() {
    for (board, packed) in [("3 5 4/0 6 8/7 2 1", "354/068/721"), ("2 3 5/0 1 4", "235/014")] {
        let list = format!("[[{}]]", board.replace(' ', ", ").replace('/', "], ["));
        for (layout, text) in [
            ("Puzzle N\n@\n", packed),
            ("{\"id\": N, \"board\": \"@\"}", packed),
            ("# N\n@", board),
            ("#N\n@", &board.replace('/', "\n")),
            ("N.\n@\n", &board.replace('/', "\n")),
            ("N. @", &list),
            ("pN = @", &list),
        ] {
            let entry = |at: usize| layout.replace('N', &at.to_string()).replace('@', text) + "\n";
            let text: String = (1..=130).map(entry).collect();
            assert_eq!(items(text.as_bytes(), None), [board; 130], "{layout}");
        }
    }
}

#[test]
fn a_first_board_in_counting_order_is_no_header_for_the_name_before_it() {
    assert_eq!(items(&b"easy: 1&2&3&4&5&6&7&8&9"[..], None), ["1 2 3/4 5 6/7 8 0"]);
}

#[test]
fn a_goal_that_a_spreadsheet_has_grouped_in_thousands_is_not_passed_over() {
    for goal in ["123.804.765", "12.345.678"] {
        let text = format!("1;283164705;{goal};5");
        assert_eq!(pairs(&text), ["error"], "{text}");
    }
    assert_eq!(items(&b"1;130425786;1.204.411;4"[..], None), [A]);
}
