//! Sequences of moves.

use proptest::{prelude::*, sample::select};
use tilepath::{ErrorCode, Move, Path};

use crate::common::seeded;

fn read(text: &str) -> Result<String, String> {
    text.parse::<Path>().map(|path| path.to_string()).map_err(|error| error.to_string())
}

#[test]
fn moves_may_be_letters_words_arrows_or_chinese() {
    for text in [
        "LDRD",
        "l d r d",
        "L,D,R,D",
        "left down Right DOWN",
        "← ↓ → ↓",
        "左、下、右、下",
        "向左，向下，右移，下移。",
        "['L', 'D', 'R', 'D']",
        "L->D->R->D",
        "ＬＤ\r\nＲＤ",
    ] {
        assert_eq!(read(text).as_deref(), Ok("LDRD"), "{text}");
    }
    assert_eq!(read("R2U3 left2").as_deref(), Ok("RRUUULL"));
    assert_eq!(read(" \n").as_deref(), Ok(""));
}

#[test]
fn anything_else_is_refused_with_its_place() {
    assert_eq!(
        read("L D\nR Q").unwrap_err(),
        "line 2, column 3: \"Q\" is not a move: use U, D, L or R"
    );
    assert!(read("left, rihgt").unwrap_err().contains("\"rihgt\""));
    for text in ["2R", "R 2", "R0", "R2.5", "(RU)2", "R'U'", "L\0?"] {
        assert_eq!(text.parse::<Path>().unwrap_err().code(), ErrorCode::BadToken, "{text}");
    }
    assert_eq!("L → D → R".parse::<Path>().unwrap_err().code(), ErrorCode::Ambiguous);
}

#[test]
fn repeat_counts_are_bounded() {
    assert_eq!("R1000000".parse::<Path>().unwrap().len(), 1_000_000);
    for text in ["R1000001", "R999999L2", "R4294967297", "R99999999999999999999999"] {
        assert_eq!(text.parse::<Path>().unwrap_err().code(), ErrorCode::TooLarge, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn moves_read_back_in_any_form(
        runs in prop::collection::vec((0..4usize, 1..13usize), 0..20),
        names in select(&[["U", "D", "L", "R"], ["u", "d", "l", "r"], ["up", "Down", "LEFT", "right"], ["↑", "↓", "←", "→"], ["上", "下", "左", "右"]]),
        separator in select(&["", " ", ",", ", ", "\n", "，"]),
    ) {
        let write = |&(step, count): &(usize, usize)| match count {
            1 => names[step].to_string(),
            _ => format!("{}{count}", names[step]),
        };
        let text = runs.iter().map(write).collect::<Vec<_>>().join(separator);
        let moves: Path = runs.iter().flat_map(|&(step, count)| vec![Move::ALL[step]; count]).collect();
        prop_assert_eq!(text.parse(), Ok(moves));
    }
}
