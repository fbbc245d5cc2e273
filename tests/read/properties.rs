//! Random boards in random forms, whole and damaged.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use tilepath::{Board, NamedGoal, Size, parse};

use crate::{
    common::{any_board, any_size, seeded},
    forms::{Form, Header, any_encoding, any_form, any_header},
};

/// Small boards are the commonest, and have the most forms.
pub fn usual_size() -> impl Strategy<Value = Size> {
    prop_oneof![any_size(100), any_size(12), select(&["3", "4"]).prop_map(|s| s.parse().unwrap())]
}

/// Half are close to a named goal: their first rows alone would pass for a smaller board.
pub fn usual_board(size: Size) -> impl Strategy<Value = Board> {
    let nearly_solved =
        (select(NamedGoal::ALL), any::<[Index; 2]>()).prop_map(move |(goal, [a, b])| {
            let mut tiles = goal.board(size).tiles().to_vec();
            tiles.swap(a.index(size.cells()), b.index(size.cells()));
            Board::new(size, &tiles).unwrap()
        });
    prop_oneof![any_board(size), nearly_solved]
}

/// The size, if the form does not show it.
pub fn size_for(form: &Form, size: Size) -> Option<Size> {
    (form.is_flat() && size.rows() != size.cols()).then_some(size)
}

/// Replaces, drops, doubles or adds to one number.
fn damage(text: &str, at: Index, slip: &str) -> String {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let starts: Vec<usize> = (0..text.len()).filter(|&at| is_digit(at)).collect();
    let start = *at.get(&starts);
    let digit = &text[start..=start];
    format!("{}{}{}", &text[..start], slip.replace('@', digit), &text[start + 1..])
}

/// Whether a slip may have left another board with no sign of damage: it joined a row to the comment
/// above it, or put a 0 beside a -1, so that the tiles are counted from 0.
fn is_properly_written(text: &str, whole: &str) -> bool {
    let has_zero = text.split(|c: char| !c.is_ascii_digit()).any(|it| it.parse() == Ok(0));
    text.contains("-1") && has_zero
        || whole.contains("//") && text.lines().count() < whole.lines().count()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_board_reads_back_from_any_combination_of_forms(
        board in usual_size().prop_flat_map(usual_board),
        form in any_form(),
        header in any_header(),
        encoding in any_encoding(),
        ending in select(&["", "\n", "\n\n"]),
    ) {
        // A 2×2 or oblong board may have no bare number beside it.
        let size = board.size();
        prop_assume!(!matches!(header, Header::Number(_)) || size.rows() == size.cols() && size.rows() > 2);
        let text = header.write(&board) + &form.write(&board) + ending;
        let reading = parse(encoding.encode(&text), size_for(&form, board.size()));
        let read = reading.map(|reading| (reading.start.to_string(), reading.goal)).map_err(|e| e.to_string());
        prop_assert_eq!(read, Ok((board.to_string(), None)), "{:?}", text);
    }

    #[test]
    fn a_start_and_a_goal_read_back_in_either_order(
        boards in usual_size().prop_flat_map(|size| [usual_board(size), usual_board(size)]),
        form in any_form(),
        layout in select(&["S\nG", "S\n\nG", "start:\nS\ngoal:\nG", "目标状态\nG\n初始状态\nS", "S\n->\nG"]),
    ) {
        let [start, goal] = boards;
        let write = |c: char| match c {
            'S' => form.write(&start),
            'G' => form.write(&goal),
            _ => c.into(),
        };
        let text: String = layout.chars().map(write).collect();
        let reading = parse(&text, size_for(&form, start.size()));
        let read = reading.map(|r| (r.start.to_string(), r.goal.map(|g| g.to_string()))).map_err(|e| e.to_string());
        prop_assert!(read == Ok((start.to_string(), Some(goal.to_string()))), "{:?} gave {:?}", text, read);
    }

    #[test]
    fn a_damaged_board_is_the_same_board_or_an_error(
        board in usual_size().prop_flat_map(usual_board),
        form in any_form(),
        at in any::<Index>(),
        slip in select(&["", " ", "@@", "@ @", "@,@", "0", "1", "7", "9", "q", "@.5", "-@", "@\n", "oops", "?"]),
    ) {
        let whole = form.write(&board);
        let text = damage(&whole, at, slip);
        // A slip that writes a blank where there was none can make another board, properly written.
        let blanks = |text: &str| text.matches(['0', '-']).count();
        prop_assume!(form.writes_blank() || blanks(&text) <= blanks(&whole));
        prop_assume!(!is_properly_written(&text, &whole));
        // `11` as `1,11` in a list pushes its last tile out, where a statistic may stand.
        prop_assume!(!(form.is_flat() && board.size().cells() > 9 && ["@ @", "@,@"].contains(&slip)));
        // A new line can move a blank that is written as nothing.
        prop_assume!(form.writes_blank() || !slip.contains('\n'));
        // As a row of two, `oops 5` cannot be told from a statistic such as `moves 5`.
        prop_assume!(slip != "oops" || board.size().cols() > 2);
        if let Ok(reading) = parse(&text, size_for(&form, board.size())) {
            let is_same = reading.start == board && reading.goal.is_none();
            prop_assert!(is_same, "{:?} gave {}", text, reading.start);
        }
    }

    #[test]
    fn one_character_dropped_doubled_or_mistyped_gives_the_same_board_or_an_error(
        board in select(&["2", "2x3", "3x2", "3", "3", "3x4", "4x3", "4", "5"])
            .prop_flat_map(|size| usual_board(size.parse().unwrap())),
        form in any_form().prop_filter("a gap can be moved unseen", Form::writes_blank),
        at in any::<Index>(),
        slip in select(&["", "", "@@", "@@", "0", "1", "4", "9", "q", "o", " ", ",", ".", "/", ";", "\n"]),
    ) {
        let whole = form.write(&board);
        let (at, c) = *at.get(&Vec::from_iter(whole.char_indices()));

        let slip = slip.replace('@', &c.to_string());
        let text = [&whole[..at], &slip, &whole[at + c.len_utf8()..]].concat();
        prop_assume!(!is_properly_written(&text, &whole));
        prop_assume!(!(form.is_flat() && "/;\n".contains(&slip) && !slip.is_empty()), "a list cut in two is two rows");
        if let Ok(reading) = parse(&text, size_for(&form, board.size())) {
            let is_same = reading.start == board && reading.goal.is_none();
            prop_assert!(is_same, "{:?} gave {}", text, reading.start);
        }
    }
}
