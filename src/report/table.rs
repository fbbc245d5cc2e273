//! A table as Markdown, CSV or LaTeX.

use std::fmt::{self, Write};

use crate::{Board, Path, Size};

/// A way to write a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A pipe table, as GitHub and most editors read it.
    #[default]
    Markdown,
    /// Comma-separated values for a spreadsheet.
    Csv,
    /// A `tabular` that needs no package, and fits the line where `graphicx` is loaded.
    Latex,
}

/// Headings, and rows that have a cell under each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) columns: usize,
    /// Row by row, with the headings first.
    pub(crate) cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Any words, which are escaped.
    Text(String),
    /// A number as it is to be printed. Its column is set flush right.
    Number(String),
    /// A board, written so that it reads back and no spreadsheet takes it for a number.
    Board(Board),
    /// A path, which LaTeX folds into lines.
    Moves(Path),
}

/// LaTeX cannot break a table across pages, so it gets at most this much of a path.
const LATEX_MOVES_PER_LINE: usize = 16;
const LATEX_MAX_MOVES: usize = 128;

const LATEX_OPENING: &str = r"% Load graphicx to scale this table to the line, and ctex for any Chinese.
{\providecommand{\resizebox}[3]{#3}\setlength{\tabcolsep}{4pt}%
\noindent\resizebox{\linewidth}{!}{%
\begin{tabular}{";

impl Table {
    /// The table as text, ending in a line break.
    pub fn write(&self, format: Format) -> String {
        Written(self, format).to_string()
    }

    fn write_alignments(&self, f: &mut fmt::Formatter<'_>, left: &str, right: &str) -> fmt::Result {
        for column in 0..self.columns {
            let mut cells = self.cells.chunks(self.columns).map(|row| &row[column]);
            let has_numbers = cells.any(|cell| matches!(cell, Cell::Number(_)));
            f.write_str(if has_numbers { right } else { left })?;
        }
        Ok(())
    }
}

struct Written<'a>(&'a Table, Format);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(table, format) = self;
        let (open, between, close, ending) = match format {
            Format::Markdown => ("| ", " | ", " |\n", ""),
            Format::Csv => ("", ",", "\n", ""),
            Format::Latex => ("", " & ", " \\\\\n", "\\hline\n\\end{tabular}}}\n"),
        };
        if format == Format::Latex {
            f.write_str(LATEX_OPENING)?;
            table.write_alignments(f, "l", "r")?;
            f.write_str("}\n\\hline\n")?;
        }
        for (index, row) in table.cells.chunks(table.columns).enumerate() {
            for (column, cell) in row.iter().enumerate() {
                f.write_str(if column == 0 { open } else { between })?;
                format.write_cell(f, cell)?;
            }
            f.write_str(close)?;
            match (index, format) {
                (0, Format::Markdown) => {
                    table.write_alignments(f, "| --- ", "| ---: ")?;
                    f.write_str("|\n")?;
                }
                (0, Format::Latex) => f.write_str("\\hline\n")?,
                _ => {}
            }
        }
        f.write_str(ending)
    }
}

impl Format {
    fn write_cell(self, f: &mut fmt::Formatter<'_>, cell: &Cell) -> fmt::Result {
        match cell {
            Cell::Text(text) | Cell::Number(text) => self.write_escaped(f, text),
            Cell::Moves(path) if self == Self::Latex => write_latex_moves(f, path),
            Cell::Moves(path) => fmt::Display::fmt(path, f),
            // Reports write a 3×3 board as nine digits, but a spreadsheet would drop a leading zero.
            Cell::Board(board) if self != Self::Csv && board.size() == Size::default() => {
                board.tiles().iter().try_for_each(|&tile| f.write_char(char::from(b'0' + tile)))
            }
            Cell::Board(board) => fmt::Display::fmt(board, f),
        }
    }

    fn write_escaped(self, f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
        let needs_quotes = text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"'));
        let quote = if self == Self::Csv && needs_quotes { "\"" } else { "" };
        f.write_str(quote)?;
        f.write_str(match (self, text.bytes().next()) {
            // A spreadsheet would run the text as a formula.
            (Self::Csv, Some(b'=' | b'+' | b'-' | b'@')) => "'",
            // The `\\` that ends the row before would take these as its own.
            (Self::Latex, Some(b'[' | b'*')) => "{}",
            _ => "",
        })?;
        let mut letters = text.chars();
        while let Some(letter) = letters.next() {
            if self.needs_backslash(letter, letters.as_str().bytes().next()) {
                f.write_str("\\")?;
            }
            match self.replacement(letter) {
                Some(replacement) => f.write_str(replacement)?,
                None => f.write_char(letter)?,
            }
        }
        f.write_str(quote)
    }

    fn needs_backslash(self, letter: char, next: Option<u8>) -> bool {
        match (self, letter) {
            // Before a space a star cannot begin emphasis, so `A*` stays as it is.
            (Self::Markdown, '*') => next.is_some_and(|next| next != b' '),
            (Self::Markdown, '\\' | '|' | '_' | '`' | '<' | '[' | '&' | '~' | '$') => true,
            (Self::Latex, '&' | '%' | '$' | '#' | '_' | '{' | '}') => true,
            _ => false,
        }
    }

    fn replacement(self, letter: char) -> Option<&'static str> {
        Some(match (self, letter) {
            (_, '\n' | '\r' | '\t') => " ",
            (Self::Csv, '"') => "\"\"",
            (Self::Latex, '\\') => "\\textbackslash{}",
            (Self::Latex, '~') => "\\~{}",
            (Self::Latex, '^') => "\\^{}",
            (Self::Latex, '<') => "$<$",
            (Self::Latex, '>') => "$>$",
            (Self::Latex, '|') => "$|$",
            _ => return None,
        })
    }
}

fn write_latex_moves(f: &mut fmt::Formatter<'_>, path: &Path) -> fmt::Result {
    let folds = path.len() > LATEX_MOVES_PER_LINE;
    f.write_str(if folds { r"\texttt{\vtop{\hbox{\strut " } else { r"\texttt{" })?;
    for (index, step) in path.iter().enumerate() {
        if index == LATEX_MAX_MOVES {
            f.write_str(r"\dots")?;
            break;
        }
        if index > 0 && index % LATEX_MOVES_PER_LINE == 0 {
            f.write_str(r"}\hbox{\strut ")?;
        }
        f.write_char(step.letter())?;
    }
    f.write_str(if folds { "}}}" } else { "}" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, NamedGoal};

    fn text(words: &str) -> Cell {
        Cell::Text(words.into())
    }

    /// The line that a cell becomes, as the only row of a table.
    fn line(format: Format, cell: Cell) -> String {
        let written = Table { columns: 1, cells: vec![text("Heading"), cell] }.write(format);
        written.lines().nth_back(if format == Format::Latex { 2 } else { 0 }).unwrap().into()
    }

    #[test]
    fn text_cannot_break_out_of_its_cell() {
        assert_eq!(line(Format::Markdown, text("a|b\n*c* <i> A*")), r"| a\|b \*c* \<i> A* |");
        assert_eq!(line(Format::Csv, text("a,\"b\"\nc")), r#""a,""b"" c""#);
        assert_eq!(line(Format::Csv, text("=1+1")), "'=1+1");
        assert_eq!(
            line(Format::Latex, text(r"[5%] a_b & \c ^ 节点")),
            r"{}[5\%] a\_b \& \textbackslash{}c \^{} 节点 \\"
        );
    }

    #[test]
    fn a_spreadsheet_cannot_take_a_board_for_a_number() {
        let board = Cell::Board(NamedGoal::BlankFirst.board(Size::default()));
        assert_eq!(line(Format::Csv, board.clone()), "0 1 2/3 4 5/6 7 8");
        assert_eq!(line(Format::Markdown, board), "| 012345678 |");
    }

    #[test]
    fn columns_of_numbers_are_flush_right() {
        let mut cells = Vec::from(["Name", "Moves", "a", "", "b"].map(text));
        cells.push(Cell::Number("7".into()));
        let table = Table { columns: 2, cells };
        let markdown = "| Name | Moves |\n| --- | ---: |\n| a |  |\n| b | 7 |\n";
        assert_eq!(table.write(Format::Markdown), markdown);
        assert!(table.write(Format::Latex).contains("\\begin{tabular}{lr}\n"));
    }

    #[test]
    fn latex_folds_a_long_path_and_cuts_one_that_no_page_could_hold() {
        let path = |length| line(Format::Latex, Cell::Moves(vec![Move::Up; length].into()));
        assert_eq!(path(16), r"\texttt{UUUUUUUUUUUUUUUU} \\");
        assert_eq!(path(17), r"\texttt{\vtop{\hbox{\strut UUUUUUUUUUUUUUUU}\hbox{\strut U}}} \\");
        assert_eq!(path(9999).matches('U').count(), 128);
        assert!(path(129).ends_with(r"U\dots}}} \\"));
    }
}
