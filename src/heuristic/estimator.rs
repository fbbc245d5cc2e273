//! A heuristic prepared for one goal: what a search asks for h, and the lab for the reason.

use std::{fmt, sync::Arc};

use serde::Serialize;
use tsify::Tsify;

use super::{Estimate, Goal, HeuristicName, Terms, named::Part, round_to_six_decimals};
use crate::{Board, Error};

/// A heuristic of the caller's own.
#[derive(Clone)]
pub(crate) struct OwnHeuristic(pub(crate) Arc<dyn Estimate>);

impl OwnHeuristic {
    pub(crate) fn for_goal(&self, goal: &Board) -> Estimator {
        Estimator { goal: Goal::new(goal), parts: Vec::new(), own: Some(self.clone()) }
    }

    /// The error for a heuristic that has returned `value`.
    pub(crate) fn bad_value(value: &str) -> Error {
        Error::bad_option("heuristic", value, "a function that returns a finite number, 0 or more")
    }
}

impl fmt::Debug for OwnHeuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("OwnHeuristic")
    }
}

/// Estimates boards of its goal's size, by a sum of named heuristics or by the caller's own.
#[derive(Clone)]
pub(crate) struct Estimator {
    goal: Goal,
    parts: Vec<Part>,
    own: Option<OwnHeuristic>,
}

/// One heuristic of a sum, and what the tile in each cell adds to it before the weight.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Explanation {
    pub(crate) name: HeuristicName,
    pub(crate) weight: f64,
    pub(crate) cells: Vec<f64>,
    /// The sum of the cells.
    pub(crate) value: f64,
}

impl Estimator {
    pub(super) fn of_sum(parts: Vec<Part>, goal: &Board) -> Self {
        Self { goal: Goal::new(goal), parts, own: None }
    }

    /// The value of h, to six decimals. Only a heuristic of the caller's own can fail.
    pub(crate) fn estimate(&self, board: &Board) -> Result<f64, Error> {
        let total_of = |estimate: &dyn Estimate| {
            let mut terms = Terms::default();
            estimate.add_terms(board, &self.goal, &mut terms);
            terms.total
        };
        let h = match &self.own {
            Some(OwnHeuristic(own)) => total_of(own.as_ref()),
            None => {
                self.parts.iter().fold(0.0, |h, part| h + part.weight * total_of(part.estimate))
            }
        };
        if !(0.0..f64::INFINITY).contains(&h) {
            return Err(OwnHeuristic::bad_value(&h.to_string()));
        }
        Ok(round_to_six_decimals(h))
    }

    /// The terms of each named heuristic, with `nilsson` written out as `manhattan` and `sequence`.
    pub(crate) fn explain(&self, board: &Board) -> Vec<Explanation> {
        let explain = |&Part { name, weight, estimate }: &Part| {
            let mut terms = Terms { total: 0.0, by_cell: vec![0.0; board.size().cells()] };
            estimate.add_terms(board, &self.goal, &mut terms);
            let [weight, value] = [weight, terms.total].map(round_to_six_decimals);
            Explanation { name, weight, cells: terms.by_cell, value }
        };
        self.parts.iter().map(explain).collect()
    }
}
