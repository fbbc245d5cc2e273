//! Checks a heuristic against the true distance of every solvable board.

use crate::{
    Board, Error, Move,
    distances::{Distances, Table},
    heuristic::{Estimator, Heuristic, UNIT},
    puzzle::frame::Frame,
};

/// About a millisecond of work.
const BOARDS_PER_SLICE: usize = 1500;

/// An audit in progress. Estimates are in thousandths of a move.
pub(crate) struct Audit {
    goal: Board,
    estimator: Estimator,
    /// Those still to check, once the table of distances is built.
    boards: Option<Box<dyn Iterator<Item = (Board, u8)>>>,
    pub(crate) findings: Findings,
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub(crate) boards: usize,
    /// The estimates of the boards at each true distance.
    pub(crate) by_distance: Vec<Spread>,
    /// How many boards have an estimate above their distance. With none, it is admissible.
    pub(crate) overestimated: usize,
    /// Of the boards with the worst excess, one nearest to the goal.
    pub(crate) overestimate: Option<Example>,
    /// Of the boards whose estimate drops by over 1 in a move, one nearest to the goal, with that
    /// move and the estimate after it. With none, the heuristic is consistent.
    pub(crate) drop: Option<(Example, Move, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spread {
    pub(crate) boards: usize,
    pub(crate) least: u32,
    pub(crate) most: u32,
    /// A whole number, which an `f64` holds exactly.
    pub(crate) sum: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub(crate) board: Board,
    pub(crate) distance: u8,
    pub(crate) estimate: u32,
}

impl Example {
    pub(crate) fn excess(&self) -> u32 {
        self.estimate.saturating_sub(u32::from(self.distance) * UNIT)
    }
}

impl Audit {
    pub(crate) fn new(heuristic: &Heuristic, goal: Board) -> Result<Self, Error> {
        let estimator = heuristic.for_goal(&goal)?;
        Ok(Self { goal, estimator, boards: None, findings: Findings::default() })
    }

    /// Works a little, and gives the share of the boards checked, which ends at exactly 1.
    ///
    /// Fails for a goal of over 10 cells.
    pub(crate) fn advance(&mut self) -> Result<f64, Error> {
        let size = self.goal.size();
        if let Some(boards) = &mut self.boards {
            for (board, distance) in boards.take(BOARDS_PER_SLICE) {
                let estimate = self.estimator.estimate(board.tiles());
                self.findings.record(Example { board, distance, estimate }, &self.estimator);
            }
            let solvable: usize = (3..=size.cells()).product();
            return Ok(self.findings.boards as f64 / solvable as f64);
        }
        if Table::poll(&Frame::new(&self.goal)).is_ready() {
            let refusal = || Error::bad_option("size", &size.to_string(), "up to 10 cells");
            self.boards = Some(Box::new(Distances::to(&self.goal).ok_or_else(refusal)?.boards()));
        }
        Ok(0.0)
    }
}

impl Findings {
    /// The mean estimate, in moves.
    pub(crate) fn mean(&self) -> f64 {
        let sum: f64 = self.by_distance.iter().map(|spread| spread.sum).sum();
        sum / self.boards as f64 / f64::from(UNIT)
    }

    fn record(&mut self, mut example: Example, estimator: &Estimator) {
        let (distance, estimate) = (example.distance, example.estimate);
        self.boards += 1;
        while self.by_distance.len() <= distance.into() {
            self.by_distance.push(Spread { boards: 0, least: u32::MAX, most: 0, sum: 0.0 });
        }
        let spread = &mut self.by_distance[usize::from(distance)];
        spread.boards += 1;
        spread.least = spread.least.min(estimate);
        spread.most = spread.most.max(estimate);
        spread.sum += f64::from(estimate);

        if self.drop.as_ref().is_none_or(|(nearest, ..)| distance < nearest.distance) {
            for step in Move::ALL {
                if example.board.slide(step) {
                    let after = estimator.estimate(example.board.tiles());
                    example.board.slide(step.opposite());
                    if estimate > after + UNIT {
                        self.drop = Some((example.clone(), step, after));
                    }
                }
            }
        }

        if example.excess() > 0 {
            self.overestimated += 1;
            let rank = |example: &Example| (example.excess(), u8::MAX - example.distance);
            if self.overestimate.as_ref().is_none_or(|worst| rank(&example) > rank(worst)) {
                self.overestimate = Some(example);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Puzzle, Size, solve};

    fn audit(heuristic: &str, goal: &Board) -> Findings {
        let mut audit = Audit::new(&heuristic.parse().unwrap(), goal.clone()).unwrap();
        while audit.advance().unwrap() < 1.0 {}
        audit.findings
    }

    #[test]
    fn every_heuristic_has_its_reference_figures() {
        let table = std::fs::read_to_string("tests/data/heuristic-audit.tsv").unwrap();
        for line in table.lines().skip(1) {
            let row: Vec<&str> = line.split('\t').collect();
            let found = audit(row[1], &row[0].parse().unwrap());
            let figures = [
                format!("{:.3}", found.mean()),
                found.overestimated.to_string(),
                (found.overestimate.map_or(0, |worst| worst.excess()) / UNIT).to_string(),
                if found.drop.is_none() { "yes" } else { "no" }.into(),
            ];
            assert_eq!(figures, row[2..], "{line}");
            assert_eq!(found.boards, 181_440);
        }
    }

    #[test]
    fn the_counterexamples_are_real() {
        let goal = NamedGoal::Spiral.board(Size::default());
        let heuristic: Heuristic = "manhattan,misplaced:0.5".parse().unwrap();
        let estimate = |board: &Board| heuristic.for_goal(&goal).unwrap().estimate(board.tiles());
        let found = audit(&heuristic.to_string(), &goal);

        let worst = found.overestimate.unwrap();
        let fewest = solve(&Puzzle::new(worst.board.clone(), goal.clone()).unwrap()).unwrap();
        assert_eq!(estimate(&worst.board) - fewest.moves().len() as u32 * UNIT, worst.excess());
        assert_eq!(worst.excess(), 4 * UNIT);

        let (before, step, after) = found.drop.unwrap();
        assert_eq!((before.distance, estimate(&before.board), after), (1, 1500, 0));
        assert_eq!(before.board.step(&[step]).unwrap(), goal);
    }

    #[test]
    fn the_spreads_cover_every_board_of_another_shape() {
        let found = audit("manhattan", &NamedGoal::Standard.board(Size::new(2, 2).unwrap()));
        let spreads =
            found.by_distance.iter().map(|at| (at.boards, at.least / UNIT, at.most / UNIT));
        let expected = [1, 2, 2, 2, 2, 2, 1].into_iter().zip(0..).map(|(boards, h)| (boards, h, h));
        assert!(spreads.eq(expected));
    }

    #[test]
    fn a_board_with_too_many_arrangements_is_refused() {
        let goal = NamedGoal::Standard.board(Size::new(3, 4).unwrap());
        let error = Audit::new(&Heuristic::default(), goal).unwrap().advance().unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
    }
}
