//! A table as Markdown, CSV or LaTeX.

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
    pub(crate) headings: Vec<Cell>,
    pub(crate) rows: Vec<Vec<Cell>>,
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
const LATEX_MOVE_LINES: usize = 8;

impl Table {
    /// The table as text, ending in a line break.
    pub fn write(&self, format: Format) -> String {
        let head = format.line(&self.headings);
        let body: String = self.rows.iter().map(|row| format.line(row)).collect();
        match format {
            Format::Markdown => format!("{head}|{}\n{body}", self.alignments(" --- |", " ---: |")),
            Format::Csv => head + &body,
            Format::Latex => format!(
                "% With \\usepackage{{graphicx}} this table is scaled to the width of the line.\n\
                 {{\\providecommand{{\\resizebox}}[3]{{#3}}\\setlength{{\\tabcolsep}}{{4pt}}%\n\
                 \\noindent\\resizebox{{\\linewidth}}{{!}}{{%\n\
                 \\begin{{tabular}}{{{}}}\n\\hline\n{head}\\hline\n{body}\\hline\n\
                 \\end{{tabular}}}}}}\n",
                self.alignments("l", "r")
            ),
        }
    }

    fn alignments(&self, left: &str, right: &str) -> String {
        let is_number = |cell: Option<&Cell>| matches!(cell, Some(Cell::Number(_)));
        let has_numbers = |column: usize| self.rows.iter().any(|row| is_number(row.get(column)));
        (0..self.headings.len())
            .map(|column| if has_numbers(column) { right } else { left })
            .collect()
    }
}

impl Format {
    fn line(self, cells: &[Cell]) -> String {
        let (open, between, close) = match self {
            Self::Markdown => ("| ", " | ", " |\n"),
            Self::Csv => ("", ",", "\n"),
            Self::Latex => ("", " & ", " \\\\\n"),
        };
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            line += if column == 0 { open } else { between };
            line += &match cell {
                Cell::Text(text) | Cell::Number(text) => self.escape(text),
                Cell::Moves(path) if self == Self::Latex => latex_moves(path),
                Cell::Moves(path) => path.to_string(),
                Cell::Board(board) => self.board(board),
            };
        }
        line + close
    }

    /// Reports write a 3×3 board as nine digits, but a spreadsheet would drop a leading zero.
    fn board(self, board: &Board) -> String {
        if self != Self::Csv && board.size() == Size::default() {
            board.tiles().iter().map(|&tile| char::from(b'0' + tile)).collect()
        } else {
            board.to_string()
        }
    }

    fn escape(self, text: &str) -> String {
        let mut escaped = String::from(match self {
            // A spreadsheet would run the text as a formula.
            Self::Csv if text.starts_with(['=', '+', '-', '@']) => "'",
            // The `\\` that ends the row before would take these as its own.
            Self::Latex if text.starts_with(['[', '*']) => "{}",
            _ => "",
        });
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            if self.needs_backslash(letter, letters.peek().copied()) {
                escaped.push('\\');
            }
            match self.replacement(letter) {
                Some(replacement) => escaped += replacement,
                None => escaped.push(letter),
            }
        }
        if self == Self::Csv && text.contains([',', '"', ';']) {
            return format!("\"{escaped}\"");
        }
        escaped
    }

    fn needs_backslash(self, letter: char, next: Option<char>) -> bool {
        match (self, letter) {
            // Before a space a star cannot begin emphasis, so `A*` stays as it is.
            (Self::Markdown, '*') => next.is_some_and(|next| next != ' '),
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

fn latex_moves(path: &Path) -> String {
    let mut lines = String::new();
    for (index, line) in path.chunks(LATEX_MOVES_PER_LINE).enumerate() {
        if index == LATEX_MOVE_LINES {
            lines += "\\hbox{\\strut\\dots}";
            break;
        }
        lines += "\\hbox{\\strut ";
        lines.extend(line.iter().map(|step| step.letter()));
        lines += "}";
    }
    match path.len() {
        0 => lines,
        1..=LATEX_MOVES_PER_LINE => format!("\\texttt{{{path}}}"),
        _ => format!("\\texttt{{\\vtop{{{lines}}}}}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, NamedGoal};

    fn line(format: Format, text: &str) -> String {
        format.line(&[Cell::Text(text.into())])
    }

    #[test]
    fn text_cannot_break_out_of_its_cell() {
        assert_eq!(line(Format::Markdown, "a|b\n*c* <i> A*"), "| a\\|b \\*c* \\<i> A* |\n");
        assert_eq!(line(Format::Csv, "a,\"b\"\nc"), "\"a,\"\"b\"\" c\"\n");
        assert_eq!(line(Format::Csv, "=1+1"), "'=1+1\n");
        assert_eq!(
            line(Format::Latex, "[5%] a_b & \\c ^ 节点"),
            "{}[5\\%] a\\_b \\& \\textbackslash{}c \\^{} 节点 \\\\\n"
        );
    }

    #[test]
    fn a_spreadsheet_cannot_take_a_board_for_a_number() {
        let cells = [Cell::Board(NamedGoal::BlankFirst.board(Size::default()))];
        assert_eq!(Format::Csv.line(&cells), "0 1 2/3 4 5/6 7 8\n");
        assert_eq!(Format::Markdown.line(&cells), "| 012345678 |\n");
    }

    #[test]
    fn columns_of_numbers_are_flush_right() {
        let text = |text: &str| Cell::Text(text.into());
        let rows = vec![vec![text("a"), text("")], vec![text("b"), Cell::Number("7".into())]];
        let table = Table { headings: vec![text("Name"), text("Moves")], rows };
        let markdown = "| Name | Moves |\n| --- | ---: |\n| a |  |\n| b | 7 |\n";
        assert_eq!(table.write(Format::Markdown), markdown);
        assert!(table.write(Format::Latex).contains("\\begin{tabular}{lr}\n"));
    }

    #[test]
    fn latex_folds_a_long_path_and_cuts_one_that_no_page_could_hold() {
        let path = |length| Path::from(vec![Move::Up; length]);
        let full_line = "U".repeat(16);
        assert_eq!(latex_moves(&path(16)), format!("\\texttt{{{full_line}}}"));
        assert!(latex_moves(&path(17)).ends_with(&format!("{full_line}}}\\hbox{{\\strut U}}}}}}")));
        assert_eq!(latex_moves(&path(9999)).matches('U').count(), 128);
        assert!(latex_moves(&path(129)).contains("\\dots"));
    }
}
