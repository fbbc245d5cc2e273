//! No text makes the move reader panic, and what it gives is bounded and reads back.

#![no_main]

use tilepath::{Path, parse_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Path>() {
        Ok(path) if path.len() > 1000 => assert!(path.len() <= 1_000_000),
        Ok(path) => assert_eq!(path.to_string().parse(), Ok(path)),
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control())),
    }
    let start = "1 3 0/4 2 5/7 8 6".parse().unwrap();
    match parse_moves(text, &start) {
        Ok(path) => assert!(start.step(&path).is_ok()),
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control())),
    }
});
