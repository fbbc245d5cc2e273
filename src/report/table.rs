//! A table as Markdown, CSV or LaTeX.

use std::fmt::{self, Write};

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

/// A row of headings, and rows that have a cell under each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each row ends in a line break, and tabs part its cells.
    pub(crate) text: String,
}

/// What a cell holds, which shows in its text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Words,
    /// Its column is set flush right.
    Number,
    /// A 3×3 board as it prints: `1 2 3/8 0 4/7 6 5`.
    EightPuzzle,
    /// The letters of a path.
    Moves,
}

impl Kind {
    fn of(cell: &str) -> Self {
        let consists_of = |allowed: &[u8]| cell.bytes().all(|byte| allowed.contains(&byte));
        match cell.len() {
            0 => Self::Words,
            _ if consists_of(b"0123456789.") => Self::Number,
            _ if consists_of(b"UDLR") => Self::Moves,
            17 if consists_of(b"012345678 /") => Self::EightPuzzle,
            _ => Self::Words,
        }
    }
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

    /// Calls `visit` with each cell, its row and column, and whether it ends its row.
    fn for_each_cell(
        &self,
        visit: &mut dyn FnMut(&str, usize, usize, bool) -> fmt::Result,
    ) -> fmt::Result {
        let (mut from, mut row, mut column) = (0, 0, 0);
        for (to, byte) in self.text.bytes().enumerate() {
            if byte == b'\t' || byte == b'\n' {
                visit(self.text.get(from..to).unwrap_or_default(), row, column, byte == b'\n')?;
                from = to + 1;
                (row, column) = if byte == b'\n' { (row + 1, 0) } else { (row, column + 1) };
            }
        }
        Ok(())
    }

    fn write_alignments(&self, f: &mut fmt::Formatter<'_>, left: &str, right: &str) -> fmt::Result {
        // A bit for each column that has a number.
        let (mut columns, mut numeric) = (0, 0u32);
        self.for_each_cell(&mut |cell, _, column, _| {
            numeric |= u32::from(Kind::of(cell) == Kind::Number) << column;
            columns = column + 1;
            Ok(())
        })?;
        (0..columns).try_for_each(|column| {
            f.write_str(if numeric >> column & 1 == 1 { right } else { left })
        })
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
        table.for_each_cell(&mut |cell, row, column, ends_row| {
            f.write_str(if column == 0 { open } else { between })?;
            format.write_cell(f, cell)?;
            if !ends_row {
                return Ok(());
            }
            f.write_str(close)?;
            match (row, format) {
                (0, Format::Markdown) => {
                    table.write_alignments(f, "| --- ", "| ---: ")?;
                    f.write_str("|\n")
                }
                (0, Format::Latex) => f.write_str("\\hline\n"),
                _ => Ok(()),
            }
        })?;
        f.write_str(ending)
    }
}

impl Format {
    fn write_cell(self, f: &mut fmt::Formatter<'_>, cell: &str) -> fmt::Result {
        match Kind::of(cell) {
            Kind::Moves if self == Self::Latex => write_latex_moves(f, cell),
            // Reports write a 3×3 board as nine digits, but a spreadsheet would drop a leading zero.
            Kind::EightPuzzle if self != Self::Csv => cell
                .bytes()
                .filter(u8::is_ascii_digit)
                .try_for_each(|digit| f.write_char(digit.into())),
            _ => self.write_escaped(f, cell),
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

fn write_latex_moves(f: &mut fmt::Formatter<'_>, path: &str) -> fmt::Result {
    let folds = path.len() > LATEX_MOVES_PER_LINE;
    f.write_str(if folds { r"\texttt{\vtop{\hbox{\strut " } else { r"\texttt{" })?;
    for (index, letter) in path.bytes().enumerate() {
        if index == LATEX_MAX_MOVES {
            f.write_str(r"\dots")?;
            break;
        }
        if index > 0 && index % LATEX_MOVES_PER_LINE == 0 {
            f.write_str(r"}\hbox{\strut ")?;
        }
        f.write_char(letter.into())?;
    }
    f.write_str(if folds { "}}}" } else { "}" })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line that a cell becomes, as the only row of a table.
    fn line(format: Format, cell: &str) -> String {
        let written = Table { text: format!("Heading\n{cell}\n") }.write(format);
        written.lines().nth_back(if format == Format::Latex { 2 } else { 0 }).unwrap().into()
    }

    #[test]
    fn text_cannot_break_out_of_its_cell() {
        assert_eq!(line(Format::Markdown, "a|b *c* <i> A*"), r"| a\|b \*c* \<i> A* |");
        assert_eq!(line(Format::Csv, "a,\"b\" c"), r#""a,""b"" c""#);
        assert_eq!(line(Format::Csv, "=1+1"), "'=1+1");
        assert_eq!(
            line(Format::Latex, r"[5%] a_b & \c ^ 节点"),
            r"{}[5\%] a\_b \& \textbackslash{}c \^{} 节点 \\"
        );
    }

    #[test]
    fn a_spreadsheet_cannot_take_a_board_for_a_number() {
        assert_eq!(line(Format::Csv, "0 1 2/3 4 5/6 7 8"), "0 1 2/3 4 5/6 7 8");
        assert_eq!(line(Format::Markdown, "0 1 2/3 4 5/6 7 8"), "| 012345678 |");
        assert_eq!(line(Format::Markdown, "0 1 2 3/4 5 6 7"), "| 0 1 2 3/4 5 6 7 |");
    }

    #[test]
    fn columns_of_numbers_are_flush_right() {
        let table = Table { text: "Name\tMoves\na\t\nb\t7\n".into() };
        let markdown = "| Name | Moves |\n| --- | ---: |\n| a |  |\n| b | 7 |\n";
        assert_eq!(table.write(Format::Markdown), markdown);
        assert!(table.write(Format::Latex).contains("\\begin{tabular}{lr}\n"));
    }

    #[test]
    fn latex_folds_a_long_path_and_cuts_one_that_no_page_could_hold() {
        let path = |length| line(Format::Latex, &"U".repeat(length));
        assert_eq!(path(16), r"\texttt{UUUUUUUUUUUUUUUU} \\");
        assert_eq!(path(17), r"\texttt{\vtop{\hbox{\strut UUUUUUUUUUUUUUUU}\hbox{\strut U}}} \\");
        assert_eq!(path(9999).matches('U').count(), 128);
        assert!(path(129).ends_with(r"U\dots}}} \\"));
    }
}
