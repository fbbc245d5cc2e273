//! Marks a spreadsheet of answers, a row at a time.

use hashbrown::HashMap;

use super::{
    assignment::{Assignment, Unreadable, play},
    cell::lost_its_zero,
    checks::{CountCheck, OrderCheck},
    columns::{Columns, Role},
    key::{Key, make_key},
    mark::Mark,
    records::Record,
    sheet::{Sheet, Written},
};
use crate::{
    Error, Puzzle, Solution, Solver,
    job::pause,
    search::{Options, Search},
};

/// How many puzzles' solutions and keys are remembered. A whole class may have one board, but a
/// sheet of any length must be marked in bounded memory.
const MAX_REMEMBERED: usize = 2000;

/// Marks each row in order, and hands its mark to `deliver`, which may end the marking early.
/// The columns must be free of doubt.
pub(crate) async fn mark_rows<E>(
    sheet: &Sheet,
    columns: &Columns,
    assignment: &Assignment,
    mut deliver: impl FnMut(Mark) -> Result<(), E>,
) -> Result<(), E> {
    let (solutions, keys) = (Memo(HashMap::new()), Memo(HashMap::new()));
    let mut marker = Marker { sheet, columns, assignment, solutions, keys };
    for row in sheet.rows() {
        let mark = marker.mark(&row).await.unwrap_or_else(Mark::from);
        let boards = [Role::Board, Role::Goal].map(|role| columns.cell(&row, role));
        let zero_restored = boards.into_iter().flatten().any(lost_its_zero);
        deliver(Mark { name: columns.name(&row), zero_restored, ..mark })?;
        pause().await;
    }
    Ok(())
}

struct Marker<'a> {
    sheet: &'a Sheet,
    columns: &'a Columns,
    assignment: &'a Assignment,
    solutions: Memo<Option<Solution>>,
    keys: Memo<Result<Key, Error>>,
}

impl Marker<'_> {
    async fn mark(&mut self, row: &Record) -> Result<Mark, Unreadable> {
        let Self { sheet, columns, assignment, solutions, keys } = self;
        let cell = |role| columns.cell(row, role).unwrap_or_default();
        let puzzle = assignment.puzzle(cell(Role::Board), columns.cell(row, Role::Goal))?;
        let problem = assignment.problem(&puzzle)?;
        let list =
            |role| columns.of(role).first().map_or(Written::Whole(""), |&at| sheet.list(row, at));

        let (mut mark, path) = match play(&puzzle, &list(Role::Answer)) {
            Ok(verdict) => {
                let best = solutions.get(&puzzle, best_solution(&puzzle)).await.as_ref();
                (Mark::judge(&verdict, best), verdict.solves.then_some(verdict.played))
            }
            Err(unreadable) => (Mark::from(unreadable), None),
        };
        mark.problem = problem;

        // The rest of a student's work is checked even if their answer cannot be read.
        let work @ [_, expanded, generated] =
            [Role::Order, Role::Expanded, Role::Generated].map(cell);
        let needs_key = problem.is_some() || work != [""; 3];
        let Some(options) = assignment.search.as_ref().filter(|_| needs_key) else {
            return Ok(mark);
        };
        match keys.get(&puzzle, key_of(&puzzle, options)).await {
            Ok(key) => {
                mark.is_key_path = problem.and(path).map(|path| key.moves == Some(path));
                mark.order = OrderCheck::new(&list(Role::Order), key, puzzle.goal());
                mark.expanded = CountCheck::new(expanded, key.expanded);
                mark.generated = CountCheck::new(generated, key.generated);
            }
            Err(error) => mark.key_error = Some(error.clone()),
        }
        Ok(mark)
    }
}

impl From<Unreadable> for Mark {
    fn from(Unreadable(reason, error): Unreadable) -> Self {
        Self::new(reason, error)
    }
}

/// The solver's best in the time that a board is given, or `None` if the puzzle is unsolvable.
async fn best_solution(puzzle: &Puzzle) -> Option<Solution> {
    // A slice is about a millisecond. Up to 16 cells this is nearly always enough for a proof.
    // Above that, more time would seldom bring one.
    let mut slices_left: usize = if puzzle.goal().size().cells() <= 16 { 20_000 } else { 500 };
    let mut solver = Solver::new(puzzle).ok()?;
    loop {
        solver.advance();
        if let Some(best) = solver.best().filter(|best| best.is_optimal() || slices_left == 0) {
            return Some(best.clone());
        }
        slices_left = slices_left.saturating_sub(1);
        pause().await;
    }
}

/// The key, unless the search cannot run on this puzzle, as when its heuristic needs another goal.
async fn key_of(puzzle: &Puzzle, options: &Options) -> Result<Key, Error> {
    let search = Search::prepared(puzzle, options).await?;
    Ok(make_key(search, usize::MAX).await.expect("the search may expand any number of nodes"))
}

/// What has been worked out for recent puzzles.
struct Memo<T>(HashMap<Puzzle, T>);

impl<T> Memo<T> {
    /// `work` is only run for a puzzle that is not remembered.
    async fn get(&mut self, puzzle: &Puzzle, work: impl Future<Output = T>) -> &T {
        if !self.0.contains_key(puzzle) {
            if self.0.len() == MAX_REMEMBERED {
                self.0.clear();
            }
            self.0.insert(puzzle.clone(), work.await);
        }
        &self.0[puzzle]
    }
}
