//! Reads a trace: the boards that a program expanded, with any costs that it printed beside them.

use std::iter::Peekable;

use crate::{
    Batch, Board, Error, Reading, Size,
    error::{Place, Problem},
    job::pause,
    read::lines_of,
};

/// Together these keep the check of a trace within a few hundred megabytes.
pub(crate) const MAX_TRACE_BYTES: usize = 50 << 20;
const MAX_STEPS: usize = 1_000_000;

/// About a millisecond of reading, or of following.
pub(super) const STEPS_PER_SLICE: usize = 128;

/// What a program printed. It has at least one step, and its boards have one size.
pub(crate) struct Trace<'a> {
    pub(super) steps: Vec<Step<'a>>,
    /// The goal, if the text names one.
    pub(crate) goal: Option<Board>,
}

/// One expanded board.
pub(super) struct Step<'a> {
    pub board: Board,
    pub line: usize,
    /// The numbers labelled g, h and f, as they were printed.
    pub costs: [Option<&'a str>; 3],
}

impl<'a> Trace<'a> {
    /// A flat list takes its shape from `size`. `report` is told the share that has been read.
    pub(crate) async fn read(
        text: &'a str,
        size: Option<Size>,
        mut report: impl FnMut(f64),
    ) -> Result<Self, Error> {
        if text.len() > MAX_TRACE_BYTES {
            return Err(Problem::TraceTooLong.into());
        }
        let line_count = lines_of(text).count();
        let mut costs = b"ghf".map(|label| costs_labelled(label, text).peekable());
        let (mut trace, mut previous_end) = (Self { steps: Vec::new(), goal: None }, 0);
        for (index, item) in Batch::of_text(text, size).with_remarks().enumerate() {
            if index % STEPS_PER_SLICE == 0 {
                report(previous_end as f64 / line_count as f64);
                pause().await;
            }
            let Reading { start: board, goal, line, last_line, .. } = item?;
            let found = board.size();
            let expected = trace.steps.first().map_or(found, |first| first.board.size());
            if found != expected {
                let place = Place { line: line as u32, column: 1 };
                return Err(Problem::WrongSize { expected, found }.at(place));
            } else if trace.steps.len() == MAX_STEPS {
                return Err(Problem::TraceTooLong.into());
            }
            let has_prose_above = previous_end + 1 < line;
            let costs = costs.each_mut().map(|costs| {
                let above = pass_to(line, costs).filter(|_| has_prose_above);
                costs.next_if(|&(at, _)| at <= last_line).map(|(_, cost)| cost).or(above)
            });
            trace.steps.push(Step { board, line, costs });
            (trace.goal, previous_end) = (trace.goal.or(goal), last_line);
        }
        if trace.steps.is_empty() { Err(Problem::Empty.into()) } else { Ok(trace) }
    }

    pub(crate) fn start(&self) -> &Board {
        &self.steps[0].board
    }
}

/// Passes over the costs before a line, and gives the one on the line just above it.
fn pass_to<'a>(
    line: usize,
    costs: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Option<&'a str> {
    let passed = std::iter::from_fn(|| costs.next_if(|&(at, _)| at < line));
    passed.last().filter(|&(at, _)| at + 1 == line).map(|(_, cost)| cost)
}

/// Each number with this label, and its line: `h=4`, `h(n) = 4` or `"h": 4`.
fn costs_labelled(label: u8, text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines_of(text).zip(1..).flat_map(move |(line, number)| {
        let labels =
            line.bytes().enumerate().filter(move |(_, it)| it.to_ascii_lowercase() == label);
        labels.filter_map(move |(at, _)| {
            // Neither `depth=4` nor `f = g + h = 7` gives h.
            let is_in_word = line[..at].ends_with(|c: char| c.is_ascii_alphabetic() || c == '_');
            let is_in_sum = line[..at].trim_end().ends_with(['+', '*']);
            Some((number, number_after(&line[at + 1..]).filter(|_| !is_in_word && !is_in_sum)?))
        })
    })
}

/// The number in what follows a label, such as `(n) = 4.5, f = 7`.
fn number_after(rest: &str) -> Option<&str> {
    let rest = match rest.strip_prefix(['(', '（']) {
        Some(argument) => argument.trim_start_matches(char::is_alphanumeric),
        None => rest,
    };
    let rest = rest.trim_start_matches([')', '）', '"', '\'']).trim_start();
    let rest = rest.strip_prefix(['=', ':', '＝', '：'])?.trim_start();
    let after = rest.trim_start_matches('-');
    let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = rest[..rest.len() - after.len()].trim_end_matches('.');
    number.parse::<f64>().is_ok().then_some(number)
}

impl Step<'_> {
    pub(super) fn h(&self) -> Option<&str> {
        self.costs[1]
    }

    /// Whether the printed h, if there is one, is this value to the decimals that it has.
    pub(super) fn agrees_with(&self, h: f64) -> bool {
        let Some(printed) = self.h() else { return true };
        let decimals = printed.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        // The true h has itself been rounded, to six decimals.
        let tolerance = 0.5 * 0.1_f64.powi(decimals as i32) + 1e-6;
        printed.parse().is_ok_and(|printed: f64| (printed - h).abs() <= tolerance)
    }
}
