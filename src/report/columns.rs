//! The columns of a comparison. The page and the command line both fill them from here.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{Cell, series::Run};
use crate::search::Status;

/// The columns in order, with their English headings. Scripts read these by position, so another
/// column goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Column {
    Search,
    Rules,
    Start,
    Goal,
    Result,
    Moves,
    Operators,
    Generated,
    Expanded,
    #[strum(serialize = "OPEN")]
    Open,
    #[strum(serialize = "CLOSED")]
    Closed,
    #[strum(serialize = "Peak OPEN")]
    PeakOpen,
    #[strum(serialize = "Max depth")]
    MaxDepth,
    #[strum(serialize = "Time (ms)")]
    Time,
    Shortest,
    Discarded,
    #[strum(serialize = "Branching factor")]
    BranchingFactor,
}

impl Column {
    /// What a finished search puts in this column, with any words in English.
    ///
    /// The first four columns say which search it was. They are known before it runs, so the
    /// caller fills them in.
    pub(crate) fn cell(self, run: &Run) -> Cell {
        let (outcome, counts) = (&run.outcome, run.outcome.counts);
        match self {
            Self::Search | Self::Rules | Self::Start | Self::Goal => Cell::Empty,
            Self::Result if outcome.status == Status::Limit => "node limit".into(),
            Self::Result => outcome.status.name().into(),
            Self::Moves => outcome.moves.as_ref().map(|path| path.len()).into(),
            Self::Operators => {
                outcome.moves.as_ref().map(|path| Cell::Moves(path.to_string())).into()
            }
            Self::Generated => counts.generated.into(),
            Self::Expanded => counts.expanded.into(),
            Self::Open => counts.open.into(),
            Self::Closed => counts.closed.into(),
            Self::PeakOpen => counts.peak_open.into(),
            Self::MaxDepth => counts.max_depth.into(),
            Self::Time => Cell::Decimal(run.milliseconds, 3),
            Self::Shortest => run.shortest.map(<&str>::from).into(),
            Self::Discarded => counts.discarded.into(),
            Self::BranchingFactor => outcome.branching_factor().map(|b| Cell::Decimal(b, 2)).into(),
        }
    }
}
