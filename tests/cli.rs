//! The command line, run as a user runs it.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::command::{spawn, tilepath};

#[test]
fn solve_prints_the_length_the_moves_or_json() {
    let printed = |args| tilepath(args, "1 3 0\n4 2 5\n7 8 6\n").stdout;
    assert_eq!(printed("solve"), "4\n");
    assert_eq!(printed("solve --moves"), "LDRD\n");
    assert_eq!(
        printed("solve - --json"),
        "{\"status\":\"solved\",\"moves\":\"LDRD\",\"optimal\":true,\"lowerBound\":4}\n"
    );
}

#[test]
fn unsolvable_is_an_answer_and_names_a_goal_in_reach() {
    let run = tilepath("solve", "812043765");
    assert_eq!((run.status, run.stdout.as_str()), (0, "unsolvable\n"));
    assert!(run.stderr.contains("--goal spiral"), "{}", run.stderr);
    assert_eq!(tilepath("solve --goal spiral", "812043765").stdout, "5\n");
}

#[test]
fn the_goal_flag_overrides_the_goal_in_the_text() {
    let pair = "130425786\n123405786\n";
    assert_eq!(tilepath("solve", pair).stdout, "2\n");
    assert_eq!(tilepath("solve --goal 123456780", pair).stdout, "4\n");
}

#[test]
fn a_guess_is_told_on_standard_error() {
    let run = tilepath("solve", "1 3 9\n4 2 5\n7 8 6");
    assert_eq!(run.stdout, "4\n");
    assert!(run.stderr.starts_with("note: ") && run.stderr.contains('9'), "{}", run.stderr);
}

#[test]
fn with_no_proof_it_prints_a_range_and_exits_with_one() {
    let run = tilepath("solve --time-limit 0", tilepath("scramble --size 7x7 --seed 1", "").stdout);
    let (low, high) = run.stdout.trim().split_once("..").unwrap();
    assert!(low.parse::<u32>().unwrap() < high.parse().unwrap());
    assert_eq!(run.status, 1);
}

#[test]
fn bad_input_names_its_cause_and_exits_with_two() {
    for (args, input, cause) in [
        ("solve", "1 3 0\n4 2 5\n7 8 5", "6 is missing"),
        ("solve", &"1 ".repeat(600_000), "1 MB"),
        ("solve no-such-file", "", "no-such-file"),
        ("solve . --batch", "", "cannot read ."),
        ("solve --goal 1230", "130425786", "--goal"),
        ("solve --time-limit -1", "130425786", "seconds"),
        ("solve --time-limit NaN", "130425786", "seconds"),
        ("scramble --size 11x11", "", "10"),
        ("scramble --distance 32", "", "31"),
    ] {
        let run = tilepath(args, input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{args}");
        assert!(run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
}

#[test]
fn a_batch_goes_on_past_a_bad_board() {
    let run = tilepath("solve --batch", "130425786\n130425785\n812043765\n867254301\n");
    assert_eq!((run.status, run.stdout.as_str()), (2, "4\nerror\nunsolvable\n31\n"));
    assert!(run.stderr.contains("line 2"), "{}", run.stderr);
}

#[test]
fn a_batch_of_unsolvable_boards_suggests_the_goal_that_fits_once() {
    let run = tilepath("solve --batch", "283164705\n812043765\n281043765\n");
    assert_eq!(run.stdout, "unsolvable\n".repeat(3));
    assert_eq!(run.stderr.matches("--goal spiral").count(), 1, "{}", run.stderr);
    assert_eq!(tilepath("solve --batch", "283164705\n130425786\n").stderr, "");
}

#[test]
fn a_batch_tells_each_kind_of_guess_once() {
    let run = tilepath("solve --batch", "1 3 9 4 2 5 7 8 6\n1 9 3 4 2 5 7 8 6\n");
    assert_eq!((run.stdout.as_str(), run.stderr.lines().count()), ("4\n3\n", 1));
}

#[test]
fn scrambles_of_any_shape_pipe_into_a_batch() {
    for size in ["3x3", "2x4", "3x2"] {
        let goal = "--goal spiral";
        let boards = tilepath(&format!("scramble --size {size} {goal} --distance 9 --count 3"), "");
        assert_eq!(tilepath(&format!("solve --batch {goal}"), boards.stdout).stdout, "9\n9\n9\n");
    }
}

#[test]
fn count_uses_consecutive_seeds() {
    let board = |seed: u32| tilepath(&format!("scramble --seed {seed}"), "").stdout;
    let both = tilepath("scramble --seed 4294967295 --count 2", "").stdout;
    assert_eq!(both, board(u32::MAX) + &board(0));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("scramble --count 1000000");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}

#[test]
fn a_notation_prints_the_moves_of_the_blank_the_tiles_or_their_numbers() {
    for (notation, moves) in [("blank", "LDRD\n"), ("tile", "RULU\n"), ("numbers", "3 2 5 6\n")] {
        assert_eq!(tilepath(&format!("solve --notation {notation}"), "130425786").stdout, moves);
    }
    let batch = tilepath("solve --batch --notation numbers", "123456708\n213456780\n");
    assert_eq!(batch.stdout, "8\nunsolvable\n");
}

#[test]
fn a_batch_prints_in_order_though_a_later_board_is_solved_first() {
    let hard = tilepath("scramble --size 7x7 --seed 1", "").stdout;
    let easy = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15\n";
    let run = tilepath("solve --batch --time-limit 0.3", format!("{hard}{easy}130425786\n"));
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[0].contains("..") && lines[1].starts_with('2'), "{lines:?}");
    assert_eq!((lines[2], run.status), ("4", 1));
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_written() {
    let mut child = spawn("solve --batch");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, length) in [("130425786", "4"), ("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", "2")] {
        writeln!(input, "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), length);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
