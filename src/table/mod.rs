//! A table of typed cells, and how it is written as Markdown, CSV or LaTeX.

mod cell;
mod latex;

use std::iter;

use tsify::Tsify;

pub(crate) use self::cell::Cell;

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Markdown,
    Csv,
    Latex,
}

/// A row of headings, and rows that have a cell under each.
#[derive(Tsify)]
pub(crate) struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new(headings: Vec<String>, rows: Vec<Vec<Cell>>) -> Self {
        Self { headings, rows }
    }

    /// The table as text, ending in a line break.
    pub(crate) fn write(&self, format: Format) -> String {
        match format {
            Format::Markdown => self.markdown(),
            Format::Csv => self.csv(),
            Format::Latex => latex::tabular(self.lines(latex::cell), &self.alignments("l", "r")),
        }
    }

    /// The headings and then each row, with every cell turned into text by `write`.
    fn lines(&self, write: fn(&Cell) -> String) -> impl Iterator<Item = Vec<String>> {
        let headings = self.headings.iter().map(|heading| write(&heading.as_str().into()));
        let rows = self.rows.iter().map(move |row| row.iter().map(write).collect());
        iter::once(headings.collect()).chain(rows)
    }

    /// For each column, `right` if it holds a number, and `left` otherwise.
    fn alignments<'a>(&self, left: &'a str, right: &'a str) -> Vec<&'a str> {
        let holds_number = |column: usize| {
            self.rows.iter().any(|row| row.get(column).and_then(Cell::number).is_some())
        };
        let columns = 0..self.headings.len();
        columns.map(|column| if holds_number(column) { right } else { left }).collect()
    }

    fn markdown(&self) -> String {
        let mut lines: Vec<_> = self.lines(markdown_cell).map(|cells| cells.join(" | ")).collect();
        lines.insert(1, self.alignments("---", "---:").join(" | "));
        lines.iter().map(|line| format!("| {line} |\n")).collect()
    }

    fn csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for line in self.lines(csv_cell) {
            writer.write_record(line).expect("a Vec takes any bytes");
        }
        let bytes = writer.into_inner().expect("a Vec takes any bytes");
        String::from_utf8(bytes).expect("the cells are text")
    }
}

fn markdown_cell(cell: &Cell) -> String {
    let text = cell.to_string();
    let mut escaped = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        // A star before a space cannot begin emphasis, so `A* (w = 2)` needs no backslash.
        let is_emphasis = letter == '*' && letters.peek().is_some_and(|&next| next != ' ');
        if is_emphasis || r"\|_`<[&~$".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// A cell as the text of a CSV field, before any quoting.
pub(crate) fn csv_cell(cell: &Cell) -> String {
    match cell {
        // A spreadsheet would run this text as a formula, unless an apostrophe comes first.
        Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        // A spreadsheet would take `012345678` for a number, and drop its zero.
        Cell::Board(board) => board.to_string(),
        _ => cell.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line that a cell becomes, as the only row of a table.
    fn line(format: Format, cell: impl Into<Cell>) -> String {
        let written = Table::new(vec!["Heading".into()], vec![vec![cell.into()]]).write(format);
        written.lines().nth_back(if format == Format::Latex { 2 } else { 0 }).unwrap().into()
    }

    #[test]
    fn text_cannot_break_out_of_its_cell() {
        assert_eq!(line(Format::Markdown, "a|b *c* <i> A*"), r"| a\|b \*c* \<i> A* |");
        assert_eq!(line(Format::Markdown, "two\nlines"), "| two lines |");
        assert_eq!(line(Format::Csv, "a,\"b\" c"), r#""a,""b"" c""#);
        assert_eq!(
            line(Format::Latex, "[5%] a_b & \\c ^\n节点"),
            r"{}[5\%] a\_b \& \textbackslash{}c \^{} 节点 \\"
        );
    }

    #[test]
    fn a_spreadsheet_cannot_take_text_for_a_formula() {
        assert_eq!(line(Format::Csv, "=1+1"), "'=1+1");
        assert_eq!(line(Format::Csv, "\t@SUM(A1)"), "'\t@SUM(A1)");
        assert_eq!(line(Format::Csv, Cell::Number(-1.5)), "-1.5");
    }

    #[test]
    fn a_spreadsheet_cannot_take_a_board_for_a_number() {
        let board = |text: &str| Cell::Board(text.parse().unwrap());
        assert_eq!(line(Format::Csv, board("012345678")), "0 1 2/3 4 5/6 7 8");
        assert_eq!(line(Format::Markdown, board("012345678")), "| 012345678 |");
        assert_eq!(line(Format::Markdown, board("0 1 2 3/4 5 6 7")), "| 0 1 2 3/4 5 6 7 |");
    }

    #[test]
    fn text_that_looks_like_a_board_or_a_path_stays_text() {
        assert_eq!(line(Format::Markdown, "0 1 2/3 4 5/6 7 8"), "| 0 1 2/3 4 5/6 7 8 |");
        assert_eq!(line(Format::Latex, "LULU"), r"LULU \\");
    }

    #[test]
    fn columns_of_numbers_are_flush_right() {
        let rows = vec![vec!["1".into(), Cell::Empty], vec!["b".into(), Cell::Decimal(7.0, 1)]];
        let table = Table::new(vec!["Name".into(), "Moves".into()], rows);
        let markdown = "| Name | Moves |\n| --- | ---: |\n| 1 |  |\n| b | 7.0 |\n";
        assert_eq!(table.write(Format::Markdown), markdown);
        assert!(table.write(Format::Latex).contains("\\begin{tabular}{lr}\n"));
    }

    #[test]
    fn latex_folds_a_long_path_and_cuts_one_that_no_page_could_hold() {
        let path = |length| line(Format::Latex, Cell::Moves("U".repeat(length)));
        assert_eq!(path(16), r"\texttt{UUUUUUUUUUUUUUUU} \\");
        assert_eq!(path(17), r"\texttt{\vtop{\hbox{\strut UUUUUUUUUUUUUUUU}\hbox{\strut U}}} \\");
        assert_eq!(path(9999).matches('U').count(), 128);
        assert!(path(129).ends_with(r"U\dots}}} \\"));
    }
}
