//! The shape that every algorithm has.

use std::{
    ops::ControlFlow,
    panic::{RefUnwindSafe, UnwindSafe},
};

use super::{
    Status,
    end::{End, Flow},
    open::Open,
    state::SearchState,
};

/// An algorithm's loop, cut at the top of each turn so that a caller can stop between turns.
///
/// The stepper runs it like this, until a method breaks with an [`End`]:
///
/// ```text
/// loop:
///     begin_round
///     while OPEN is not empty:
///         take_turn
///     end_round
/// ```
pub(super) trait Strategy: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Puts the start on OPEN.
    fn begin_round(&mut self, search: &mut SearchState);

    /// Takes one node from OPEN, and deals with it.
    fn take_turn(&mut self, search: &mut SearchState) -> Flow;

    /// Whether the next turn takes the first node of OPEN. In RBFS it may back up instead.
    fn takes_a_node(&self) -> bool {
        true
    }

    /// Decides what follows when OPEN has run out. To continue is to begin another round.
    fn end_round(&mut self) -> Flow {
        ControlFlow::Break(End::Unsolved(Status::Cutoff))
    }

    /// The algorithm's OPEN.
    fn open(&mut self) -> &mut dyn Open;
}

/// Why `pop` cannot fail in [`Strategy::take_turn`].
pub(super) const OPEN_HAS_A_NODE: &str = "a round ends when OPEN is empty";
