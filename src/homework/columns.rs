//! Which of a sheet's columns has each part of a student's row.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::records::Record;

/// What a column is for. Columns are found in this order, and none is given two roles.
///
/// To add a role, add it here. The compiler then asks how to find it, in `guess.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(rename = "ColumnRole")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The order of expansion. It is found first, since it could pass for boards or for a path.
    Order,
    Board,
    Answer,
    Goal,
    Expanded,
    Generated,
    Name,
}

/// The columns of one role, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Choice {
    #[tsify(type = "ColumnRole")]
    pub role: Role,
    /// A sure choice has one column or none, but a name may have several. An unsure one has the
    /// candidates, if there are any.
    pub columns: Vec<usize>,
    /// No row may be marked while a choice is unsure: the teacher must be asked.
    pub sure: bool,
}

/// A choice for each role.
#[derive(Debug, Default)]
pub(crate) struct Columns(pub Vec<Choice>);

impl Columns {
    /// The first choice that the teacher must make.
    pub(crate) fn doubt(&self) -> Option<&Choice> {
        self.0.iter().find(|choice| !choice.sure)
    }

    pub(crate) fn of(&self, role: Role) -> &[usize] {
        self.0.iter().find(|choice| choice.role == role).map_or(&[], |choice| &choice.columns)
    }

    /// A row's cell for a role, if the role has a column.
    pub(super) fn cell<'a>(&self, row: &'a Record, role: Role) -> Option<&'a str> {
        self.of(role).first().map(|&column| row.cell(column))
    }

    /// A row's names, joined by spaces. A form may have a name twice: its own, and its account's.
    pub(super) fn name(&self, row: &Record) -> String {
        let mut parts = Vec::from_iter(self.of(Role::Name).iter().map(|&column| row.cell(column)));
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join(" ")
    }
}
