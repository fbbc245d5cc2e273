//! The flags that choose a sheet's columns, and what `tilepath check` says of its own choices.

use super::{Failure, tell};
use crate::{
    error::excerpt,
    homework::{Assignment, Choice, Columns, Role, Sheet, find_columns, same_heading},
    job::finish,
};

/// The most columns that a message lists.
const MAX_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct ColumnFlags {
    /// The column of names, by its heading or its number from 1. Repeat the flag to join several
    #[arg(long, value_name = "COLUMN")]
    name: Vec<String>,
    /// The column of boards, or none
    #[arg(long, value_name = "COLUMN")]
    board: Option<String>,
    /// The column of goals, or none
    #[arg(long, value_name = "COLUMN")]
    goal_column: Option<String>,
    /// The column of answers
    #[arg(long, value_name = "COLUMN")]
    answer: Option<String>,
    /// The column with the order of expansion, or none
    #[arg(long, value_name = "COLUMN", requires = "search")]
    order_column: Option<String>,
    /// The column that counts the nodes expanded, or none
    #[arg(long, value_name = "COLUMN", requires = "search")]
    expanded_column: Option<String>,
    /// The column that counts the nodes generated, or none
    #[arg(long, value_name = "COLUMN", requires = "search")]
    generated_column: Option<String>,
}

impl ColumnFlags {
    fn given(&self) -> [(Role, &[String]); 7] {
        [
            (Role::Name, &self.name),
            (Role::Board, self.board.as_slice()),
            (Role::Goal, self.goal_column.as_slice()),
            (Role::Answer, self.answer.as_slice()),
            (Role::Order, self.order_column.as_slice()),
            (Role::Expanded, self.expanded_column.as_slice()),
            (Role::Generated, self.generated_column.as_slice()),
        ]
    }

    /// Reads the sheet. A heading that a flag names shows which row is the header, even in a
    /// language that the marker does not know.
    pub fn sheet(&self, text: &str) -> Result<Sheet, Failure> {
        let values = self.given().into_iter().flat_map(|(_, values)| values).map(String::as_str);
        let headings = values.filter(|value| value.parse::<usize>().is_err() && *value != "none");
        let sheet = Sheet::new(text, &Vec::from_iter(headings));
        if sheet.preview(1).is_empty() {
            return Err(Failure::Refused("there are no rows of answers".into()));
        }
        Ok(sheet)
    }

    /// Finds the columns that no flag has chosen, and either says which they are or asks.
    pub fn find(&self, sheet: &Sheet, assignment: &Assignment) -> Result<Columns, Failure> {
        let labels = Labels::new(sheet);
        let mut chosen = Vec::new();
        for (role, values) in self.given() {
            // A goal that overrules the sheet's needs no column.
            if !values.is_empty() || role == Role::Goal && assignment.goal_overrules {
                let columns =
                    values.iter().filter_map(|value| labels.find(role, value).transpose());
                chosen.push(Choice {
                    role,
                    columns: columns.collect::<Result<_, _>>()?,
                    sure: true,
                });
            }
        }
        let columns = finish(find_columns(sheet, assignment, chosen));
        if let Some(doubt) = columns.doubt() {
            return Err(Failure::Refused(labels.question(doubt)));
        }
        let used = self.given().map(|(role, _)| (role, columns.of(role)));
        let used = used.iter().filter(|(_, columns)| !columns.is_empty());
        let used =
            used.map(|(role, columns)| format!("{role} from {}", labels.list(columns, " + ")));
        tell("note", format_args!("read the {}", Vec::from_iter(used).join(", ")));
        match sheet.titles() {
            0 => {}
            1 => tell("note", "left out the row above the header"),
            rows => tell("note", format_args!("left out the {rows} rows above the header")),
        }
        Ok(columns)
    }
}

fn flag(role: Role) -> String {
    match role {
        Role::Name | Role::Board | Role::Answer => format!("--{role}"),
        _ => format!("--{role}-column"),
    }
}

/// The names by which messages and flags refer to a sheet's columns.
struct Labels<'a> {
    headings: &'a [String],
    /// For each column, its heading or else its first cell.
    texts: Vec<String>,
}

impl<'a> Labels<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        let headings = sheet.headings();
        let first_row = sheet.preview(1).concat();
        let text = |column| {
            headings.get(column).or(first_row.get(column)).map(|text: &String| excerpt(text))
        };
        let texts = (0..sheet.width()).map(|column| text(column).unwrap_or_default()).collect();
        Self { headings, texts }
    }

    /// The column that a flag's value means, counted from 0, unless the value is `none`.
    fn find(&self, role: Role, value: &str) -> Result<Option<usize>, Failure> {
        let is_named = |&column: &usize| same_heading(value, &self.headings[column]);
        let named = Vec::from_iter((0..self.headings.len()).filter(is_named));
        let cause = match (value.parse::<usize>(), &named[..]) {
            (Ok(number @ 1..), _) if number <= self.texts.len() => return Ok(Some(number - 1)),
            (_, &[column]) => return Ok(Some(column)),
            (_, []) if value == "none" && role != Role::Answer => return Ok(None),
            (_, []) => format!("there is no column \"{}\": {}", excerpt(value), self.all()),
            _ => format!("give the number of {}", self.list(&named, " or ")),
        };
        Err(Failure::Refused(format!("in {}: {cause}", flag(role))))
    }

    fn question(&self, Choice { role, columns, .. }: &Choice) -> String {
        let remedy = match role {
            Role::Board if columns.is_empty() => ", or give everyone's board with --start",
            Role::Board | Role::Goal if columns.len() == 1 => ", which may be none",
            _ => "",
        };
        let doubt = match columns[..] {
            [] => format!("no column seems to hold the {role}s: {}", self.all()),
            [_] => format!("cannot tell if the {role}s are in {}", self.list(columns, "")),
            _ if matches!(role, Role::Expanded | Role::Generated) => {
                format!("the nodes {role} could be in {}", self.list(columns, " or "))
            }
            _ => format!("the {role}s could be in {}", self.list(columns, " or ")),
        };
        format!("{doubt}. Choose the column with {}{remedy}", flag(*role))
    }

    fn all(&self) -> String {
        format!("the sheet has {}", self.list(&Vec::from_iter(0..self.texts.len()), ", "))
    }

    /// Names some columns, as in `column 2 "First try" or column 3 "Second try"`.
    fn list(&self, columns: &[usize], separator: &str) -> String {
        let label = |&column: &usize| format!("column {} \"{}\"", column + 1, self.texts[column]);
        let more = (columns.len() > MAX_LISTED).then(|| "more".into());
        Vec::from_iter(columns.iter().take(MAX_LISTED).map(label).chain(more)).join(separator)
    }
}
