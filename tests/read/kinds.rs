//! Each way to lay out a puzzle is read at any size, with the blank anywhere.

use proptest::{prelude::*, sample::select};
use tilepath::{Batch, Board, ErrorCode, Move, Size, parse};

use crate::{
    common::{any_board, seeded},
    properties::{usual_board, usual_size},
};

fn read(text: &str) -> Result<(Board, Option<Board>), String> {
    parse(text, None).map(|reading| (reading.start, reading.goal)).map_err(|e| e.to_string())
}

/// Each puzzle of a batch, as its start and its goal.
fn puzzles(text: &str) -> Vec<Option<(Board, Option<Board>)>> {
    Batch::new(text.as_bytes(), None).map(|item| item.ok().map(|it| (it.start, it.goal))).collect()
}

/// The rows of a board, with each cell padded to `width`.
fn rows(board: &Board, separator: &str, blank: &str, width: usize) -> Vec<String> {
    let cell = |&tile: &u8| match tile {
        0 => format!("{blank:>width$}"),
        _ => format!("{tile:>width$}"),
    };
    let row = |tiles: &[u8]| tiles.iter().map(cell).collect::<Vec<_>>().join(separator);
    board.tiles().chunks(board.size().cols()).map(row).collect()
}

fn list(board: &Board, separator: &str) -> String {
    rows(board, separator, "0", 0).join(separator)
}

fn square() -> impl Strategy<Value = Size> {
    (2..=10usize).prop_map(|side| Size::new(side, side).unwrap())
}

fn two_boards(size: Size) -> impl Strategy<Value = [Board; 2]> {
    [usual_board(size), usual_board(size)]
}

#[test]
fn a_number_that_fits_either_end_of_a_list_is_ambiguous_unless_something_settles_it() {
    let error = parse("1 3 0 4 2 5 7 8 6 1", None).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Ambiguous);
    assert!(error.to_string().contains("1 3 0/4 2 5/7 8 6 or 3 0 4/2 5 7/8 6 1"), "{error}");

    let start = |text| read(text).unwrap().0.to_string();
    assert_eq!(start("3 1 0 4 2 5 7 8 6 3"), "1 0 4/2 5 7/8 6 3");
    assert_eq!(start("1   3 0 4 2 5 7 8 6 1"), "3 0 4/2 5 7/8 6 1");
    let first = |text| puzzles(text)[0].clone().unwrap().0.to_string();
    assert_eq!(first("1 2 3 4 5 6 7 0 8 1\n1 3 0 4 2 5 7 8 6 4"), "1 2 3/4 5 6/7 0 8");
    assert_eq!(first("1 2 3 4 5 6 7 0 8 1\n2 1 3 0 4 2 5 7 8 6"), "2 3 4/5 6 7/0 8 1");
}

#[test]
fn a_goal_by_itself_holds_for_the_starts_below_and_one_in_a_record_only_for_that() {
    let goals = |text| -> Vec<String> {
        let goal = |(_, goal): (Board, Option<Board>)| goal.map_or("-".into(), |it| it.to_string());
        puzzles(text).into_iter().map(|puzzle| puzzle.map_or("error".into(), goal)).collect()
    };
    assert_eq!(goals("goal: blank-first\n1 2/3 0\n1 2 3/4 5 0"), ["0 1/2 3", "0 1 2/3 4 5"]);
    assert_eq!(
        goals(r#"{"goal":[0,1,2,3],"init":[1,2,3,0]},{"init":[1,2,0,3]}"#),
        ["0 1/2 3", "-"]
    );
    assert_eq!(
        goals(r#"{"init":[1,2,3,0]},{"goal":[0,1,2,3],"init":[1,2,0,3]}"#),
        ["-", "0 1/2 3"]
    );
    assert_eq!(goals("start: 130425786 goal: 123456788\nstart: 130425786"), ["error", "-"]);
}

#[test]
fn two_boards_in_brackets_of_their_own_are_a_start_and_a_goal() {
    let pair = ("1 2/0 3".parse().unwrap(), Some("1 2/3 0".parse().unwrap()));
    assert_eq!(puzzles("[[1,2],[0,3]] -> [[1,2],[3,0]]"), [Some(pair)]);
}

#[test]
fn a_line_that_has_lost_its_start_is_not_solved_from_its_goal() {
    for start in ["n/a", "", "2.83E+08", "Infinity"] {
        let text = format!(
            "id,start,goal\n1,{start},123804765\n2,130425786,123456780\n3,{start},123804765"
        );
        let is_read: Vec<bool> = puzzles(&text).iter().map(Option::is_some).collect();
        assert_eq!(is_read, [false, true, false], "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_size_before_and_statistics_after_are_left_out(
        [start, goal] in square().prop_flat_map(two_boards),
        after in select(&["", " 47", "\n2", "\n\nnodes: 118\ntime: 0.03 s", "\n22 10345 512"]),
    ) {
        let text = format!("{} {} {}{after}", start.size().rows(), list(&start, " "), list(&goal, " "));
        prop_assert_eq!(read(&text), Ok((start, Some(goal))), "{:?}", text);
    }

    #[test]
    fn the_ends_of_a_printed_path_are_the_start_and_the_goal(
        start in usual_size().prop_flat_map(any_board),
        moves in prop::collection::vec(select(&Move::ALL), 30),
        between in select(&["\n\n", "\nStep 1:\n", "\n第1步 f=12 g=3\n", "\n↓\n"]),
    ) {
        let mut path = vec![start.clone()];
        for step in moves {
            path.extend(path[path.len() - 1].step(&[step]));
        }
        let printed: Vec<String> = path.iter().map(|board| rows(board, " ", "0", 0).join("\n")).collect();
        let text = printed.join(between);
        prop_assert_eq!(read(&text), Ok((start, path.pop())), "{:?}", text);
    }

    #[test]
    fn two_boards_may_stand_side_by_side(
        [start, goal] in usual_size().prop_flat_map(two_boards),
        (separator, blank, width, between) in select(&[
            (" ", "0", 0, "    "), (" ", "", 2, "     "), ("\t", "", 0, "\t\t"), (",", "", 0, ",,"),
            (",", "\"\"", 0, ",\"\","),
        ]),
    ) {
        let [left, right] = [&start, &goal].map(|board| rows(board, separator, blank, width));
        let lines = left.iter().zip(right).map(|(left, right)| format!("{left}{between}{right}"));
        let text = lines.map(|line| line.trim_end_matches(' ').to_owned()).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(read(&text), Ok((start, Some(goal))), "{:?}", text);
    }

    #[test]
    fn any_word_may_join_two_boards(
        [start, goal] in usual_size().prop_flat_map(two_boards),
        word in select(&["and", "to", "becomes", "变为"]),
    ) {
        let text = format!("{start} {word} {goal}");
        prop_assert_eq!(read(&text), Ok((start, Some(goal))), "{:?}", text);
    }

    #[test]
    fn cells_may_be_apart_by_hyphens_or_lines_and_the_blank_may_be_a_letter(
        board in square().prop_flat_map(usual_board),
        separator in select(&["-", " - ", "\n", " "]),
        blank in select(&["0", "_", "e", "E"]),
    ) {
        let text = rows(&board, separator, blank, 0).join("\n");
        prop_assert_eq!(read(&text), Ok((board, None)), "{:?}", text);
    }

    #[test]
    fn each_board_of_a_batch_may_have_its_own_goal(
        pairs in square().prop_flat_map(|size| prop::collection::vec(two_boards(size), 2..5)),
        (form, between) in select(&[
            ("start: S goal: G", "\n"),
            ("S -> G", "\n"),
            ("目标状态\nG\n初始状态\nS", "\n"),
            (r#"{"id": 7, "init": [S], "goal": [G], "seen": 140}"#, ", "),
            ("{\n  \"goal\": [G],\n  \"start\": [S]\n}", ",\n"),
        ]),
    ) {
        let write = |[start, goal]: &[Board; 2]| form.replace('S', &list(start, ", ")).replace('G', &list(goal, ", "));
        let text = pairs.iter().map(write).collect::<Vec<_>>().join(between);
        let expected: Vec<_> = pairs.into_iter().map(|[start, goal]| Some((start, Some(goal)))).collect();
        prop_assert_eq!(puzzles(&text), expected, "{:?}", text);
    }
}
