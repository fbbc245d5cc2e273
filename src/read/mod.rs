//! People's text → boards and moves.

use std::{fmt, io::BufRead, str::FromStr};

use crate::{
    Board, Error, Move, NamedGoal, Path, Size,
    error::{Place, Problem},
};

/// What a text says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board to solve.
    pub start: Board,
    /// The goal, if the text has a second board.
    pub goal: Option<Board>,
    /// Each guess that the reading rests on.
    pub notes: Vec<Note>,
}

/// A guess that the reader made. It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(String);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads a start, and a goal if there is one. A flat list takes its shape from `size`.
pub fn parse(input: impl AsRef<[u8]>, size: Option<Size>) -> Result<Reading, Error> {
    let text = String::from_utf8_lossy(input.as_ref());
    let (mut numbers, mut rows) = (Vec::new(), 0);
    for row in text.split(['\n', '/']).filter(|row| !row.trim_ascii().is_empty()) {
        rows += 1;
        let words: Vec<&str> =
            row.split([' ', ',', '\t', '\r']).filter(|w| !w.is_empty()).collect();
        for word in &words {
            let bad =
                || Problem::BadToken { token: (*word).into() }.at(Place { line: rows, column: 1 });
            if words.len() == 1 {
                for digit in word.chars() {
                    numbers.push(digit.to_digit(10).ok_or_else(bad)?);
                }
            } else {
                numbers.push(word.parse().map_err(|_| bad())?);
            }
        }
    }
    let (rows, cells) = (rows as usize, numbers.len());
    let size = match (rows, size) {
        (0 | 1, _) => flat_size(cells, size)?,
        _ => Size::new(rows, cells / rows)?,
    };
    Ok(Reading { start: Board::from_numbers(size, &numbers)?, goal: None, notes: Vec::new() })
}

/// Reads a goal, by name or as a board, for a start of this size.
pub fn parse_goal(text: &str, size: Size) -> Result<Board, Error> {
    if let Some(goal) = NamedGoal::from_name(text) {
        return Ok(goal.board(size));
    }
    let goal = parse(text, Some(size))?.start;
    if goal.size() != size {
        return Err(Problem::GoalSize { start: size, goal: goal.size() }.into());
    }
    Ok(goal)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(parse(text, None)?.start)
    }
}

impl FromStr for Path {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let step =
            |c: char| Move::from_letter(c).ok_or(Problem::BadMove { token: c.into() }.into());
        text.chars().filter(|c| !c.is_ascii_whitespace()).map(step).collect()
    }
}

/// The boards of a stream, one item a board.
pub struct Batch<R> {
    lines: std::io::Lines<R>,
    size: Option<Size>,
}

impl<R: BufRead> Batch<R> {
    /// A flat list takes its shape from `size`.
    pub fn new(input: R, size: Option<Size>) -> Self {
        Self { lines: input.lines(), size }
    }
}

impl<R: BufRead> Iterator for Batch<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let line =
            self.lines.by_ref().map_while(Result::ok).find(|line| !line.trim().is_empty())?;
        Some(parse(line, self.size).map(|reading| reading.start))
    }
}

/// The shape of a flat list: the hint if that has as many cells, or else a square.
pub(crate) fn flat_size(cells: usize, hint: Option<Size>) -> Result<Size, Error> {
    let side = cells.isqrt();
    let sizes = (2..=10).filter_map(|rows| Size::new(rows, cells / rows).ok());
    let shapes: Vec<Size> = sizes.filter(|size| size.cells() == cells).collect();
    match hint {
        Some(size) if size.cells() == cells => Ok(size),
        _ if cells == 0 => Err(Problem::Empty.into()),
        _ if side * side == cells => Size::new(side, side),
        _ if shapes.is_empty() => Err(Problem::NoShape { found: cells }.into()),
        _ => Err(Problem::AmbiguousShape { shapes }.into()),
    }
}
