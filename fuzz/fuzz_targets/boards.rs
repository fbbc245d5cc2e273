//! No bytes make the board reader panic, and what it gives is sound.

#![no_main]

use std::io::BufReader;

use tilepath::{Batch, Board, Error, Size, parse, parse_goal};

fn check(result: Result<Board, Error>, bytes: &[u8]) {
    match result {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => {
            assert!(!error.to_string().contains(|c: char| c.is_control()));
            assert!(error.line().unwrap_or(0) <= bytes.len());
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The size comes from the input's length, and not its bytes, so any text can seed the fuzzer.
    let size = Size::new(2 + bytes.len() % 3, 2 + bytes.len() % 4).unwrap();
    let given = (bytes.len() % 5 == 0).then_some(size);

    check(parse(bytes, given).map(|reading| reading.start), bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        check(parse_goal(text, size), bytes);
    }
    let input = BufReader::with_capacity(1 + bytes.len() % 61, bytes);
    for (index, item) in Batch::new(input, given).enumerate() {
        assert!(index < bytes.len(), "the batch does not end");
        check(item.map(|reading| reading.start), bytes);
    }
});
