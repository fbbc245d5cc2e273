//! Checks a heuristic against the true distance of every solvable board, or of a sample.

mod sample;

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

/// What to check, and on which boards.
pub(crate) struct Audit {
    pub(crate) goal: Board,
    pub(crate) heuristic: Estimator,
    /// A second heuristic, to compare the first with.
    pub(crate) against: Option<Estimator>,
    /// Whether a goal of over 10 cells is checked on a sample of boards. Otherwise it is refused.
    pub(crate) may_sample: bool,
}

impl Audit {
    /// Checks the boards, and reports the share that is done.
    pub(crate) async fn run(&self, mut report: impl FnMut(f64)) -> Result<Findings, Error> {
        let is_sample = self.may_sample && self.goal.size().cells() > Distances::MAX_CELLS;
        let boards: Box<dyn ExactSizeIterator<Item = (Board, u8)>> = if is_sample {
            Box::new(sample::sample(&self.goal).await?.into_iter())
        } else {
            Box::new(Distances::build(&self.goal).await?.boards())
        };
        for estimator in self.against.iter().chain([&self.heuristic]) {
            estimator.build_tables(drop).await?;
        }
        let (total, mut findings) = (boards.len(), Findings { is_sample, ..Findings::default() });
        for (board, distance) in boards {
            let example = Example { h: self.heuristic.estimate(&board)?, board, distance };
            findings.check_consistency(&example, &self.heuristic)?;
            if let Some(against) = &self.against {
                findings.compare(&example, against.estimate(&example.board)?);
            }
            findings.add(example);
            if findings.boards.is_multiple_of(BOARDS_PER_SLICE) {
                report(findings.boards as f64 / total as f64);
                pause().await;
            }
        }
        Ok(findings)
    }
}

/// A heuristic over the boards that were checked.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Findings {
    boards: usize,
    /// Whether those are only a sample, in which case finding no fault proves nothing.
    is_sample: bool,
    /// The mean of h.
    mean: f64,
    mean_distance: f64,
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
    /// Where h is above the second heuristic, and where it is below it.
    higher: Difference,
    lower: Difference,
}

/// The boards on which two heuristics differ in one direction.
#[derive(Debug, Default, Serialize, Tsify)]
struct Difference {
    boards: usize,
    /// One of them that is nearest to the goal, and the second heuristic's value for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<(Example, f64)>,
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
        self.mean_distance += (distance as f64 - self.mean_distance) / self.boards as f64;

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

    fn compare(&mut self, example: &Example, other: f64) {
        let side = match example.h {
            h if h > other => &mut self.higher,
            h if h < other => &mut self.lower,
            _ => return,
        };
        side.boards += 1;
        if side.nearest.as_ref().is_none_or(|(nearest, _)| example.distance < nearest.distance) {
            side.nearest = Some((example.clone(), other));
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

    fn audit(heuristic: &str, goal: &Board) -> Audit {
        let heuristic = estimator(heuristic, goal);
        Audit { goal: goal.clone(), heuristic, against: None, may_sample: true }
    }

    fn findings(heuristic: &str, goal: &Board) -> Findings {
        finish(audit(heuristic, goal).run(drop)).unwrap()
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
    fn a_heuristic_that_dominates_is_never_lower() {
        let goal = NamedGoal::Standard.board(Size::new(2, 3).unwrap());
        let compare = |heuristic, against| {
            let audit =
                Audit { against: Some(estimator(against, &goal)), ..audit(heuristic, &goal) };
            finish(audit.run(drop)).unwrap()
        };
        let Findings { higher, lower, .. } = compare("manhattan", "misplaced");
        assert!(higher.boards > 0 && lower.boards == 0 && lower.nearest.is_none());

        let Findings { higher, lower, .. } = compare("gaschnig", "manhattan");
        let [(above, low), (below, high)] = [higher, lower].map(|side| side.nearest.unwrap());
        assert!(above.h > low && below.h < high);
    }

    #[test]
    fn a_large_board_is_sampled_if_that_is_allowed_and_otherwise_refused() {
        let goal = NamedGoal::Standard.board(Size::new(3, 4).unwrap());
        let found = findings("linear-conflict", &goal);
        assert!(found.is_sample && found.boards > 1000 && found.overestimate.is_none());

        let worst = findings("manhattan + blank(dx + dy)", &goal).overestimate.unwrap();
        let fewest = solve(&Puzzle::new(worst.board, goal.clone()).unwrap()).unwrap();
        assert_eq!(fewest.moves().len(), usize::from(worst.distance));

        let whole = Audit { may_sample: false, ..audit("manhattan", &goal) };
        assert_eq!(finish(whole.run(drop)).unwrap_err().code(), ErrorCode::BadOption);
    }
}
