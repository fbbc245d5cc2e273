//! A heuristic prepared for one goal: what a search asks for h, and the lab for the reason.

use std::{fmt, sync::Arc};

use serde::Serialize;
use tsify::Tsify;

use super::{
    EachTile, Estimate, Goal, HeuristicName, Terms,
    named::{Definition, Part},
    round_to_six_decimals,
};
use crate::{Board, Error, Size};

/// A heuristic of the caller's own.
#[derive(Clone)]
pub(crate) struct OwnHeuristic(pub(crate) Arc<dyn Estimate>);

impl OwnHeuristic {
    pub(crate) fn for_goal(&self, goal: &Board) -> Estimator {
        Estimator {
            own: Some(self.clone()),
            is_by_tile: false,
            ..Estimator::of_sum(Vec::new(), goal)
        }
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
    /// By cell and then tile, the weighted terms of the parts that look at each tile alone.
    tile_terms: Vec<[f64; Size::MAX_CELLS]>,
    /// Whether those terms are all that there is.
    is_by_tile: bool,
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
        let (cells, goal) = (goal.size().cells(), Goal::new(goal));
        let mut tile_terms = vec![[0.0; Size::MAX_CELLS]; cells];
        for part in &parts {
            let Definition::ByTile(EachTile(term)) = part.definition else { continue };
            for (cell, terms) in tile_terms.iter_mut().enumerate() {
                for tile in 1..cells as u8 {
                    let [rows, cols] = goal.displacement(tile, cell);
                    terms[usize::from(tile)] += part.weight * term(rows, cols);
                }
            }
        }
        let is_by_tile = parts.iter().all(|part| matches!(part.definition, Definition::ByTile(_)));
        Self { goal, parts, tile_terms, is_by_tile, own: None }
    }

    /// The value of h, to six decimals. Only a heuristic of the caller's own can fail.
    pub(crate) fn estimate(&self, board: &Board) -> Result<f64, Error> {
        let total_of = |estimate: &dyn Estimate| {
            let mut terms = Terms::default();
            estimate.add_terms(board, &self.goal, &mut terms);
            terms.total
        };
        let mut h = self.sum_of_tile_terms(|cell| board.tiles()[cell]);
        for part in &self.parts {
            if let Definition::ByBoard(estimate) = part.definition {
                h += part.weight * total_of(estimate);
            }
        }
        if let Some(OwnHeuristic(own)) = &self.own {
            h += total_of(own.as_ref());
        }
        if !(0.0..f64::INFINITY).contains(&h) {
            return Err(OwnHeuristic::bad_value(&h.to_string()));
        }
        Ok(round_to_six_decimals(h))
    }

    /// The value of h from the tile in each cell, unless a part needs the board as a whole. This
    /// spares a search the writing out of a board.
    pub(crate) fn estimate_by_tile(&self, tile_in: impl Fn(usize) -> u8) -> Option<f64> {
        self.is_by_tile.then(|| round_to_six_decimals(self.sum_of_tile_terms(tile_in)))
    }

    fn sum_of_tile_terms(&self, tile_in: impl Fn(usize) -> u8) -> f64 {
        let mut sum = 0.0;
        for (cell, terms) in self.tile_terms.iter().enumerate() {
            sum += terms[usize::from(tile_in(cell))];
        }
        sum
    }

    /// The terms of each named heuristic, with `nilsson` written out as `manhattan` and `sequence`.
    pub(crate) fn explain(&self, board: &Board) -> Vec<Explanation> {
        let explain = |&Part { name, weight, definition }: &Part| {
            let mut terms = Terms { total: 0.0, by_cell: vec![0.0; board.size().cells()] };
            match definition {
                Definition::ByTile(estimate) => estimate.add_terms(board, &self.goal, &mut terms),
                Definition::ByBoard(estimate) => estimate.add_terms(board, &self.goal, &mut terms),
            }
            let [weight, value] = [weight, terms.total].map(round_to_six_decimals);
            Explanation { name, weight, cells: terms.by_cell, value }
        };
        self.parts.iter().map(explain).collect()
    }
}
