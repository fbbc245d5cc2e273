//! A text with a slip gives the boards that were meant, or an error.
//!
//! The one exception is a slip that leaves another board properly written. `strict.rs` judges that.

use proptest::{prelude::*, sample::select};
use tilepath::{Batch, Board, Reading, parse};

use crate::{
    common::seeded,
    forms::{Form, any_form},
    properties::{size_for, usual_board, usual_size},
    strict::is_whole_board,
};

/// What a character may become, where `@` stands for itself.
const SLIPS: &[&str] =
    &["", "@@", "0", "1", "2", "3", "4", "9", "q", "x", " ", ",", ".", "/", ";", "-", "\n"];
/// What a digit may become besides, if it is a whole cell.
const CELL_SLIPS: &[&str] = &["@ @", "@,@", "@.5", "-@", "@\n", "oops", "?"];

/// The text with each of the slips at each of its characters.
fn with_each_slip(text: &str) -> impl Iterator<Item = String> {
    text.char_indices().flat_map(move |(at, c)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_gap =
            |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || ",;、[]()".contains(c));
        let is_cell =
            c.is_ascii_digit() && is_gap(before.chars().last()) && is_gap(after.chars().next());
        let slips = SLIPS.iter().chain(CELL_SLIPS.iter().filter(move |_| is_cell));
        slips.map(move |slip| [before, &slip.replace('@', &c.to_string()), after].concat())
    })
}

fn boards<const N: usize>(sizes: &'static [&str]) -> impl Strategy<Value = [Board; N]> {
    select(sizes).prop_flat_map(|size| [(); N].map(|()| usual_board(size.parse().unwrap())))
}

fn is_sound(read: &Board, meant: &Board, text: &str) -> bool {
    read == meant || is_whole_board(text, read)
}

fn gives_it_or_an_error(text: &str, board: &Board, form: &Form) -> Result<(), TestCaseError> {
    if let Ok(Reading { start, goal, .. }) = parse(text, size_for(form, board.size())) {
        prop_assert!(goal.is_none() && is_sound(&start, board, text), "{text:?} gave {start}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_slip_in_a_board_gives_that_board_or_an_error(
        [board] in boards(&["2", "2x3", "3x2", "2x4", "4x2", "2x5", "3", "3", "3x4", "4x3", "4"]),
        form in any_form(),
    ) {
        for text in with_each_slip(&form.write(&board)) {
            gives_it_or_an_error(&text, &board, &form)?;
        }
    }

    #[test]
    fn a_slip_in_a_board_of_any_size_gives_that_board_or_an_error(
        board in usual_size().prop_flat_map(usual_board),
        form in any_form(),
        offset in 0..97usize,
    ) {
        for text in with_each_slip(&form.write(&board)).skip(offset).step_by(97) {
            gives_it_or_an_error(&text, &board, &form)?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_slip_in_a_start_or_its_goal_gives_both_or_an_error(
        boards in boards::<2>(&["2", "2x3", "3x2", "3", "3", "3x4", "4"]),
        form in any_form(),
        (before, between) in select(&[("", "\n"), ("", "\n\n"), ("", "\n->\n"), ("start:\n", "\ngoal:\n")]),
        victim in 0..2usize,
    ) {
        let mut parts = boards.each_ref().map(|board| form.write(board));
        for damaged in with_each_slip(&parts[victim].clone()) {
            parts[victim] = damaged;
            let text = before.to_owned() + &parts.join(between);
            if let Ok(reading) = parse(&text, size_for(&form, boards[0].size())) {
                let read = [Some(reading.start), reading.goal];
                let has = |at: usize| read[at].as_ref().is_some_and(|it| is_sound(it, &boards[at], &parts[at]));
                prop_assert!(has(0) && has(1), "{text:?} gave {read:?}");
            }
        }
    }

    #[test]
    fn any_slip_in_a_batch_gives_no_other_board_and_loses_none_unseen(
        boards in boards::<3>(&["3", "3", "4"]),
        form in any_form(),
        between in select(&["\n", "\n\n"]),
        victim in 0..3usize,
    ) {
        let mut parts = boards.each_ref().map(|board| form.write(board));
        for damaged in with_each_slip(&parts[victim].clone()) {
            parts[victim] = damaged;
            let text = parts.join(between);
            let items = Vec::from_iter(Batch::of_text(&text, None));
            let is_written = |it: &Reading| it.goal.is_none() && (0..3).any(|at| is_sound(&it.start, &boards[at], &parts[at]));
            prop_assert!(items.iter().flatten().all(is_written), "{text:?} gave another board");
            prop_assert!(items.len() == 3 || items.iter().any(Result::is_err), "{text:?} lost a board");
        }
    }
}

/// Each of these holds a valid board that was not meant.
#[test]
fn what_a_slip_leaves_over_makes_the_text_an_error() {
    let cases = [
        // A row has only symbols left, or a word.
        ("12\n43\n.*", "a stray symbol"),
        ("[3,2]\n[1,4]\n[.,.]", "a stray symbol"),
        ("bq/41/32", "a stray symbol"),
        ("[[1, 2], [4, 3], [5, ULL]]", "is not a tile"),
        ("[[4, 1, 2], [5, 0, 3]", "an unpaired bracket"),
        ("1 2\n3 0\noops 5", "a part of something else"),
        ("[7 oops; 4 3; 6 2; 5 1]", "a stray symbol"),
        ("| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| oops | 8 | # |", "is not a tile"),
        ("qnull 5\n2 3\n4 1", "a part of something else"),
        // The first cell passes for a size.
        ("[[2, 3, 0], [2, 1, 5]]", "2 appears twice"),
        (" 3   6 3 4\n 0   1   5\n 8   2   7", "row 1 should have 3 cells"),
        ("3 2\n4 1\n2 3\n0 1", "a part of something else"),
        // The first rows of a larger board are valid.
        ("163452789 bcdefX", "line 1"),
        ("1 2 3\n4 5 6\n7 8 9\n\n0 11 _", "line 1"),
        ("5 2 3 4 1 6 7 8 9 10", "2x5 or 5x2"),
        ("[13 02 03 04 2 01 14 05 11 0 15 06 10 09 08 07]", "2 appears twice"),
        ("1, 2, 3\n4, 5, 6\n8, 7, 9\n10, 11, // r w", "line 1"),
        // Padding passes for a blank.
        ("[ 1  2  3  4 13  6  7  8  9 10 11 12  5 14 15 20]", "20"),
        // One of two boards is in pieces.
        ("21034\n56789\n->\n9(357\n01842", "a part of the puzzle"),
        ("start: 1236*4785qgoal: *34681572", "line 1"),
        ("start:\nNone,2\n3,1\ngoal:\none,1\n2,3", "line 6"),
        ("start:\nnp.array([(2 1 3),\n(4 oops 空)])\ngoal:\n1 2 3/0 5 4", "line 2"),
        ("tart: 1203\ngoal: 3210", "a part of something else"),
    ];
    let wrong = cases.map(|(text, cause)| match parse(text, None) {
        Err(error) if error.to_string().contains(cause) => None,
        other => Some(format!(
            "{text:?} gave {:?}",
            other.map(|it| it.start.to_string()).map_err(|it| it.to_string())
        )),
    });
    assert_eq!(Vec::from_iter(wrong.into_iter().flatten()), [""; 0]);
}
