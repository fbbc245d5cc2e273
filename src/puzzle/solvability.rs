//! A start and a goal, and whether one can reach the other.

use crate::{Board, Error, NamedGoal, error::Problem};

/// A start and a goal of one size.
///
/// ```
/// use tilepath::{Board, NamedGoal, Puzzle, Size};
///
/// let start = Board::new(Size::default(), &[8, 1, 2, 0, 4, 3, 7, 6, 5])?;
/// assert!(Puzzle::named(start.clone(), NamedGoal::Standard).check().is_err());
/// assert!(Puzzle::named(start, NamedGoal::Spiral).check().is_ok());
/// # Ok::<(), tilepath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

/// No sequence of moves leads from the start to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unsolvable: swap tiles {} and {} to fix it", swap[0], swap[1])]
#[non_exhaustive]
pub struct Unsolvable {
    /// Two tiles whose exchange in the start makes the puzzle solvable.
    pub swap: [u8; 2],
}

impl Puzzle {
    /// Checks that the two boards have one size.
    pub fn new(start: Board, goal: Board) -> Result<Self, Error> {
        if start.size() != goal.size() {
            return Err(Problem::GoalSize { start: start.size(), goal: goal.size() }.into());
        }
        Ok(Self { start, goal })
    }

    /// The puzzle whose goal is a named one, at the start's size.
    pub fn named(start: Board, goal: NamedGoal) -> Self {
        Self { goal: goal.board(start.size()), start }
    }

    /// The goal is the one that was `asked` for, by a flag or an option. Failing that it is the one
    /// `written` beside the start, or else the standard one.
    #[cfg(any(feature = "cli", feature = "js-game"))]
    pub(crate) fn with_goal(
        start: Board,
        asked: Option<Board>,
        written: Option<Board>,
    ) -> Result<Self, Error> {
        let goal = asked.or(written).unwrap_or_else(|| NamedGoal::Standard.board(start.size()));
        Self::new(start, goal)
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Decides by parity whether the start can reach the goal.
    ///
    /// A move is one exchange of two cells and one step of the blank. So the exchanges that sort
    /// the start into the goal, and the blank's distance from its goal cell, are both even or both
    /// odd. On every shape that condition is also sufficient.
    pub fn check(&self) -> Result<(), Unsolvable> {
        let blank_distance = self.start.size().distance(self.start.blank(), self.goal.blank());
        if exchanges_to_sort(self.destinations()) % 2 == blank_distance % 2 {
            Ok(())
        } else {
            Err(Unsolvable { swap: self.repairing_swap() })
        }
    }

    /// For each cell of the start, the cell where the goal has its tile.
    ///
    /// This relabels the puzzle so that its goal reads 0, 1, 2, …. Two goals of one size then
    /// differ only in which of those numbers is the blank.
    pub(crate) fn destinations(&self) -> Vec<u8> {
        let homes = self.goal.cells_by_tile();
        self.start.tiles().iter().map(|&tile| homes[usize::from(tile)]).collect()
    }

    /// Two tiles whose exchange makes the puzzle solvable. Any two would do. The likeliest typing
    /// slip is undone by a swap that puts tiles home, so that is preferred. Failing that, they are
    /// the two highest tiles.
    fn repairing_swap(&self) -> [u8; 2] {
        let (tiles, destinations) = (self.start.tiles(), self.destinations());
        let highest = tiles.len() as u8 - 1;
        let mut swap = [highest - 1, highest];
        for (cell, &destination) in destinations.iter().enumerate() {
            let (tile, occupant) = (tiles[cell], tiles[usize::from(destination)]);
            if tile != occupant && tile != 0 && occupant != 0 {
                swap = [tile.min(occupant), tile.max(occupant)];
                if usize::from(destinations[usize::from(destination)]) == cell {
                    break;
                }
            }
        }
        swap
    }
}

impl NamedGoal {
    /// The named goals that `start` can reach.
    pub fn reachable_from(start: &Board) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&goal| Puzzle::named(start.clone(), goal).check().is_ok())
    }
}

fn exchanges_to_sort(mut permutation: Vec<u8>) -> usize {
    let mut exchanges = 0;
    for cell in 0..permutation.len() {
        while usize::from(permutation[cell]) != cell {
            let destination = permutation[cell].into();
            permutation.swap(cell, destination);
            exchanges += 1;
        }
    }
    exchanges
}
