//! Checks a heuristic against the true distance of every solvable board.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Board, Error, Move,
    distances::Distances,
    heuristic::{Estimator, round_to_six_decimals},
    job::pause,
};

/// About a millisecond of work.
const BOARDS_PER_SLICE: usize = 1500;

/// Checks every board that can reach a goal of up to 10 cells, and reports the share that is done.
pub(crate) async fn audit(
    estimator: &Estimator,
    goal: &Board,
    mut report: impl FnMut(f64),
) -> Result<Findings, Error> {
    let boards = Distances::build(goal).await?.boards();
    let (total, mut findings) = (boards.len(), Findings::default());
    for (board, distance) in boards {
        let example = Example { h: estimator.estimate(&board)?, board, distance };
        findings.check_consistency(&example, estimator)?;
        findings.add(example);
        if findings.boards.is_multiple_of(BOARDS_PER_SLICE) {
            report(findings.boards as f64 / total as f64);
            pause().await;
        }
    }
    Ok(findings)
}

/// A heuristic over every solvable board.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Findings {
    boards: usize,
    /// The mean of h.
    mean: f64,
    /// The values of h at each true distance.
    by_distance: Vec<Spread>,
    /// How many boards have an h above their distance.
    overestimated: usize,
    /// Of the boards with the worst excess, one nearest to the goal. With none, h is admissible.
    #[serde(skip_serializing_if = "Option::is_none")]
    overestimate: Option<Example>,
    /// Of the moves that lower h by more than 1, one nearest to the goal. With none, h is consistent.
    #[serde(skip_serializing_if = "Option::is_none")]
    drop: Option<SteepDrop>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
struct Spread {
    boards: usize,
    least: f64,
    mean: f64,
    most: f64,
}

/// A board, its true distance and its estimate.
#[derive(Clone, Debug, Serialize, Tsify)]
struct Example {
    board: Board,
    distance: u8,
    h: f64,
}

/// A move that lowers h by more than 1.
#[derive(Debug, Serialize, Tsify)]
struct SteepDrop {
    before: Example,
    #[serde(rename = "move")]
    step: Move,
    /// The value of h after the move.
    after: f64,
}

impl Example {
    fn excess(&self) -> f64 {
        round_to_six_decimals(self.h - f64::from(self.distance))
    }
}

impl Findings {
    fn add(&mut self, example: Example) {
        let (distance, h) = (usize::from(example.distance), example.h);
        self.boards += 1;
        self.mean += (h - self.mean) / self.boards as f64;

        if self.by_distance.len() <= distance {
            let empty = Spread { boards: 0, least: f64::INFINITY, mean: 0.0, most: 0.0 };
            self.by_distance.resize(distance + 1, empty);
        }
        let spread = &mut self.by_distance[distance];
        spread.boards += 1;
        spread.least = spread.least.min(h);
        spread.mean += (h - spread.mean) / spread.boards as f64;
        spread.most = spread.most.max(h);

        if h > distance as f64 {
            self.overestimated += 1;
            let badness = |example: &Example| (example.excess(), u8::MAX - example.distance);
            if self.overestimate.as_ref().is_none_or(|worst| badness(&example) > badness(worst)) {
                self.overestimate = Some(example);
            }
        }
    }

    fn check_consistency(&mut self, example: &Example, estimator: &Estimator) -> Result<(), Error> {
        if self.drop.as_ref().is_some_and(|found| found.before.distance <= example.distance) {
            return Ok(());
        }
        for (step, successor) in example.board.successors() {
            let after = estimator.estimate(&successor)?;
            if round_to_six_decimals(example.h - after) > 1.0 {
                self.drop = Some(SteepDrop { before: example.clone(), step, after });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorCode, NamedGoal, Puzzle, Size, job::finish, search::Heuristic, solve};

    fn estimator(heuristic: &str, goal: &Board) -> Estimator {
        heuristic.parse::<Heuristic>().unwrap().for_goal(goal).unwrap()
    }

    fn findings(heuristic: &str, goal: &Board) -> Findings {
        finish(audit(&estimator(heuristic, goal), goal, drop)).unwrap()
    }

    #[test]
    fn every_heuristic_has_its_reference_figures() {
        let table = std::fs::read_to_string("tests/data/heuristic-audit.tsv").unwrap();
        for line in table.lines().skip(1) {
            let row: Vec<&str> = line.split('\t').collect();
            let found = findings(row[1], &row[0].parse().unwrap());
            let figures = [
                format!("{:.3}", found.mean),
                found.overestimated.to_string(),
                found.overestimate.map_or(0.0, |worst| worst.excess()).to_string(),
                if found.drop.is_none() { "yes" } else { "no" }.into(),
            ];
            assert_eq!(figures, row[2..], "{line}");
            assert_eq!(found.boards, 181_440);
        }
    }

    #[test]
    fn the_counterexamples_are_real() {
        let goal = NamedGoal::Spiral.board(Size::default());
        let heuristic = "manhattan,misplaced:0.5";
        let estimate = |board: &Board| estimator(heuristic, &goal).estimate(board).unwrap();
        let found = findings(heuristic, &goal);

        let worst = found.overestimate.unwrap();
        let fewest = solve(&Puzzle::new(worst.board.clone(), goal.clone()).unwrap()).unwrap();
        assert_eq!(estimate(&worst.board) - fewest.moves().len() as f64, worst.excess());
        assert_eq!(worst.excess(), 4.0);

        let SteepDrop { before, step, after } = found.drop.unwrap();
        assert_eq!((before.distance, estimate(&before.board), after), (1, 1.5, 0.0));
        assert_eq!(before.board.step(&[step]).unwrap(), goal);
    }

    #[test]
    fn every_heuristic_that_promises_a_shortest_path_is_consistent() {
        let goal = NamedGoal::Standard.board(Size::new(2, 4).unwrap());
        for name in crate::search::OptionName::Heuristic.takes().names() {
            if name.parse::<Heuristic>().unwrap().is_admissible_at(1.0) {
                let found = findings(&name, &goal);
                assert!(found.overestimate.is_none() && found.drop.is_none(), "{name}");
            }
        }
    }

    #[test]
    fn the_spreads_cover_every_board_of_another_shape() {
        let found = findings("manhattan", &NamedGoal::Standard.board(Size::new(2, 2).unwrap()));
        let spreads = found.by_distance.iter().map(|at| (at.boards, at.least as u8, at.most as u8));
        let expected = [1, 2, 2, 2, 2, 2, 1].into_iter().zip(0..).map(|(boards, h)| (boards, h, h));
        assert!(spreads.eq(expected));
    }

    #[test]
    fn a_board_with_too_many_arrangements_is_refused() {
        let goal = NamedGoal::Standard.board(Size::new(3, 4).unwrap());
        let error = finish(audit(&estimator("manhattan", &goal), &goal, drop)).unwrap_err();
        assert_eq!(error.code(), ErrorCode::BadOption);
    }
}
