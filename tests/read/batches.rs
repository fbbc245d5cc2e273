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
pub fn items(input: impl io::BufRead, size: Option<Size>) -> Vec<String> {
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

pub const A: &str = "1 3 0/4 2 5/7 8 6";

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
