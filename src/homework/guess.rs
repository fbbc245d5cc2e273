//! Finds each role's column by what the columns hold.
//!
//! A mark from the wrong column looks as sure as a right one. So a heading chooses only among the
//! columns whose cells fit, and where two columns could be meant, the choice is left unsure.

use strum::VariantArray;

use super::{
    assignment::{Assignment, play},
    cell::{
        are_steps, digit_count, direction_count, is_name_in_moves, is_nearly_a_board, is_one_board,
        read_board, read_boards, resembles_board, small_number,
    },
    columns::{Choice, Columns, Role},
    heading::*,
    records::Record,
    sample::{Column, sample},
    sheet::{Sheet, Written},
};
use crate::{NamedGoal, Puzzle, coach::Verdict, job::pause};

/// How many columns are tried as the beginning of an answer that its commas have cut up. Each try
/// reads the rest of the row, so trying them all would take quadratic time.
const MAX_JOINED: usize = 12;

/// A choice for every role. Those in `chosen` are the teacher's, and the rest are found.
pub(crate) async fn find_columns(
    sheet: &Sheet,
    assignment: &Assignment,
    chosen: Vec<Choice>,
) -> Columns {
    let sample = sample(sheet).await;
    let columns = Column::all(sheet, &sample);
    let mut finder = Finder { sheet, assignment, found: Columns(chosen) };
    for &role in Role::VARIANTS {
        let found = &finder.found.0;
        if found.iter().any(|choice| choice.role == role) {
            continue;
        }
        let is_taken = |index| found.iter().any(|choice| choice.columns.contains(index));
        let free = Vec::from_iter(columns.iter().filter(|column| !is_taken(&column.index)));
        let (sure, candidates) = match finder.guess(role, &free) {
            Guess::Sure(columns) => (true, columns),
            Guess::Unsure(columns) => (false, columns),
        };
        let columns = candidates.iter().map(|column| column.index).collect();
        finder.found.0.push(Choice { role, columns, sure });
        pause().await;
    }
    finder.found
}

type Candidates<'a> = Vec<&'a Column<'a>>;

enum Guess<'a> {
    Sure(Candidates<'a>),
    Unsure(Candidates<'a>),
}

impl<'a> Guess<'a> {
    /// For a role that every sheet has.
    fn exactly_one(candidates: Candidates<'a>) -> Self {
        if candidates.len() == 1 { Self::Sure(candidates) } else { Self::Unsure(candidates) }
    }

    /// For a role that a sheet may lack.
    fn at_most_one(candidates: Candidates<'a>) -> Self {
        if candidates.len() <= 1 { Self::Sure(candidates) } else { Self::Unsure(candidates) }
    }
}

fn those<'a>(columns: &[&'a Column<'a>], test: impl Fn(&Column) -> bool) -> Candidates<'a> {
    columns.iter().copied().filter(|column| test(column)).collect()
}

/// The columns that pass the first test that any of them passes.
fn best<'a>(columns: &[&'a Column<'a>], tests: &[&dyn Fn(&Column) -> bool]) -> Candidates<'a> {
    let mut passes = tests.iter().map(|test| those(columns, test));
    passes.find(|passed| !passed.is_empty()).unwrap_or_default()
}

struct Finder<'a> {
    sheet: &'a Sheet,
    assignment: &'a Assignment,
    found: Columns,
}

impl Finder<'_> {
    fn guess<'a>(&self, role: Role, free: &[&'a Column<'a>]) -> Guess<'a> {
        match role {
            Role::Order => self.order(free),
            Role::Board => self.board(free),
            Role::Answer => self.answer(free),
            Role::Goal => self.goal(free),
            Role::Expanded => self.count(free, EXPANDED),
            Role::Generated => self.count(free, GENERATED),
            Role::Name => Guess::Sure(names(free)),
        }
    }

    /// Whether the sheet has a header. With none, its columns are expected in the manual's order:
    /// name, board and answer.
    fn has_header(&self) -> bool {
        !self.sheet.headings().is_empty()
    }

    /// Finds the order of expansion. The heading "Answer: order of expansion" names it, but "Order
    /// of moves" names a path.
    fn order<'a>(&self, free: &[&'a Column<'a>]) -> Guess<'a> {
        let is_headed = |it: &Column| {
            it.is_headed(EXPANDED) || it.is_headed(ORDER) && !it.is_headed_as_answer()
        };
        let has_boards = |cell: &str| {
            digit_count(cell) > 7 && read_boards(cell, None).take(3).any(|it| it.is_ok())
        };
        let is_wanted = self.assignment.search.is_some();
        Guess::at_most_one(those(free, |it| is_wanted && is_headed(it) && it.holds(has_boards)))
    }

    fn board<'a>(&self, free: &[&'a Column<'a>]) -> Guess<'a> {
        let Assignment { start, problems, .. } = self.assignment;
        let is_board = |cell: &str| read_board(cell).is_ok();
        let free = those(free, |column| !column.heading.is_about(GOAL, BOARD));
        let (expected, others): (Candidates, Candidates) = free.iter().partition(|column| {
            if self.has_header() { column.is_headed(BOARD) } else { column.index == 1 }
        });
        // The last test keeps a column whose boards are mostly damaged, so that those rows are refused.
        let found = best(
            &expected,
            &[
                &|column| column.holds(is_one_board),
                &|column| column.holds(is_board) && !column.is_headed_as_answer(),
                &|column| {
                    let is_problem = |cell: &str| small_number(cell).is_some();
                    !problems.is_empty() && column.holds(is_problem) && !column.is_headed(EXPANDED)
                },
                &|column| column.cells().any(is_one_board) && !self.holds_paths(column),
            ],
        );
        if !found.is_empty() {
            return Guess::exactly_one(found);
        }

        // An id such as 1023 would pass for a board of 2×2.
        let others = those(&others, |it| {
            !it.is_headed_as_answer() && it.holds(|cell| digit_count(cell) > 4)
        });
        let boards = those(&others, |it| self.holds_at_first_step(it, is_one_board));
        let damaged = those(&expected, |it| it.holds(is_nearly_a_board) && !self.holds_paths(it));
        let Some(start) = start else {
            let pairs = those(&others, |column| column.holds(is_board));
            let likeliest = [boards, pairs, damaged].into_iter().find(|found| !found.is_empty());
            return Guess::exactly_one(likeliest.unwrap_or_default());
        };
        // If the assignment gives everyone one start, a column of other boards need not hold
        // starts. They could be goals, or the boards where the paths end, so the teacher is asked.
        let is_start = |cell: &str| read_board(cell).is_ok_and(|reading| reading.start == *start);
        let mut doubtful = those(&boards, |column| !column.cells().all(is_start));
        doubtful.extend(those(&damaged, |_| self.has_header()));
        if doubtful.is_empty() { Guess::Sure(doubtful) } else { Guess::Unsure(doubtful) }
    }

    fn answer<'a>(&self, free: &[&'a Column<'a>]) -> Guess<'a> {
        let (keys, free): (Candidates, Candidates) =
            free.iter().partition(|column| column.heading.is_key());
        // A lone D may as well be a grade or a choice, so single moves need a heading's support.
        let holds_moves = |column: &Column| {
            (column.is_headed_as_answer() || !self.has_header())
                && self.holds_at_first_step(column, |cell| direction_count(cell) > 0)
        };
        let holding = best(&free, &[&|column| self.holds_paths(column), &holds_moves]);
        // A column of small numbers has lengths or scores, whatever its heading says.
        let wordy = those(&free, |column| !column.holds(|cell| small_number(cell).is_some()));
        match holding[..] {
            // A column of moves may be the teacher's, while the students' holds nothing readable.
            [only] if !only.is_headed(ANSWER) => {
                let rivals = those(&wordy, |column| column.is_headed(ANSWER));
                Guess::exactly_one([holding, rivals].concat())
            }
            [_, ..] => Guess::exactly_one(holding),
            [] if self.has_header() => match those(&wordy, |it| it.is_headed_as_answer()) {
                headed if !headed.is_empty() => Guess::exactly_one(headed),
                // A teacher may collect the order of expansion alone.
                none if keys.is_empty() && !self.found.of(Role::Order).is_empty() => {
                    Guess::Sure(none)
                }
                _ => Guess::Unsure(keys),
            },
            [] => Guess::exactly_one(those(&wordy, |column| column.index > 0)),
        }
    }

    /// Whether a column holds paths. One cell with three directions or more shows that, and so does
    /// half a column of cells with two. Any number would pass for tiles, so tiles and boards count
    /// only if half of the cells can be played on their rows' boards.
    fn holds_paths(&self, column: &Column) -> bool {
        let (heading, index) = (&column.heading, column.index);
        // A student may be called LULU.
        let has_names = heading.mentions(NAME) || heading.mentions(IDENTIFIER);
        if has_names && !column.is_headed_as_answer() {
            return false;
        }
        let rows = Vec::from_iter(
            self.first_steps(column).filter(|row| !is_name_in_moves(row.cell(index))),
        );
        let verdicts = rows.iter().filter_map(|row| self.attempt(row, index));
        let legal = verdicts.filter(|(_, verdict)| {
            verdict.illegal.is_none() && (verdict.played.len() >= 3 || verdict.solves)
        });
        let is_short_path = |cell: &str| direction_count(cell) > 1 && digit_count(cell) == 0;
        rows.iter().any(|row| direction_count(row.cell(index)) >= 3)
            || self.holds_at_first_step(column, is_short_path)
            || !heading.mentions(EXPANDED) && column.is_half(legal.count())
    }

    /// As [`Column::holds`], counting only the rows that [`Self::first_steps`] gives.
    fn holds_at_first_step(&self, column: &Column, test: impl Fn(&str) -> bool) -> bool {
        column.is_half(self.first_steps(column).filter(|row| test(row.cell(column.index))).count())
    }

    /// The rows in which this column's cell could begin an answer. In the others it continues an
    /// answer that commas have cut up, as the `D` of `L,D` does.
    fn first_steps<'a>(&self, column: &Column<'a>) -> impl Iterator<Item = &'a Record> {
        let index = column.index;
        let left = index.checked_sub(1).filter(|left| {
            index >= self.sheet.headings().len() && !self.found.of(Role::Board).contains(left)
        });
        let goes_on =
            move |row: &Record| left.is_some_and(|left| are_steps(row.cell(left), row.cell(index)));
        column.rows.iter().copied().filter(move |row| !goes_on(row))
    }

    /// A row's puzzle, and what its answer would do there if the answers were in this column.
    fn attempt(&self, row: &Record, answers: usize) -> Option<(Puzzle, Verdict)> {
        let board = self.found.cell(row, Role::Board).unwrap_or_default();
        let puzzle = self.assignment.puzzle(board, self.found.cell(row, Role::Goal)).ok()?;
        let written = match answers {
            ..MAX_JOINED => self.sheet.list(row, answers),
            _ => Written::Whole(row.cell(answers)),
        };
        let verdict = play(&puzzle, &written).ok()?;
        Some((puzzle, verdict))
    }

    fn goal<'a>(&self, free: &[&'a Column<'a>]) -> Guess<'a> {
        let is_goal = |cell: &str| {
            resembles_board(cell) || is_one_board(cell) || NamedGoal::from_name(cell).is_some()
        };
        let headed = those(free, |column| column.is_headed(GOAL) && column.holds(is_goal));
        if !headed.is_empty() {
            return Guess::at_most_one(headed);
        }
        // A column of the boards on which the answers end is a goal only if the whole class has the
        // same board there. Otherwise it could be what each student reached, so the teacher is
        // asked.
        match those(free, |column| self.ends_answers(column)) {
            ends if ends.iter().all(|it| it.rows.len() >= 3 && it.distinct_cells() == 1) => {
                Guess::at_most_one(ends)
            }
            ends => Guess::Unsure(ends),
        }
    }

    /// Whether some answer misses the goal in force, and ends on the board in this column.
    fn ends_answers(&self, column: &Column) -> bool {
        let Some(&answers) = self.found.of(Role::Answer).first() else { return false };
        let end_of = |row| {
            let (puzzle, verdict) = self.attempt(row, answers).filter(|(_, it)| !it.solves)?;
            puzzle.start().step(&verdict.played).ok().filter(|_| !verdict.played.is_empty())
        };
        self.first_steps(column).any(|row| {
            read_board(row.cell(column.index)).is_ok_and(|it| Some(it.start) == end_of(row))
        })
    }

    /// Counts are wanted only where there is a search to check them against.
    fn count<'a>(&self, free: &[&'a Column<'a>], words: Words) -> Guess<'a> {
        // A cell with more digits has a board, as the order of expansion does.
        let is_count = |cell: &str| (1..=7).contains(&digit_count(cell));
        let is_wanted = self.assignment.search.is_some();
        Guess::at_most_one(those(free, |it| is_wanted && it.is_headed(words) && it.holds(is_count)))
    }
}

/// Every column that is headed as a name, or else the first that best tells the students apart.
fn names<'a>(free: &[&'a Column<'a>]) -> Candidates<'a> {
    let free = those(free, |column| !column.rows.is_empty() && !column.heading.is_key());
    let named = those(&free, |it| it.is_headed(NAME) && !it.heading.is_about(NOT_A_PERSON, NAME));
    if !named.is_empty() {
        return named;
    }
    let is_words = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains([':', '@']);
    let is_varied = |column: &Column| column.is_half(column.distinct_cells());
    let is_other =
        |column: &Column| [ASIDE, NOT_A_PERSON].iter().any(|&it| column.heading.mentions(it));
    let mut found = best(
        &free,
        &[
            &|column| column.is_headed(STUDENT) && column.holds(is_words),
            &|column| column.holds(is_words) && is_varied(column) && !is_other(column),
            &|column| column.is_headed(STUDENT),
            &|column| column.is_headed(IDENTIFIER),
            &|column| !is_other(column),
        ],
    );
    found.truncate(1);
    found
}
