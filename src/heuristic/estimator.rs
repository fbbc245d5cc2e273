//! A heuristic prepared for one goal: what a search asks for h, and the lab for the reason.

use std::{fmt, sync::Arc};

use serde::Serialize;
use tsify::Tsify;

use super::{
    EachTile, Estimate, Goal, HeuristicName, Terms,
    named::{Definition, Part},
    round_to_six_decimals,
};
use crate::{Board, Error};

/// A heuristic of the caller's own.
#[derive(Clone)]
pub(crate) struct OwnHeuristic(pub(crate) Arc<dyn Estimate>);

impl OwnHeuristic {
    pub(crate) fn for_goal(&self, goal: &Board) -> Estimator {
        Estimator { own: Some(self.clone()), ..Estimator::of_sum(Vec::new(), goal) }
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
    tile_terms: Vec<f64>,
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
        let mut tile_terms = vec![0.0; cells * cells];
        for part in &parts {
            let Definition::ByTile(EachTile(term)) = part.definition else { continue };
            for cell in 0..cells {
                for tile in 1..cells {
                    let [rows, cols] = goal.displacement(tile as u8, cell);
                    tile_terms[cell * cells + tile] += part.weight * term(rows, cols);
                }
            }
        }
        Self { goal, parts, tile_terms, own: None }
    }

    /// The value of h, to six decimals. Only a heuristic of the caller's own can fail.
    pub(crate) fn estimate(&self, board: &Board) -> Result<f64, Error> {
        let total_of = |estimate: &dyn Estimate| {
            let mut terms = Terms::default();
            estimate.add_terms(board, &self.goal, &mut terms);
            terms.total
        };
        let (tiles, mut h) = (board.tiles(), 0.0);
        for (cell, &tile) in tiles.iter().enumerate() {
            h += self.tile_terms[cell * tiles.len() + usize::from(tile)];
        }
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
