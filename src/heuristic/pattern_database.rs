//! A pattern as a heuristic: its table is built when it is first needed, and kept for later searches.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use super::{
    Estimate, Goal, Terms,
    pattern::{Pattern, Placement, UNREACHED},
};
use crate::{Board, Move, Size, job::finish};

/// A byte for each board.
type Table = Arc<Box<[u8]>>;

/// Room for the tables of two of the largest formulas, as when two searches run side by side.
const BYTES_KEPT: usize = 48_000_000;
/// What a table counts for beside its entries, so that tiny ones cannot pile up.
const BYTES_OF_OVERHEAD: usize = 20_000;

/// The tables that are kept, with the most recently used first.
fn kept_tables() -> MutexGuard<'static, Vec<(Pattern, Table)>> {
    static KEPT: Mutex<Vec<(Pattern, Table)>> = Mutex::new(Vec::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct PatternDatabase {
    pub(super) pattern: Pattern,
    /// For each kept tile and the blank, its place in a [`Placement`].
    places: [Option<u8>; Size::MAX_CELLS],
    /// The table, once it has been asked for, or `None` if there was no memory for it.
    table: OnceLock<Option<Table>>,
}

impl PatternDatabase {
    /// The goal must have these tiles, and they must fit a [`Placement`].
    pub(super) fn new(tiles: &[u8], is_additive: bool, goal: &Board) -> Self {
        let (mut places, mut homes) = ([None; Size::MAX_CELLS], Placement::default());
        let home_of = goal.cells_by_tile();
        for (place, &tile) in tiles.iter().chain(&[0]).enumerate() {
            places[usize::from(tile)] = Some(place as u8);
            homes[place] = home_of[usize::from(tile)];
        }
        let pattern = Pattern { size: goal.size(), kept: tiles.len(), goal: homes, is_additive };
        Self { pattern, places, table: OnceLock::new() }
    }

    /// Finds the table among those that are kept, or builds it. It reports how many boards are done.
    pub(super) async fn build(&self, report: &mut dyn FnMut(usize)) -> Option<&Table> {
        if let Some(table) = self.table.get() {
            return table.as_ref();
        }
        let is_this = |(pattern, _): &(Pattern, Table)| *pattern == self.pattern;
        let found = kept_tables().iter().find(|entry| is_this(entry)).map(|entry| entry.1.clone());
        let table = match found {
            None => self.pattern.distances(report).await.ok().map(Arc::new),
            found => found,
        };
        if let Some(table) = &table {
            let (mut kept, mut bytes) = (kept_tables(), 0);
            kept.retain(|entry| !is_this(entry));
            kept.insert(0, (self.pattern, table.clone()));
            kept.retain(|(_, table)| {
                bytes += table.len() + BYTES_OF_OVERHEAD;
                bytes <= BYTES_KEPT
            });
        }
        self.table.get_or_init(|| table).as_ref()
    }

    fn distance(&self, placement: &Placement) -> Option<u8> {
        let table = self.table.get().map_or_else(|| finish(self.build(&mut drop)), Option::as_ref);
        Some(table?[self.pattern.index(placement)])
    }

    fn placement(&self, board: &Board) -> Placement {
        let mut placement = Placement::default();
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if let Some(place) = self.places[usize::from(tile)] {
                placement[usize::from(place)] = cell as u8;
            }
        }
        placement
    }

    /// A cheapest solution of the simpler puzzle. It goes downhill in the table, and between two
    /// moves that count it takes the blank the shortest way.
    pub(super) fn solution(&self, board: &Board) -> Vec<Move> {
        let start = self.placement(board);
        let (mut open, mut seen) = (VecDeque::from([(start, Vec::new())]), vec![start]);
        while let Some((placement, path)) = open.pop_front() {
            if placement == self.pattern.goal {
                return path;
            }
            for step in Move::ALL {
                let Some((next, cost)) = self.pattern.after(&placement, step) else { continue };
                let left = self.distance(&placement).and_then(|left| left.checked_sub(cost));
                if left.is_none() || self.distance(&next) != left || seen.contains(&next) {
                    continue;
                }
                let entry = (next, [&path[..], &[step]].concat());
                if cost > 0 {
                    (open, seen) = ([entry].into(), vec![next]);
                    break;
                }
                open.push_back(entry);
                seen.push(next);
            }
        }
        Vec::new()
    }
}

/// When h is explained tile by tile, each kept tile gets its own moves in the pattern's solution.
/// The moves of all the other tiles are shown in the blank's cell.
impl Estimate for PatternDatabase {
    fn add_terms(&self, board: &Board, _: &Goal, terms: &mut Terms) {
        let start = self.placement(board);
        match self.distance(&start) {
            None => terms.add(board.blank(), f64::NAN),
            // Only an unsolvable board has no entry, and any estimate of such a board is
            // admissible.
            Some(UNREACHED) => {}
            Some(distance) if terms.by_cell.is_empty() => terms.add(board.blank(), distance.into()),
            Some(_) => {
                let mut placement = start;
                for step in self.solution(board) {
                    let Some((next, cost)) = self.pattern.after(&placement, step) else { return };
                    let moved = (0..start.len()).find(|&place| next[place] != placement[place]);
                    terms.add(start[moved.unwrap_or(0)].into(), cost.into());
                    placement = next;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NamedGoal;

    #[test]
    fn a_table_is_built_once_for_a_goal() {
        let goal = NamedGoal::Spiral.board(Size::default());
        let reports_of_a_build = || {
            let (database, mut reports) = (PatternDatabase::new(&[1, 3, 5, 8], true, &goal), 0);
            assert_eq!(finish(database.build(&mut |_| reports += 1)).unwrap().len(), 15_120);
            reports
        };
        assert!(reports_of_a_build() > 0);
        assert_eq!(reports_of_a_build(), 0);
    }
}
