//! The lines of a comparison's table, in English.

use std::collections::BTreeMap;

use super::names::{rules_text, search_name, status_name};
use crate::{
    Board, Puzzle,
    compare::{
        means::{Figures, Mean},
        run::Run,
    },
    search::Rules,
    table::{Cell, Table},
};

/// Each column's heading, and this line's cell in it.
pub struct Line(Vec<(&'static str, Cell)>);

/// The cells that differ in kind between a line for one run and a line of means.
struct Words {
    start: Cell,
    goal: Cell,
    result: Cell,
    operators: Cell,
    shortest: Cell,
}

impl Line {
    pub fn of_run(rules: Rules, puzzle: &Puzzle, run: &Run) -> Self {
        let words = Words {
            start: Cell::Board(puzzle.start().clone()),
            goal: Cell::Board(puzzle.goal().clone()),
            result: status_name(run.outcome.status).into(),
            operators: run.outcome.moves.as_ref().map(|path| Cell::Moves(path.to_string())).into(),
            shortest: run.shortest.map(<&str>::from).into(),
        };
        Self::new(&rules, words, &Figures::of(&[run]), 0)
    }

    pub fn of_mean(mean: Mean, puzzles: &[Puzzle]) -> Self {
        let shared = |board: fn(&Puzzle) -> &Board| {
            let first = board(&puzzles[0]);
            puzzles.iter().all(|other| board(other) == first).then(|| Cell::Board(first.clone()))
        };
        let words = Words {
            start: shared(Puzzle::start).unwrap_or(Cell::Text(format!("{} boards", mean.boards))),
            goal: shared(Puzzle::goal).unwrap_or("various".into()),
            result: tally(&mean.statuses, status_name),
            operators: Cell::Empty,
            shortest: tally(&mean.shortest, <&str>::from),
        };
        Self::new(&mean.rules, words, &mean.figures, 2)
    }

    /// Counts are written with this many decimal `places`.
    fn new(rules: &Rules, words: Words, figures: &Figures, places: u8) -> Self {
        let count = |count: f64| Cell::Decimal(count, places);
        Self(vec![
            ("Search", Cell::Text(search_name(rules))),
            ("Rules", Cell::Text(rules_text(rules))),
            ("Start", words.start),
            ("Goal", words.goal),
            ("Result", words.result),
            ("Moves", figures.moves.map(count).into()),
            ("Operators", words.operators),
            ("Generated", count(figures.generated)),
            ("Expanded", count(figures.expanded)),
            ("OPEN", count(figures.open)),
            ("CLOSED", count(figures.closed)),
            ("Peak OPEN", count(figures.peak_open)),
            ("Max depth", count(figures.max_depth)),
            ("Time (ms)", Cell::Decimal(figures.time, 3)),
            ("Shortest", words.shortest),
            ("Discarded", count(figures.discarded)),
            ("Branching factor", figures.branching_factor.map(|b| Cell::Decimal(b, 2)).into()),
        ])
    }
}

/// The table of one or more lines.
pub fn table(lines: Vec<Line>) -> Table {
    let headings = lines[0].0.iter().map(|&(heading, _)| heading.into()).collect();
    let cells = |line: Line| line.0.into_iter().map(|(_, cell)| cell).collect();
    Table::new(headings, lines.into_iter().map(cells).collect())
}

/// The one word that every board has, or how many have each, such as `28 solved, 2 node limit`.
fn tally<T: Copy>(counts: &BTreeMap<T, usize>, name: fn(T) -> &'static str) -> Cell {
    let mut words: Vec<_> = counts.iter().map(|(&kind, count)| (name(kind), count)).collect();
    words.sort_by(|a, b| b.cmp(a));
    match words[..] {
        [] => Cell::Empty,
        [(word, _)] => word.into(),
        _ => {
            let phrases: Vec<_> = words.iter().map(|(word, n)| format!("{n} {word}")).collect();
            Cell::Text(phrases.join(", "))
        }
    }
}
