//! A table as a LaTeX `tabular`.

use super::cell::Cell;

/// A `tabular` cannot break across pages, so a long path is folded into lines and then cut.
const MOVES_PER_LINE: usize = 16;
const MAX_MOVES: usize = 128;

/// Without `graphicx`, `\resizebox` is defined to do nothing, so the table compiles either way.
const OPENING: &str = r"% Load graphicx to scale this table to the line, and ctex for any Chinese.
{\providecommand{\resizebox}[3]{#3}\setlength{\tabcolsep}{4pt}%
\noindent\resizebox{\linewidth}{!}{%
\begin{tabular}";
const CLOSING: &str = r"\end{tabular}}}";

/// The first of the `lines` has the headings.
pub(super) fn tabular(lines: impl Iterator<Item = Vec<String>>, alignments: &[&str]) -> String {
    let alignments = alignments.concat();
    let mut lines = lines.map(|cells| cells.join(" & ") + " \\\\\n");
    let headings = lines.next().unwrap_or_default();
    let rows: String = lines.collect();
    format!("{OPENING}{{{alignments}}}\n\\hline\n{headings}\\hline\n{rows}\\hline\n{CLOSING}\n")
}

pub(super) fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Moves(letters) => path(letters),
        _ => escaped(&cell.to_string()),
    }
}

fn escaped(text: &str) -> String {
    // The `\\` that ends the row before would take a leading `[` or `*` as its own argument.
    let mut escaped = String::from(if text.starts_with(['[', '*']) { "{}" } else { "" });
    for letter in text.chars() {
        match letter {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', letter]),
            '~' | '^' => escaped.extend(['\\', letter, '{', '}']),
            '<' | '>' | '|' => escaped.extend(['$', letter, '$']),
            '\\' => escaped.push_str(r"\textbackslash{}"),
            _ => escaped.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    escaped
}

fn path(letters: &str) -> String {
    if letters.len() <= MOVES_PER_LINE {
        return format!(r"\texttt{{{letters}}}");
    }
    let shown: Vec<char> = letters.chars().take(MAX_MOVES).collect();
    let lines: Vec<String> = shown.chunks(MOVES_PER_LINE).map(String::from_iter).collect();
    let dots = if letters.len() > MAX_MOVES { r"\dots" } else { "" };
    [r"\texttt{\vtop{\hbox{\strut ", &lines.join(r"}\hbox{\strut "), dots, "}}}"].concat()
}
