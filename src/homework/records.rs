//! Cuts the text of a spreadsheet into records of cells, one record at a time.

use std::{
    io::{Cursor, SeekFrom},
    str::Split,
};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// What form services write in the cell of a question that was not answered.
const NOT_ANSWERED: [&str; 3] = ["-", "(空)", "(跳过)"];

/// One row of a spreadsheet. Its cells come without the spaces around them.
#[derive(Debug)]
pub(super) struct Record(StringRecord);

impl Record {
    /// A cell past the end of the record is empty.
    pub(super) fn cell(&self, column: usize) -> &str {
        // Where two files have been joined, the second one's byte-order mark is in a cell.
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
        let cell = self.0.get(column).unwrap_or_default().trim_matches(is_padding);
        if NOT_ANSWERED.contains(&cell) { "" } else { cell }
    }

    /// The cells up to the last one that is not empty.
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// How many cells there are, up to the last one that is not empty.
    pub(super) fn width(&self) -> usize {
        (0..self.0.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }
}

/// The records of CSV text. Empty records are left out, and so are the fences that a chat or a
/// forum puts around pasted text.
pub(super) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let mut builder = ReaderBuilder::new();
    // The buffer is small because it is filled again after each stray quote.
    builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(256);
    let reader = builder.from_reader(Cursor::new(text));
    Records { text, delimiter: delimiter.into(), reader, loose_lines: "".split(LINE_ENDS) }
        .filter(|record| record.width() > 0 && !record.cell(0).starts_with("```"))
}

/// A CSV reader that recovers from a quote that nobody closed. Such a quote would make one record
/// of the rows after it, so the lines of that record are instead taken as a record each.
struct Records<'a> {
    text: &'a str,
    delimiter: char,
    reader: Reader<Cursor<&'a str>>,
    /// The lines that a stray quote has run together, and that are still to be handed out.
    loose_lines: Split<'a, [char; 2]>,
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        if let Some(line) = self.loose_lines.next() {
            let cells = line.split(self.delimiter).map(|cell| cell.trim().trim_matches('"'));
            return Some(Record(cells.collect()));
        }
        let begin = self.reader.position().byte() as usize;
        let mut cells = StringRecord::new();
        if !self.reader.read_record(&mut cells).ok()? {
            return None;
        }
        let end = self.reader.position().byte() as usize;
        let written = self.text[begin..end].trim_end_matches(LINE_ENDS);
        let is_unclosed = written.matches('"').count() % 2 == 1;
        match written.trim_start_matches(LINE_ENDS).rsplit_once(LINE_ENDS) {
            Some((lines, last_line)) if is_unclosed || self.has_stray_quote(written) => {
                // The last line may be sound, with the quote that seemed to close the stray one.
                // It alone is read again, which keeps the time linear.
                self.loose_lines = lines.split(LINE_ENDS);
                self.go_back_to(begin + written.len() - last_line.len())?;
            }
            None if is_unclosed => self.loose_lines = written.split(LINE_ENDS),
            _ => return Some(Record(cells)),
        }
        self.next()
    }
}

impl Records<'_> {
    /// In a sound record, each closing quote ends its cell or is doubled.
    fn has_stray_quote(&self, record: &str) -> bool {
        let after_closing_quotes = record.split('"').skip(2).step_by(2);
        after_closing_quotes
            .map(|text| text.trim_start_matches(' '))
            .any(|text| !text.is_empty() && !text.starts_with(self.delimiter))
    }

    fn go_back_to(&mut self, byte: usize) -> Option<()> {
        let mut position = Position::new();
        position.set_byte(byte as u64);
        self.reader.seek_raw(SeekFrom::Start(byte as u64), position).ok()
    }
}
