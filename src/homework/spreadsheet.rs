//! Finds each student's name, board and answer in a spreadsheet, with or without a header.

use super::records::records;
use crate::{Board, Path};

/// In the order in which they are preferred when two read equally well.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '，'];

/// How many records are looked at to choose the delimiter, and to find the header.
const SAMPLE: usize = 20;

/// The words that head each column, the most telling first. A heading may say more: "Your answer".
const NAME: &[&str] = &["name", "姓名", "名字", "student", "学生", "学号"];
const BOARD: &[&str] = &["board", "start", "棋盘", "初始", "起始", "puzzle", "problem", "题"];
const ANSWER: &[&str] = &[
    "answer", "答案", "作答", "解答", "solution", "path", "路径", "解法", "moves", "移动", "步骤",
];
const EXPANDED: &[&str] = &["expanded", "扩展"];
const GENERATED: &[&str] = &["generated", "生成"];

/// One student's cells, as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub name: String,
    /// Absent if the sheet has no column of boards.
    pub board: Option<String>,
    pub answer: String,
    /// The answer with the cells that follow it, in case its own commas cut it up: `L,D,R,D`.
    pub rejoined_answer: Option<String>,
    pub expanded: String,
    pub generated: String,
}

/// Where each kind of cell is in a record.
#[derive(Clone, Copy)]
struct Columns {
    name: usize,
    board: Option<usize>,
    answer: usize,
    expanded: Option<usize>,
    generated: Option<usize>,
    /// How many columns the header has, or 0 if there is none.
    width: usize,
}

/// Whether a file is a workbook (`.xlsx`, `.xls`, `.et`) and not text, by its first bytes.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The rows by whichever delimiter makes the most of them `readable`. Counting delimiters would
/// not do, since a board or an answer may be full of commas or semicolons.
///
/// If `boards_are_optional`, the sheet may have only names and answers.
pub(super) fn rows(
    text: &str,
    boards_are_optional: bool,
    readable: impl Fn(&Row) -> bool,
) -> Vec<Row> {
    let text = text.trim_start_matches('\u{feff}');
    // Excel takes a first line such as `sep=;` to name the delimiter, and some programs write one.
    let text = match text.split_once('\n') {
        Some((first, rest)) if first.trim_start_matches('"').starts_with("sep=") => rest,
        _ => text,
    };
    let readings = DELIMITERS.into_iter().rev().map(|delimiter| {
        let records = records(text, delimiter);
        let divided = records.iter().take(SAMPLE).filter(|cells| cells.len() > 1).count();
        let rows = rows_of(&records, delimiter, boards_are_optional);
        ((rows.iter().take(SAMPLE).filter(|row| readable(row)).count(), divided), rows)
    });
    readings.max_by_key(|&(score, _)| score).map(|(_, rows)| rows).unwrap_or_default()
}

fn rows_of(records: &[Vec<String>], delimiter: char, boards_are_optional: bool) -> Vec<Row> {
    // A title may stand above the header, but a student's row may not.
    let above_data = || records.iter().take(SAMPLE).take_while(|cells| !has_data(cells));
    let header = above_data()
        .position(|cells| has_known_headings(cells))
        .or_else(|| above_data().position(|cells| is_three_words(cells)));
    let (header, body) = header.map_or((&[][..], records), |at| (&records[at], &records[at + 1..]));

    let has_board = |cells: &Vec<String>| cells.len() > 2 && cells[1].parse::<Board>().is_ok();
    let has_boards = !boards_are_optional
        || header.len() > 2 && heading(header, BOARD).is_some()
        || body.iter().take(SAMPLE).any(has_board);
    let columns = Columns::new(header, has_boards);
    // A header comes again where files have been joined.
    body.iter()
        .filter(|&cells| cells != header)
        .map(|cells| columns.row(cells, delimiter))
        .collect()
}

fn has_data(cells: &[String]) -> bool {
    let is_moves = |cell: &str| cell.parse::<Path>().is_ok_and(|path| path.len() > 1);
    cells.iter().skip(1).any(|cell| is_moves(cell) || cell.parse::<Board>().is_ok())
}

/// Two known headings make a header, and so does the answers' heading with nothing added to it.
fn has_known_headings(cells: &[String]) -> bool {
    let known = [NAME, BOARD, ANSWER, EXPANDED, GENERATED].map(|words| heading(cells, words));
    let mut columns = known.into_iter().flatten();
    columns.next().is_some_and(|first| columns.any(|other| other != first))
        || cells.iter().skip(1).any(|cell| ANSWER.contains(&cell.to_ascii_lowercase().as_str()))
}

/// A header in other words, or another language, has no digit where a student has a board.
fn is_three_words(cells: &[String]) -> bool {
    cells.len() > 2 && cells[..3].iter().all(|cell| !cell.is_empty() && !has_digit(cell))
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// The column that is headed by the earliest of these words.
fn heading(header: &[String], words: &[&str]) -> Option<usize> {
    let heads = |cell: &String, word| !has_digit(cell) && cell.to_ascii_lowercase().contains(word);
    words.iter().find_map(|&word| header.iter().position(|cell| heads(cell, word)))
}

impl Columns {
    /// What the header does not name takes the first columns left, as name, board and answer.
    fn new(header: &[String], has_boards: bool) -> Self {
        let [name, answer, expanded, generated] =
            [NAME, ANSWER, EXPANDED, GENERATED].map(|words| heading(header, words));
        // "Answer to the puzzle" heads the answers.
        let board = heading(header, BOARD).filter(|&column| Some(column) != answer);
        let named = [name, board, answer, expanded, generated];
        let is_unnamed = |&column: &usize| {
            !named.contains(&Some(column))
                && header.get(column).is_none_or(|cell| !cell.is_empty() || column == 0)
        };
        let mut unnamed = (0..).filter(is_unnamed);
        let mut or_next = |column: Option<usize>| column.or_else(|| unnamed.next()).unwrap_or(0);
        let name = or_next(name);
        let board = has_boards.then(|| or_next(board));
        let width = header.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        Self { name, board, answer: or_next(answer), expanded, generated, width }
    }

    fn row(&self, cells: &[String], delimiter: char) -> Row {
        let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();
        let rest = cells.get(self.answer..).unwrap_or_default();
        let overflows = self.answer + 1 >= self.width && rest.len() > 1;
        Row {
            name: cell(self.name),
            board: self.board.map(cell),
            answer: cell(self.answer),
            rejoined_answer: overflows.then(|| rest.join(&delimiter.to_string())),
            expanded: self.expanded.map(cell).unwrap_or_default(),
            generated: self.generated.map(cell).unwrap_or_default(),
        }
    }
}
