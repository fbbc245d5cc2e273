//! Bindings for the solver.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use super::{args, js::to_js, options::Options};
use crate::{
    Board, Error, Puzzle, Solver,
    distances::Distances,
    solver::result::{SolveResult, Solved},
};

/// Up to this many cells, a well-shuffled board is usually proven within a second.
const MAX_CELLS_TO_PROVE: usize = 16;

/// What `solve` knows once it has checked its arguments.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum SolveStart {
    Finished(SolveResult),
    Pending { start: Board, goal: Board, effort: SolveEffort },
}

/// What a puzzle will take, judged by its size.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SolveEffort {
    /// A look-up, once the table of its size is built.
    LookUp,
    /// A search that will probably end soon, with a proof.
    Proof,
    /// A search that will probably use all the time that it is given.
    OpenEnded,
}

/// Checks the arguments of `solve` on the caller's thread. With `may_look_up`, it also answers a
/// small board at once, if its table is built.
#[wasm_bindgen(js_name = startSolve)]
pub fn start_solve(
    start: &JsValue,
    options: &JsValue,
    may_look_up: bool,
) -> Result<Ts<SolveStart>, Error> {
    let options = Options::new(options)?;
    check_solve_options(&options)?;
    let puzzle = args::puzzle(start, &options)?;
    let mut solver = match Solver::new(&puzzle) {
        Ok(solver) => solver,
        Err(unsolvable) => return Ok(to_js(&SolveStart::Finished((&unsolvable).into()))),
    };
    let effort = match puzzle.start().size().cells() {
        ..=Distances::MAX_CELLS => SolveEffort::LookUp,
        cells if cells <= MAX_CELLS_TO_PROVE => SolveEffort::Proof,
        _ => SolveEffort::OpenEnded,
    };
    if may_look_up && effort == SolveEffort::LookUp {
        solver.advance();
    }
    Ok(to_js(&match solver.best() {
        Some(best) if best.is_optimal() => SolveStart::Finished(best.into()),
        _ => SolveStart::Pending {
            start: puzzle.start().clone(),
            goal: puzzle.goal().clone(),
            effort,
        },
    }))
}

fn check_solve_options(options: &Options) -> Result<(), Error> {
    options.read("timeLimitMs", "a number from 0 to Infinity", |value| {
        value.as_f64().filter(|&limit| limit >= 0.0)
    })?;
    options
        .read("signal", "an AbortSignal", |value| value.has_type::<AbortSignal>().then_some(()))?;
    options.read("onProgress", "a function", |value| value.is_function().then_some(()))?;
    Ok(())
}

/// A solve in progress.
#[wasm_bindgen]
pub struct Solving {
    solver: Solver,
    /// The length and lower bound that `advance` last returned.
    reported: Option<(usize, usize)>,
}

#[wasm_bindgen]
impl Solving {
    /// For a puzzle that `startSolve` has left pending.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsValue, goal: &JsValue) -> Result<Solving, JsValue> {
        let puzzle = Puzzle::new(args::board(start)?, args::board(goal)?)?;
        let solver = Solver::new(&puzzle).map_err(|_| JsError::new("unsolvable"))?;
        Ok(Self { solver, reported: None })
    }

    /// Works for about a millisecond, and gives the best answer if that has improved.
    pub fn advance(&mut self) -> Option<Ts<Solved>> {
        self.solver.advance();
        let best = self.solver.best()?;
        let bounds = (best.moves().len(), best.lower_bound());
        (self.reported.replace(bounds) != Some(bounds)).then(|| to_js(&best.into()))
    }

    /// How far a table is built, while this solve is building one.
    #[wasm_bindgen(js_name = tablePercent)]
    pub fn table_percent(&self) -> Option<u8> {
        self.solver.table_progress().map(|share| (share * 100.0) as u8)
    }
}
