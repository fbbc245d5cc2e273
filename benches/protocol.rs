//! How `contestants.mjs` talks to the native contestants.
//!
//! Each line of input is a column count, a start and a goal: `2 1,2,0,3 1,2,3,0`. An empty line
//! ends a round. For each round the output is a line of JSON: the time, and an answer a board.

use std::{io, time::Instant};

pub struct Case {
    pub cols: usize,
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
}

/// Only `solve` is timed. `describe` gives the moves, and may add a space and a lower bound.
pub fn serve<Input, Answer>(
    prepare: impl Fn(&Case) -> Input,
    mut solve: impl FnMut(&Input) -> Answer,
    describe: impl Fn(&Answer) -> String,
) {
    for round in io::read_to_string(io::stdin()).unwrap().split("\n\n") {
        let inputs: Vec<Input> = round.lines().map(|line| prepare(&read_case(line))).collect();
        let began = Instant::now();
        let answers: Vec<Answer> = inputs.iter().map(&mut solve).collect();
        let ms = began.elapsed().as_secs_f64() * 1000.0;
        let answers: Vec<String> = answers.iter().map(&describe).collect();
        println!(r#"{{"ms": {ms}, "answers": {answers:?}}}"#);
    }
}

fn read_case(line: &str) -> Case {
    let fields: Vec<&str> = line.split(' ').collect();
    let tiles = |list: &str| list.split(',').map(|tile| tile.parse().unwrap()).collect();
    Case { cols: fields[0].parse().unwrap(), start: tiles(fields[1]), goal: tiles(fields[2]) }
}
