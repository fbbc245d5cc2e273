//! A sample of each column of a sheet, by which to tell what it holds.

use hashbrown::HashSet;

use super::{
    heading::{ANSWER, ASIDE, Heading, PATH, Words},
    records::Record,
    sheet::{MAX_COLUMNS, Sheet},
};
use crate::job::pause;

/// A column is judged by this many of its cells: the first that are not empty.
const SAMPLE: usize = 50;

/// How many rows are scanned between two pauses.
const ROWS_PER_SLICE: usize = 1000;

/// Enough rows to give each column its sample. The whole sheet is scanned, since a column such as
/// "Second try" may be empty for hundreds of rows.
pub(super) async fn sample(sheet: &Sheet) -> Vec<Record> {
    let (mut sample, mut filled) = (Vec::new(), [0; MAX_COLUMNS]);
    for (index, row) in sheet.rows().enumerate() {
        let mut is_needed = false;
        for (count, _) in filled.iter_mut().zip(row.cells()).filter(|(_, cell)| !cell.is_empty()) {
            *count += 1;
            is_needed |= *count <= SAMPLE;
        }
        if is_needed {
            sample.push(row);
        }
        if index % ROWS_PER_SLICE == 0 {
            pause().await;
        }
    }
    sample
}

/// One of a sheet's columns, with the cells that it is judged by.
pub(super) struct Column<'a> {
    pub index: usize,
    pub heading: Heading,
    /// The first rows in which it is not empty.
    pub rows: Vec<&'a Record>,
}

impl<'a> Column<'a> {
    /// Every column that has a heading or a cell.
    pub(super) fn all(sheet: &Sheet, sample: &'a [Record]) -> Vec<Self> {
        let width = sample.iter().map(Record::width).max().unwrap_or(0).min(MAX_COLUMNS);
        let column = |index| {
            let heading = sheet.headings().get(index).map(|cell: &String| Heading::new(cell));
            let rows = sample.iter().filter(|row| !row.cell(index).is_empty()).take(SAMPLE);
            Self { index, heading: heading.unwrap_or_default(), rows: rows.collect() }
        };
        (0..width.max(sheet.headings().len())).map(column).collect()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.cell(self.index))
    }

    /// Whether half of its cells or more pass a test. Some students always write something else.
    pub(super) fn holds(&self, test: impl Fn(&str) -> bool) -> bool {
        self.is_half(self.cells().filter(|cell| test(cell)).count())
    }

    pub(super) fn is_half(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.rows.len()
    }

    pub(super) fn distinct_cells(&self) -> usize {
        self.cells().collect::<HashSet<_>>().len()
    }

    /// Whether it is headed by one of these words, and not as in "Points - Answer" or "Start time".
    pub(super) fn is_headed(&self, words: Words) -> bool {
        self.heading.mentions(words) && !self.heading.mentions(ASIDE) && !self.heading.is_key()
    }

    pub(super) fn is_headed_as_answer(&self) -> bool {
        self.is_headed(ANSWER) || self.is_headed(PATH)
    }
}
