//! Random boards in random forms.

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
}
