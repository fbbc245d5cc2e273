//! Marks a spreadsheet of answers, a row at a time.

use hashbrown::HashMap;

use super::{
    key::{Key, KeyMaker},
    mark::{CountCheck, Mark, Reason},
    spreadsheet::{Row, rows},
};
use crate::{
    Board, Error, NamedGoal, Puzzle, Reading, Solution, Solver,
    coach::{Notation, Verdict, check_answer},
    parse_goal,
    read::{Answer, parse_text},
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
#[derive(Default)]
pub(crate) struct Marking {
    assignment: Assignment,
    rows: Vec<Row>,
    marks: Vec<Mark>,
    /// The row in hand, once it has been read.
    attempt: Option<Attempt>,
    /// The solver at work on that row's board, and how many slices of work it has left.
    solver: Option<(Solver, usize)>,
    key_maker: Option<KeyMaker>,
    /// Solutions and keys are kept, since a whole class may have one board.
    solutions: HashMap<Puzzle, Option<Solution>>,
    keys: HashMap<Puzzle, Key>,
}

/// A row's puzzle, and what its answer does there or why the answer cannot be read.
struct Attempt {
    puzzle: Puzzle,
    verdict: Result<Verdict, Error>,
}

/// Why a row has no puzzle.
enum NoPuzzle {
    UnknownProblem,
    BadBoard(Error),
}

/// A spreadsheet takes `012345678` for a number and drops its zero, which this puts back.
fn read_board(cell: &str) -> Result<Reading, Error> {
    let lost_its_zero = cell.len() == 8 && cell.bytes().all(|digit| matches!(digit, b'1'..=b'8'));
    if lost_its_zero { parse_text(&format!("0{cell}"), None) } else { parse_text(cell, None) }
}

/// Reads `7`, `#7`, `Problem 7` or `第 7 题`. Four digits or more are a board.
fn problem_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok().filter(|_| digits.len() < 4)
}

impl Assignment {
    fn puzzle(&self, row: &Row) -> Result<Puzzle, NoPuzzle> {
        let cell = row.board.as_deref().unwrap_or_default();
        let number = problem_number(cell).filter(|_| !self.problems.is_empty());
        let puzzle = match (number, &self.start) {
            (Some(number), _) => {
                let start = number.checked_sub(1).and_then(|index| self.problems.get(index));
                self.with_goal(start.ok_or(NoPuzzle::UnknownProblem)?.clone(), None)
            }
            (None, Some(start)) if row.board.is_none() => self.with_goal(start.clone(), None),
            _ => read_board(cell).and_then(|reading| self.with_goal(reading.start, reading.goal)),
        };
        puzzle.map_err(NoPuzzle::BadBoard)
    }

    fn with_goal(&self, start: Board, written_goal: Option<Board>) -> Result<Puzzle, Error> {
        let goal = match (&self.goal, written_goal) {
            (Some(text), _) => parse_goal(text, start.size())?,
            (None, Some(goal)) => goal,
            (None, None) => NamedGoal::Standard.board(start.size()),
        };
        Puzzle::new(start, goal)
    }

    fn attempt(&self, row: &Row) -> Result<Attempt, NoPuzzle> {
        let puzzle = self.puzzle(row)?;
        let play = |text: &str| {
            let answer = Answer::read(text, puzzle.start())?;
            Ok(check_answer(&puzzle, &answer, Notation::Blank))
        };
        let verdict = match (play(&row.answer), &row.rejoined_answer) {
            (Ok(verdict), _) if verdict.solves => Ok(verdict),
            (first_cell, Some(rejoined)) => play(rejoined).or(first_cell),
            (verdict, None) => verdict,
        };
        Ok(Attempt { puzzle, verdict })
    }
}

impl Marking {
    pub(crate) fn new(text: &str, assignment: Assignment) -> Self {
        let is_readable = |row: &Row| {
            !row.answer.is_empty()
                && assignment.attempt(row).is_ok_and(|attempt| attempt.verdict.is_ok())
        };
        let rows = rows(text, assignment.start.is_some(), is_readable);
        Self { assignment, rows, ..Self::default() }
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
        let mark = match self.attempt.take().map_or_else(|| self.assignment.attempt(&row), Ok) {
            Err(NoPuzzle::UnknownProblem) => {
                let last = self.assignment.problems.len();
                Mark::new(&row.name, Reason::UnknownProblem { last }, None)
            }
            Err(NoPuzzle::BadBoard(error)) => Mark::new(&row.name, Reason::BadBoard, Some(error)),
            Ok(attempt) if self.prepare(&row, &attempt) => self.mark(&row, attempt),
            Ok(attempt) => {
                self.attempt = Some(attempt);
                return true;
            }
        };
        self.marks.push(mark);
        true
    }

    /// The puzzle's number in the set, from 1.
    fn problem(&self, puzzle: &Puzzle) -> Option<usize> {
        let index = self.assignment.problems.iter().position(|board| board == puzzle.start());
        index.map(|index| index + 1)
    }

    /// Works on the solution and the key that a row is compared with, and says if they are ready.
    fn prepare(&mut self, row: &Row, Attempt { puzzle, verdict }: &Attempt) -> bool {
        let has_counts = !row.expanded.is_empty() || !row.generated.is_empty();
        let needs_key = has_counts || self.problem(puzzle).is_some();
        (verdict.is_err() || self.advance_solver(puzzle))
            && (!needs_key || self.advance_key(puzzle))
    }

    /// A student's counts are checked even if their answer cannot be read.
    fn mark(&self, row: &Row, Attempt { puzzle, verdict }: Attempt) -> Mark {
        let mut mark = match &verdict {
            Ok(verdict) => Mark::judge(&row.name, verdict, self.solutions[&puzzle].as_ref()),
            Err(error) => Mark::new(&row.name, Reason::BadAnswer, Some(error.clone())),
        };
        mark.problem = self.problem(&puzzle);
        if let Some(key) = self.keys.get(&puzzle) {
            let solved = verdict.ok().filter(|verdict| verdict.solves && mark.problem.is_some());
            mark.is_key_path = solved.map(|verdict| key.moves == Some(verdict.played));
            mark.expanded = CountCheck::new(&row.expanded, key.expanded);
            mark.generated = CountCheck::new(&row.generated, key.generated);
        }
        mark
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
