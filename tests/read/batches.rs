//! Streams of boards.

use std::io::{self, BufReader, Read};

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use tilepath::{Batch, Board, ErrorCode, MAX_TEXT_BYTES, Size};

use crate::{
    common::{any_board, eight, seeded},
    forms::{any_encoding, any_form},
    properties::{size_for, usual_board, usual_size},
};

/// Each board, or the line of its error.
fn items(input: impl io::BufRead, size: Option<Size>) -> Vec<String> {
    let show = |item: Result<tilepath::Reading, tilepath::Error>| match item {
        Ok(reading) => reading.start.to_string(),
        Err(error) => format!("line {}", error.line().unwrap()),
    };
    Batch::new(input, size).map(show).collect()
}

/// A stream that has no more to give yet.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("waited for input that was not needed")
    }
}

const A: &str = "1 3 0/4 2 5/7 8 6";

#[test]
fn a_bad_line_is_one_error_and_the_rest_go_on() {
    let bad_lines = [
        "130425788",
        "13425786",
        "111111111",
        "1 2 3",
        "1 2 3 4 5 6 7 8",
        "1304257",
        "12345",
        "junk",
        "not a board",
        "1 3 0 4 2 q 7 8 6",
        "0 0 0 0 0 0 0 0 0",
        "1 3 0 4 2 5 7 8 66",
        "1 3 0/4 2 5/4 2 5",
        "1 3 0/4 2/7 8 6",
        "[[1,3,0],[4,2,5],[7,8",
        "???",
        "#N/A,3,0,4,2,5,7,8,6",
        "a b c",
        "1 2",
        "3 3 3",
    ];
    for good in ["130425786", "1 3 0 4 2 5 7 8 6", A, "[[1,3,0],[4,2,5],[7,8,6]]"] {
        for bad in bad_lines {
            let text = format!("5\n{good}\n{bad}\n{good}\n{good}\n{bad}\n");
            assert_eq!(items(text.as_bytes(), None), [A, "line 3", A, A, "line 6"], "{text:?}");
        }
        for bad in ["130425788", "13425786", "111111111", "1 3 0 4 2 q 7 8 6", "1 1 1 1 1 1 1 1 1"]
        {
            let text = format!("{bad}\n{bad}\n{good}\n");
            assert_eq!(items(text.as_bytes(), None), ["line 1", "line 2", A], "{text:?}");
        }
    }
}

#[test]
fn a_bad_grid_is_one_error_and_the_rest_go_on() {
    let good = ["8 6 7/2 5 4/3 0 1", "2 8 3/1 6 4/7 0 5", "6 4 7/8 5 0/3 2 1"];
    for between in ["\n", "\n\n", "\n3\n", "\nPuzzle 2\n"] {
        for bad in [
            "1 3 0/4 2 5/7 8 5",
            "1 3 0/4 2/7 8 6",
            "1 3 0/4 2 5/7 8 6 9",
            "1 1 1/1 1 1/1 1 1",
            "1 3 0/1 3 0/7 8 6",
            "1 3 0/4 q 5/7 8 6",
            "1 3 0/7 8 6",
            "1 3 0/4 2 5/4 2 5",
        ] {
            let text = [good[0], bad, good[1], good[2]].join(between).replace('/', "\n");
            let read: Vec<_> =
                Batch::new(text.as_bytes(), None).map(|item| Some(item.ok()?.start)).collect();
            let [first, second, third] = good.map(|board| board.parse().ok());
            assert_eq!(read, [first, None, second, third], "{text:?}");
        }
    }
}

#[test]
fn counts_numbers_and_titles_are_not_boards() {
    for text in [
        "2\n3\n1 3 0\n4 2 5\n7 8 6\n3\n1 3 0\n4 2 5\n7 8 6\n0\n",
        "100\n130\n425\n786\n130\n425\n786",
        "1234\n130425786\n130425786",
        "181440\n130425786\n130425786",
        "8 1 3 0 4 2 5 7 8 6\n9 1 3 0 4 2 5 7 8 6",
        "Puzzle 1\n130425786\nPuzzle 2\n130425786",
        "board,moves\n130425786,4\n\n# the same again\n130425786,4",
        "[[[1,3,0],[4,2,5],[7,8,6]],[[1,3,0],[4,2,5],[7,8,6]]]",
    ] {
        assert_eq!(items(text.as_bytes(), None), [A, A], "{text:?}");
    }
    assert!(items(&b"\n# nothing\n"[..], None).is_empty());
}

#[test]
fn sizes_may_change_within_a_batch() {
    let text = "130425786\n1 2\n3 0\n2 3\n412503\n0 1 2 3\n4 5 6 7\n\n1 2 0 3\n1 3 0/4 2 5/7 8 6";
    assert_eq!(
        items(text.as_bytes(), None),
        [A, "1 2/3 0", "4 1 2/5 0 3", "0 1 2 3/4 5 6 7", "1 2/0 3", A]
    );
}

#[test]
fn a_board_on_one_line_is_given_without_waiting_for_the_next() {
    let fifteen = "1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12";
    for line in ["130425786", "1 3 0 4 2 5 7 8 6", A, "130 425 786", "[[4,1,2],[5,0,3]]", fifteen] {
        for text in [format!("{line}\n"), format!("9\n{line}\r\n"), format!("{line}\n{line}\n")] {
            let boards = text.matches(line).count();
            let batch = Batch::new(BufReader::new(text.as_bytes().chain(Stalled)), None);
            assert_eq!(batch.take(boards).filter(Result::is_ok).count(), boards, "{text:?}");
        }
    }
}

#[test]
fn a_row_that_passes_for_a_board_waits_for_the_rest_of_its_grid() {
    // Read as packed rows, `32 46 15` is a 3×2 board.
    let mut tiles = vec![32, 46, 15];
    tiles.extend((0..49).filter(|tile| ![32, 46, 15].contains(tile)));
    let board = Board::new(Size::new(7, 7).unwrap(), &tiles).unwrap().to_string();
    let text = board.replace('/', "\n");
    assert_eq!(items(BufReader::with_capacity(1, text.as_bytes()), None), [board]);
}

#[test]
fn a_numbering_is_not_taken_for_a_packed_row() {
    for line in ["p1 130,425,786", "12 130 425 786 45"] {
        assert_eq!(items([line; 4].join("\n").as_bytes(), None), [A; 4], "{line}");
    }
}

#[test]
fn a_board_is_not_pieced_together_across_an_empty_line() {
    let text = "6 2 5\n0 4 8\n1 3 7\n\n8 5 0\n4 6 2\n\n1 3 0\n4 2 5\n7 8 6";
    assert_eq!(items(text.as_bytes(), None), ["6 2 5/0 4 8/1 3 7", "line 5", A]);
}

#[test]
fn the_boards_of_a_trace_are_read_with_their_lines_whatever_statistics_they_have() {
    let boards = ["130425786", "103425786", "123405786", "123450786"].map(eight);
    let layouts = [
        ("[B] g=G h=4 f=12\n", ", ", 1),
        ("G: (B)\n", ", ", 1),
        ("f=12 g=G h=3 B\n", " ", 1),
        ("B h(n) = 2.41\n", "/", 1),
        ("g=G h=4 f=12\nB\n", " ", 2),
        ("Step G\nB\n\n", "\n", 2),
        ("Next is a node with g(n) = G and h(n) = 7:\nB\n", "\n", 2),
    ];
    for (layout, between_rows, first_line) in layouts {
        let write = |(g, board): (usize, &Board)| {
            let mut board = board.to_string().replace('/', between_rows);
            if between_rows == ", " {
                board = board.replace(", ", " ").replace(' ', ", ");
            }
            layout.replace('G', &g.to_string()).replace('B', &board)
        };
        let text: String = boards.iter().enumerate().map(write).collect();
        let read = Batch::of_text(&text, None).map(|item| item.map(|it| (it.start, it.line)));
        let lines = (first_line..).step_by(text.lines().count() / boards.len());
        let expected = boards.iter().cloned().zip(lines).map(Ok);
        assert_eq!(Vec::from_iter(read), Vec::from_iter(expected), "{text}");
    }
}

#[test]
fn a_line_over_the_limit_is_one_error() {
    let long = io::repeat(b'1').take(3 * MAX_TEXT_BYTES as u64);
    let input = b"130425786\n".chain(long).chain(&b"\n130425786"[..]);
    let read: Vec<_> = Batch::new(BufReader::new(input), None)
        .map(|item| item.map(|it| it.start).map_err(|e| e.code()))
        .collect();
    assert_eq!(read, [Ok(eight("130425786")), Err(ErrorCode::TooLarge), Ok(eight("130425786"))]);
}

#[test]
fn a_stream_that_fails_ends_with_that_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let read: Vec<_> = Batch::new(BufReader::new(b"130425786\n".chain(Broken)), None).collect();
    assert!(matches!(&read[..], [Ok(_), Err(error)] if error.to_string().contains("unplugged")));
}

#[cfg(feature = "cli")]
#[test]
fn every_reference_batch_gives_its_lengths_and_an_empty_one_is_an_error() {
    use crate::common::command::tilepath;

    let files = [
        include_str!("../data/more-input-forms.jsonl"),
        include_str!("../data/strict-input-forms.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        if let Some(lengths) = case["batch"].as_array() {
            let printed = tilepath("solve --batch", case["text"].as_str().unwrap()).stdout;
            let expected: String = lengths.iter().map(|length| format!("{length}\n")).collect();
            assert_eq!(printed, expected, "{}", case["name"]);
        }
    }
    let run = tilepath("solve --batch", "# nothing\n");
    assert!(run.status == 2 && run.stderr.contains("no board"), "{}", run.stderr);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_batch_reads_back_in_any_form_and_in_pieces_of_any_size(
        boards in usual_size().prop_flat_map(|size| prop::collection::vec(usual_board(size), 1..6)),
        form in any_form(),
        encoding in any_encoding(),
        counted in any::<bool>(),
        between in select(&["\n", "\n\n"]),
        piece in select(&[1, 7, 8192]),
    ) {
        let size = boards[0].size();
        // A count could be a lost row of a small grid that has no neighbour to confirm its size.
        let is_square = size.rows() == size.cols() && size.rows() > 2;
        let count = if counted && (is_square || form.is_one_line() || boards.len() > 1) { format!("{}\n", boards.len()) } else { String::new() };
        let text = count + &boards.iter().map(|board| form.write(board)).collect::<Vec<_>>().join(between);
        // Until the next line arrives, a list of nine is taken for a 3×3 board.
        let piece = if size.cols() >= 9 && !form.is_one_line() { 8192 } else { piece };
        let read = items(BufReader::with_capacity(piece, &encoding.encode(&text)[..]), size_for(&form, size));
        prop_assert_eq!(read, boards.iter().map(Board::to_string).collect::<Vec<_>>(), "{:?}", text);
    }

    #[test]
    fn one_wrong_tile_spoils_one_board_of_a_batch(
        boards in usual_size().prop_flat_map(|size| prop::collection::vec(any_board(size), 3)),
        (victim, cell, source) in any::<(Index, Index, Index)>(),
        (within, between) in select(&[("\n", "\n"), ("\n", "\n\n"), ("/", "\n")]),
    ) {
        let (size, victim) = (boards[0].size(), victim.index(3));
        let (cell, source) = (cell.index(size.cells()), source.index(size.cells()));
        // A board of two columns is too small to tell where its rows end once one is wrong.
        prop_assume!(cell != source && (size.cols() > 2 || within == "/"));
        let write = |(index, board): (usize, &Board)| {
            let mut tiles: Vec<String> = board.tiles().iter().map(u8::to_string).collect();
            if index == victim {
                tiles[cell] = tiles[source].clone();
            }
            tiles.chunks(size.cols()).map(|row| row.join(" ")).collect::<Vec<_>>().join(within)
        };
        let text = boards.iter().enumerate().map(write).collect::<Vec<_>>().join(between);
        let read: Vec<_> = Batch::new(text.as_bytes(), None).map(|item| item.ok().map(|it| it.start.to_string())).collect();
        let expected = boards.iter().enumerate().map(|(index, board)| (index != victim).then(|| board.to_string()));
        prop_assert_eq!(read, expected.collect::<Vec<_>>(), "{:?}", text);
    }
}

#[test]
fn a_text_of_nothing_but_bad_boards_is_given_up_at_the_limit() {
    let items = Vec::from_iter(Batch::of_text(&"130425788\n".repeat(20_000), None));
    let last = items.last().unwrap().clone().unwrap_err();
    assert_eq!((items.len(), last.code().name(), last.line()), (10_001, "too-large", Some(10_001)));
    assert_eq!(Batch::of_text(&"130425786\n130425788\n".repeat(11_000), None).count(), 22_000);
}

#[test]
fn a_run_of_plain_lines_gives_what_the_same_lines_give_one_by_one() {
    let boards = ["130425786", "1 2 3 4 0 5 7 8 6", "8,6,7/2,5,4/3,0,1", "012345678", "283164705"];
    let others = ["", "4", "junk", "130425788", "goal:", "goal: spiral", "start:", "1 2/3 0", "["];
    for (before, after) in others.iter().flat_map(|before| others.map(|after| (before, after))) {
        for size in [None, "4x4".parse().ok()] {
            let lines = [&[*before][..], &boards, &[after], &boards].concat();
            let read = |ending: &str| Vec::from_iter(Batch::of_text(&lines.join(ending), size));
            // A space at its end keeps a line from the short cut.
            assert_eq!(read("\n"), read(" \n"), "{before:?} and {after:?}");
        }
    }
}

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
