//! Marks a spreadsheet of answers, a row at a time.

use std::task::Poll;

use hashbrown::HashMap;

use super::{
    key::{Key, KeyMaker},
    mark::{CountCheck, Mark, Reason},
    spreadsheet::{Row, rows},
};
use crate::{
    Board, Error, NamedGoal, Puzzle, Reading, Solution, Solver,
    coach::{Notation, Verdict, check_answer},
    parse, parse_goal,
    read::Answer,
    search::Options,
};

/// About how many milliseconds the solver gets for a board. Up to 16 cells that is nearly always
/// enough for a proof. Above that, more time would seldom bring one.
fn solver_slices(puzzle: &Puzzle) -> usize {
    if puzzle.goal().size().cells() <= 16 { 20_000 } else { 500 }
}

/// What the students were asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignment {
    /// The board of any row that gives none.
    pub start: Option<Board>,
    /// A goal's name or a board. Without it, a row's goal is the one in its cell, or the standard.
    pub goal: Option<String>,
    /// The set's boards. A row may give a number, from 1, in place of its board.
    pub problems: Vec<Board>,
    /// The search whose key the paths and counts are compared with.
    pub search: Option<Options>,
}

/// The marking in progress.
pub(crate) struct Marking {
    assignment: Assignment,
    rows: Vec<Row>,
    marks: Vec<Mark>,
    /// The row in hand, once it has been read.
    attempt: Option<(Puzzle, Verdict)>,
    /// The solver and the search at work on its board.
    solver: Option<(Solver, usize)>,
    key_maker: Option<KeyMaker>,
    /// Their results are kept, since a whole class may have one board.
    solutions: HashMap<Puzzle, Option<Solution>>,
    keys: HashMap<Puzzle, Key>,
}

/// A spreadsheet takes `012345678` for a number and drops its zero, which this puts back.
fn read_board(cell: &str) -> Result<Reading, Error> {
    let lost_its_zero = cell.len() == 8 && cell.bytes().all(|digit| matches!(digit, b'1'..=b'8'));
    if lost_its_zero { parse(format!("0{cell}"), None) } else { parse(cell, None) }
}

impl Assignment {
    fn puzzle(&self, row: &Row) -> Result<Puzzle, Error> {
        let cell = row.board.as_deref().unwrap_or_default();
        let number = cell.trim_start_matches('#').parse::<usize>().ok();
        let problem = number.and_then(|number| self.problems.get(number.checked_sub(1)?));
        let (start, written_goal) = match (problem, &self.start) {
            (Some(start), _) => (start.clone(), None),
            (None, Some(start)) if row.board.is_none() => (start.clone(), None),
            _ => read_board(cell).map(|reading| (reading.start, reading.goal))?,
        };
        let goal = match (&self.goal, written_goal) {
            (Some(text), _) => parse_goal(text, start.size())?,
            (None, Some(goal)) => goal,
            (None, None) => NamedGoal::Standard.board(start.size()),
        };
        Puzzle::new(start, goal)
    }

    /// The row's puzzle and what its answer does, or else the mark of an unreadable row.
    fn attempt(&self, row: &Row) -> Result<(Puzzle, Verdict), Box<Mark>> {
        let unreadable = |reason, error| Box::new(Mark::new(&row.name, reason, Some(error)));
        let puzzle = self.puzzle(row).map_err(|error| unreadable(Reason::BadBoard, error))?;
        let play = |text: &str| {
            let answer = Answer::read(text, puzzle.start())?;
            Ok(check_answer(&puzzle, &answer, Notation::Blank))
        };
        let verdict = match (play(&row.answer), &row.rejoined_answer) {
            (Ok(verdict), _) if verdict.solves => Ok(verdict),
            (first_cell, Some(rejoined)) => play(rejoined).or(first_cell),
            (verdict, None) => verdict,
        };
        let verdict = verdict.map_err(|error| unreadable(Reason::BadAnswer, error))?;
        Ok((puzzle, verdict))
    }
}

impl Marking {
    pub(crate) fn new(text: &str, assignment: Assignment) -> Self {
        let is_readable = |row: &Row| !row.answer.is_empty() && assignment.attempt(row).is_ok();
        let rows = rows(text, assignment.start.is_some(), is_readable);
        let (marks, solutions, keys) = Default::default();
        let (attempt, solver, key_maker) = (None, None, None);
        Self { assignment, rows, marks, attempt, solver, key_maker, solutions, keys }
    }

    pub(crate) fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The marks so far, in the order of the rows.
    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Works for about a millisecond at most, and says whether any rows are left.
    pub(crate) fn advance(&mut self) -> bool {
        let Some(row) = self.rows.get(self.marks.len()).cloned() else { return false };
        match self.attempt.take().map_or_else(|| self.assignment.attempt(&row), Ok) {
            Err(unreadable) => self.marks.push(*unreadable),
            Ok((puzzle, verdict)) => match self.mark(&row, &puzzle, &verdict) {
                Poll::Ready(mark) => self.marks.push(mark),
                Poll::Pending => self.attempt = Some((puzzle, verdict)),
            },
        }
        true
    }

    fn mark(&mut self, row: &Row, puzzle: &Puzzle, verdict: &Verdict) -> Poll<Mark> {
        let index = self.assignment.problems.iter().position(|board| board == puzzle.start());
        let needs_key = index.is_some() || !row.expanded.is_empty() || !row.generated.is_empty();
        if !self.advance_solver(puzzle) || needs_key && !self.advance_key(puzzle) {
            return Poll::Pending;
        }
        let mut mark = Mark::judge(&row.name, verdict, self.solutions[puzzle].as_ref());
        mark.problem = index.map(|index| index + 1);
        if let Some(key) = self.keys.get(puzzle) {
            let is_key_path = key.moves.as_ref() == Some(&verdict.played);
            mark.is_key_path = (index.is_some() && verdict.solves).then_some(is_key_path);
            mark.expanded = CountCheck::new(&row.expanded, key.expanded);
            mark.generated = CountCheck::new(&row.generated, key.generated);
        }
        Poll::Ready(mark)
    }

    /// Says whether the solver has finished with this puzzle.
    fn advance_solver(&mut self, puzzle: &Puzzle) -> bool {
        if self.solutions.contains_key(puzzle) {
            return true;
        }
        let mut best = None;
        let fresh = || Solver::new(puzzle).ok().map(|solver| (solver, solver_slices(puzzle)));
        if let Some((mut solver, slices_left)) = self.solver.take().or_else(fresh) {
            solver.advance();
            best = solver.best().filter(|best| best.is_optimal() || slices_left == 0).cloned();
            if best.is_none() {
                self.solver = Some((solver, slices_left.saturating_sub(1)));
                return false;
            }
        }
        self.solutions.insert(puzzle.clone(), best);
        true
    }

    /// Says whether the key is ready, or there can be none.
    fn advance_key(&mut self, puzzle: &Puzzle) -> bool {
        if self.keys.contains_key(puzzle) {
            return true;
        }
        let fresh = || KeyMaker::new(puzzle, self.assignment.search.as_ref()?).ok();
        let Some(mut key_maker) = self.key_maker.take().or_else(fresh) else { return true };
        match key_maker.advance() {
            Some(key) => drop(self.keys.insert(puzzle.clone(), key)),
            None => self.key_maker = Some(key_maker),
        }
        self.key_maker.is_none()
    }
}
