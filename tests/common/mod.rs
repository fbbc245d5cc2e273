//! What the integration tests share: reference data and seeded generators.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod command;

use std::collections::HashMap;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tilepath::{Board, Move, NamedGoal, Puzzle, Size};

/// One line of a data file, by column name.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn get(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn number(&self, column: &str) -> usize {
        self.get(column).parse().unwrap()
    }

    pub fn board(&self, column: &str) -> Board {
        let size = Size::new(self.number("rows"), self.number("cols")).unwrap();
        let tiles: Vec<u8> = self.get(column).split(',').map(|t| t.parse().unwrap()).collect();
        Board::new(size, &tiles).unwrap()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.board("start"), self.board("goal")).unwrap()
    }
}

/// The rows of a tab-separated file in `tests/data`.
pub fn table(name: &str) -> Vec<Row> {
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header: Vec<String> = lines.next().unwrap().collect();
    lines.map(|cells| Row(header.iter().cloned().zip(cells).collect())).collect()
}

/// A 3×3 board from its nine digits.
pub fn eight(digits: &str) -> Board {
    let tiles: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    Board::new(Size::default(), &tiles).unwrap()
}

/// The board that lab reports use most, five moves from the spiral goal.
pub fn classic() -> Puzzle {
    Puzzle::named(eight("283164705"), NamedGoal::Spiral)
}

/// The bytes of a file that the reference data holds in hexadecimal.
pub fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

pub fn any_size(max_cells: usize) -> impl Strategy<Value = Size> {
    let sizes = (2..=10).flat_map(|rows| (2..=10).map(move |cols| Size::new(rows, cols).unwrap()));
    proptest::sample::select(sizes.filter(|size| size.cells() <= max_cells).collect::<Vec<_>>())
}

pub fn any_board(size: Size) -> impl Strategy<Value = Board> {
    Just((0..size.cells() as u8).collect::<Vec<_>>())
        .prop_shuffle()
        .prop_map(move |tiles| Board::new(size, &tiles).unwrap())
}

/// Any start and any goal: half of these are unsolvable.
pub fn any_puzzle(max_cells: usize) -> impl Strategy<Value = Puzzle> {
    any_size(max_cells)
        .prop_flat_map(|size| (any_board(size), any_board(size)))
        .prop_map(|(start, goal)| Puzzle::new(start, goal).unwrap())
}

/// Any goal, and a start at most `max_moves` from it.
pub fn nearby_puzzle(max_cells: usize, max_moves: usize) -> impl Strategy<Value = Puzzle> {
    let walk = proptest::collection::vec(proptest::sample::select(&Move::ALL), 0..=max_moves);
    (any_size(max_cells).prop_flat_map(any_board), walk).prop_map(|(goal, walk)| {
        let start = walk.iter().fold(goal.clone(), |board, &m| board.step(&[m]).unwrap_or(board));
        Puzzle::new(start, goal).unwrap()
    })
}
