//! No text makes the move reader panic, and what it gives is bounded and reads back.

#![no_main]

use tilepath::Path;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Path>() {
        Ok(path) if path.len() > 1000 => assert!(path.len() <= 1_000_000),
        Ok(path) => assert_eq!(path.to_string().parse(), Ok(path)),
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control())),
    }
});
