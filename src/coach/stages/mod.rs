//! Solves a puzzle as a person does: a few tiles at a time, leaving the placed ones alone.
//!
//! On a 4×4 with the standard goal, the stages are the tiles
//!
//! ```text
//! 1 | 2 | 3 4 | 5 | 6 | 7 8 | 9 13 | 10 14 | 11 12 15
//! ```
//!
//! `order` lists the stages, which depend on the goal alone, and a [`Router`] finds their moves.
//! After the first move of a plan, the new board's plan is the rest of it. So a game can ask again
//! after every move.

mod order;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use self::order::{StageKind, cells_in_order, with_blank_in_a_corner};
use crate::{
    Board, Move, Path, Puzzle, Unsolvable,
    puzzle::route::{Errand, Router},
};

/// A few tiles, and the fewest moves that place them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stage {
    pub kind: StageKind,
    pub tiles: Vec<u8>,
    /// The cell that each tile must reach.
    pub targets: Vec<usize>,
    /// For two tiles that go in together, the cell where each waits: the first on the second's
    /// target, and the second behind it. From there they slide in one after the other.
    pub staging: Vec<usize>,
    /// The cells that earlier stages have filled.
    pub finished: Vec<usize>,
    /// Moves of the blank. There are none if the tiles are in place already.
    pub moves: Path,
    /// Which stage this is, from 1, and how many there are.
    pub number: usize,
    pub count: usize,
}

/// The stages that solve a puzzle. Each is searched for only when it is asked for.
pub(crate) fn stages(puzzle: &Puzzle) -> Result<impl Iterator<Item = Stage>, Unsolvable> {
    puzzle.check()?;
    let goal = puzzle.goal();
    let cornered_goal = with_blank_in_a_corner(goal);
    let mut order = cells_in_order(&cornered_goal);
    let ends_with_a_walk = cornered_goal != *goal;
    if ends_with_a_walk {
        order.push((StageKind::WalkHome, Vec::new()));
    }

    let (mut board, mut placed, count) = (puzzle.start().clone(), Vec::new(), order.len());
    Ok(order.into_iter().zip(1..).map(move |((kind, targets), number)| {
        let tiles = targets.iter().map(|&cell| cornered_goal.tiles()[cell]).collect();
        let (staging, finished, moves) = (Vec::new(), placed.clone(), Path::default());
        let mut stage = Stage { kind, tiles, targets, staging, finished, moves, number, count };
        if kind == StageKind::WalkHome {
            stage.moves = walk_home(&board, goal).expect("the stages before end on such a walk");
            stage.finished.retain(|&cell| board.tiles()[cell] == goal.tiles()[cell]);
            return stage;
        }
        // Once the blank can walk home, to go on to the corner and come back would be a detour.
        let can_walk_home = |board: &Board| ends_with_a_walk && walk_home(board, goal).is_some();
        if !can_walk_home(&board) {
            let route = stage.route(&board, &stage.targets);
            stage.find_staging(&board, &route);
            let play = |&step: &Move| !can_walk_home(&board) && board.slide(step);
            stage.moves = route.into_iter().take_while(play).collect();
        }
        placed.extend(&stage.targets);
        stage
    }))
}

impl Stage {
    /// Makes `tile` the first of a pair to be parked, and plans the moves again if it was the
    /// second. A pair can go in from either side, and a lesson that has named one side must keep to
    /// it.
    pub(crate) fn keep_first(&mut self, tile: u8, board: &Board) {
        let &[beside, behind] = &self.staging[..] else { return };
        if self.tiles[1] != tile {
            return;
        }
        self.staging = vec![self.targets[0], behind + self.targets[0] - beside];
        self.tiles.reverse();
        self.targets.reverse();
        if self.moves.len() == 1 {
            return;
        }
        let parking = self.route(board, &self.staging);
        let Ok(parked) = board.step(&parking) else { unreachable!("the route is legal") };
        // From there each tile may only take its one step home, so the blank goes round them.
        let steps = [0, 1].map(|index| [self.staging[index], self.targets[index]]);
        let errands =
            steps.each_ref().map(|within| Errand { from: within[0], to: within[1], within });
        let sliding = Router::new(board.size()).route(parked.blank(), &self.free(board), &errands);
        self.moves = parking.into_iter().chain(sliding).collect();
    }

    /// The cells that the blank may visit.
    fn free(&self, board: &Board) -> Vec<usize> {
        (0..board.size().cells()).filter(|cell| !self.finished.contains(cell)).collect()
    }

    /// The fewest moves that bring the stage's tiles to these cells.
    fn route(&self, board: &Board, destinations: &[usize]) -> Vec<Move> {
        let (free, cells) = (self.free(board), board.cells_by_tile());
        let errand = |(&tile, &to): (&u8, _)| Errand {
            from: cells[usize::from(tile)].into(),
            to,
            within: &free,
        };
        let errands: Vec<Errand> = self.tiles.iter().zip(destinations).map(errand).collect();
        Router::new(board.size()).route(board.blank(), &free, &errands)
    }

    /// Fills in `staging` for a pair of tiles. They can go in from either side, and the route's
    /// last move shows which side it uses.
    fn find_staging(&mut self, board: &Board, route: &[Move]) {
        let (StageKind::RowEnd | StageKind::Column, [earlier @ .., last]) = (self.kind, route)
        else {
            return;
        };
        let Ok(before_last) = board.step(earlier) else { unreachable!("the route is legal") };
        let last_target = before_last.blank();
        if self.targets[0] == last_target {
            self.tiles.reverse();
            self.targets.reverse();
        }
        let behind = board.size().neighbour(last_target, *last).expect("the route is legal");
        self.staging = vec![last_target, behind];
    }
}

/// The moves to the goal, if each of them can slide a tile into its goal cell.
fn walk_home(board: &Board, goal: &Board) -> Option<Path> {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while board.blank() != goal.blank() {
        let wanted_tile = goal.tiles()[board.blank()];
        let step = Move::ALL.into_iter().find(|&step| {
            let neighbour = board.size().neighbour(board.blank(), step);
            neighbour.is_some_and(|cell| board.tiles()[cell] == wanted_tile)
        })?;
        board.slide(step);
        moves.push(step);
    }
    (board == *goal).then(|| moves.into())
}
