//! A spreadsheet's text as a header and rows, whatever saved it.

use super::{
    cell::{direction_count, read_board, resembles_board},
    heading,
    records::{Record, records},
};
use crate::error::excerpt;

/// In the order in which they are preferred when two read equally well. The last is the comma of
/// a Chinese keyboard.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '，'];

/// How many records are looked at to choose the delimiter, and to find the header.
const FIRST_RECORDS: usize = 30;

/// How much of the text each delimiter is tried on.
const FIRST_CHARS: usize = 100_000;

/// How many of a record's cells are looked at for a heading, a board or an answer.
pub(super) const MAX_COLUMNS: usize = 1000;

/// Whether a file is a workbook (`.xlsx`, `.xls`, `.et`) and not text, by its first bytes.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// A sheet keeps only its text, and cuts the rows from it each time that they are asked for.
pub(crate) struct Sheet {
    text: String,
    delimiter: u8,
    /// It is empty if the sheet has no header.
    header: Vec<String>,
    /// How many records stand above the header, as a title does.
    titles: usize,
}

/// A list's cell, and what follows it in a row that is longer than the header.
pub(super) enum Written<'a> {
    Whole(&'a str),
    /// The cell, and the cell joined to those after it, in case its commas cut it up: `L,D,R,D`.
    Overflowing(&'a str, String),
    /// The cell, when other headed columns follow it. If its commas cut it up, nothing shows where
    /// it ends.
    Crowded(&'a str),
}

impl Sheet {
    /// `known_headings` are those that the user has named, which may be in any language.
    pub(crate) fn new(text: &str, known_headings: &[&str]) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        // Excel takes a first line such as `sep=;` to name the delimiter, and some programs write one.
        let text = match text.split_once(['\r', '\n']) {
            Some((first, rest)) if first.trim_start_matches('"').starts_with("sep=") => rest,
            _ => text,
        };
        let beginning = String::from_iter(text.chars().take(FIRST_CHARS));
        let fit = |&delimiter: &char| {
            let first = Self::divided_by(delimiter, &beginning).first_records();
            // A delimiter that divides both a header and the row under it is very likely right.
            let divides_header = find_header(&first, known_headings)
                .is_some_and(|at| first[at..].iter().take(2).all(|record| record.width() > 1));
            (divides_header, data_found(&first), even_rows(&first))
        };
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(fit).unwrap_or(',');

        let sheet = Self::divided_by(delimiter, text);
        let first = sheet.first_records();
        let Some(titles) = find_header(&first, known_headings) else { return sheet };
        Self { header: looked_at(&first[titles]).map(String::from).collect(), titles, ..sheet }
    }

    fn first_records(&self) -> Vec<Record> {
        records(&self.text, self.delimiter).take(FIRST_RECORDS).collect()
    }

    /// The sheet as this delimiter divides it. The text is adjusted for the csv crate, which takes
    /// only a delimiter of one byte, and sees a quote only straight after a delimiter.
    fn divided_by(delimiter: char, text: &str) -> Self {
        let byte = u8::try_from(delimiter).unwrap_or(b',');
        let plain = char::from(byte).to_string();
        let text = text.replace(delimiter, &plain);
        let text = text.replace(&format!("{plain} \""), &format!("{plain}\""));
        Self { text, delimiter: byte, header: Vec::new(), titles: 0 }
    }

    /// The cells of the header, of which there are none if the sheet has no header.
    pub(crate) fn headings(&self) -> &[String] {
        &self.header
    }

    pub(crate) fn titles(&self) -> usize {
        self.titles
    }

    #[cfg(feature = "js-tools")]
    pub(crate) fn row_count(&self) -> usize {
        self.rows().count()
    }

    /// How many columns have a heading or a cell.
    pub(crate) fn width(&self) -> usize {
        self.rows().map(|row| row.width()).fold(self.header.len(), usize::max).min(MAX_COLUMNS)
    }

    /// The beginnings of the cells of the first rows, to show what the columns hold.
    pub(crate) fn preview(&self, rows: usize) -> Vec<Vec<String>> {
        self.rows().take(rows).map(|row| looked_at(&row).map(excerpt).collect()).collect()
    }

    /// The students' rows. The header is left out each time that it comes, as in joined files.
    pub(super) fn rows(&self) -> impl Iterator<Item = Record> {
        let rows = records(&self.text, self.delimiter).skip(self.titles);
        rows.filter(|row| !looked_at(row).eq(&self.header))
    }

    /// A cell that holds a list, such as moves or boards, which may have commas of its own.
    pub(super) fn list<'a>(&self, row: &'a Record, column: usize) -> Written<'a> {
        let (cell, headed) = (row.cell(column), self.header.len());
        if cell.is_empty() || row.width() <= headed.max(column + 1) {
            Written::Whole(cell)
        } else if column + 1 < headed {
            Written::Crowded(cell)
        } else {
            let pieces = row.cells().skip(column).flat_map(|piece| [",", piece]).skip(1);
            Written::Overflowing(cell, pieces.collect())
        }
    }
}

/// The header is the record with the most known headings, among those above the first that is
/// plainly a student's. A record with too few is a student's too, so that no row is ever lost.
fn find_header(first: &[Record], known_headings: &[&str]) -> Option<usize> {
    let weight = |index: usize| -> usize {
        let beneath = |column| first.get(index + 1).map_or("", |record| record.cell(column));
        let weights = looked_at(&first[index]).enumerate().map(|(column, cell)| {
            let is_known = known_headings.iter().any(|known| same_heading(known, cell));
            if is_known { 2 } else { heading::weight(cell, beneath(column)) }
        });
        weights.sum()
    };
    let above_students = first.iter().take_while(|record| !is_student_row(record)).count();
    (0..above_students).max_by_key(|&index| weight(index)).filter(|&index| weight(index) >= 2)
}

/// Whether a heading that the user has typed is this cell's.
pub(crate) fn same_heading(typed: &str, cell: &str) -> bool {
    typed.trim().to_lowercase() == cell.to_lowercase()
}

/// Whether a record is plainly a student's: it has moves, or a board among two other cells or more.
/// `Goal,123804765` is only a title.
fn is_student_row(record: &Record) -> bool {
    looked_at(record).any(|cell| direction_count(cell) > 1)
        || record.width() > 2 && looked_at(record).any(|cell| tile_count(cell) > 4)
}

/// How many moves and tiles are in each record's longest path and largest board. The wrong
/// delimiter finds fewer, since it cuts them up or leaves them joined to other cells. Counting
/// delimiters would not do, since a board or an answer may be full of commas or semicolons.
fn data_found(first: &[Record]) -> usize {
    let most = |record, count: fn(&str) -> usize| looked_at(record).map(count).max().unwrap_or(0);
    let divided = first.iter().filter(|record| record.width() > 1);
    divided.map(|record| most(record, direction_count) + most(record, tile_count)).sum()
}

/// How many records are divided into as many cells as the next one, and how many are divided at all.
fn even_rows(first: &[Record]) -> (usize, usize) {
    let widths = Vec::from_iter(first.iter().map(Record::width).filter(|&width| width > 1));
    (widths.windows(2).filter(|pair| pair[0] == pair[1]).count(), widths.len())
}

/// The size of the board that a cell holds with no words around it, or 0.
fn tile_count(cell: &str) -> usize {
    let reading = resembles_board(cell).then(|| read_board(cell).ok()).flatten();
    reading.map_or(0, |reading| reading.start.size().cells())
}

fn looked_at(record: &Record) -> impl Iterator<Item = &str> {
    record.cells().take(MAX_COLUMNS)
}
