//! How a formula's value comes about on one board, for a node's card and the Heuristics page.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Estimator, Heuristic, HeuristicName, Terms, round_to_six_decimals,
    term::{Form, Term},
};
use crate::{Board, Error, Path};

/// A formula's value on one board.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Explanation {
    h: f64,
    /// What the tile in each cell adds to h.
    shares: Vec<f64>,
    /// Each name and each call but `max`, in the order in which they are written.
    terms: Vec<ExplainedTerm>,
    /// The formula with a value in place of each of those, such as `5 + 3 × 9`.
    working: String,
}

/// One term, before its weight.
#[derive(Debug, Serialize, Tsify)]
struct ExplainedTerm {
    text: String,
    value: f64,
    shares: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    database: Option<Lookup>,
}

/// What a pattern database holds for the board.
#[derive(Debug, Serialize, Tsify)]
struct Lookup {
    /// The tiles that are kept.
    tiles: Vec<u8>,
    /// The size of the table.
    boards: usize,
    /// The blank's moves in a cheapest solution of the simpler puzzle.
    solution: Path,
}

impl Heuristic {
    /// Explains the value for a board of the goal's size.
    pub(crate) fn explain(&self, board: &Board, goal: &Board) -> Result<Explanation, Error> {
        let (h, shares) = value_and_shares(&self.for_goal(goal)?, board)?;
        let mut terms = Vec::new();
        let working = self.working(&self.root, [board, goal], &mut terms)?;
        Ok(Explanation { h, shares, terms, working })
    }

    /// Writes a term with values in place of its names and calls, and adds those to `found`.
    fn working(
        &self,
        term: &Term,
        boards @ [board, goal]: [&Board; 2],
        found: &mut Vec<ExplainedTerm>,
    ) -> Result<String, Error> {
        let mut each = |terms: &[Term], between: &str| {
            let parts = terms.iter().map(|term| self.working(term, boards, found));
            parts.collect::<Result<Vec<_>, _>>().map(|parts| parts.join(between))
        };
        let working = match &term.form {
            Form::Name(name @ HeuristicName::Nilsson) => {
                self.working(name.term(), boards, found)?
            }
            Form::Sum(terms) if terms.is_empty() => "0".into(),
            Form::Sum(terms) => each(terms, " + ")?,
            Form::Max(terms) => format!("max({})", each(terms, ", ")?),
            form => {
                let estimator = Estimator::new(self, term, 1.0, goal)?;
                let (value, shares) = value_and_shares(&estimator, board)?;
                let database = if let Form::Pattern { tiles, .. } = form {
                    let solution = estimator.databases[0].solution(board).into();
                    Some(Lookup { tiles: tiles.clone(), boards: estimator.boards, solution })
                } else {
                    None
                };
                found.push(ExplainedTerm { text: term.text.clone(), value, shares, database });
                value.to_string()
            }
        };
        let is_sum = matches!(term.form, Form::Sum(_) | Form::Name(HeuristicName::Nilsson));
        Ok(match term.weight {
            1.0 => working,
            weight if is_sum => format!("{weight} × ({working})"),
            weight => format!("{weight} × {working}"),
        })
    }
}

fn value_and_shares(estimator: &Estimator, board: &Board) -> Result<(f64, Vec<f64>), Error> {
    let terms = Terms::of(&estimator.sum, board, &estimator.goal, board.size().cells());
    Ok((estimator.estimate(board)?, terms.by_cell.into_iter().map(round_to_six_decimals).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explain(formula: &str, board: &str, goal: &str) -> Explanation {
        let heuristic: Heuristic = formula.parse().unwrap();
        heuristic.explain(&board.parse().unwrap(), &goal.parse().unwrap()).unwrap()
    }

    #[test]
    fn the_working_has_a_value_for_each_name_and_call() {
        let found = explain("2*nilsson + max(misplaced, 0.5*tiles(dx))", "283164705", "123804765");
        assert_eq!((found.working.as_str(), found.h), ("2 × (5 + 3 × 9) + max(4, 0.5 × 2)", 68.0));
        let texts: Vec<&str> = found.terms.iter().map(|term| term.text.as_str()).collect();
        assert_eq!(texts, ["manhattan", "sequence", "misplaced", "tiles(dx)"]);
        assert_eq!(found.shares.iter().sum::<f64>(), found.h);
    }

    #[test]
    fn a_patterns_solution_takes_its_tiles_home_in_as_many_moves_as_the_table_says() {
        let (start, goal) = ("724506831", "012345678");
        for term in explain("pattern(1 2 3 4) + additive(5 6 7 8)", start, goal).terms {
            let Lookup { tiles, boards, solution } = term.database.unwrap();
            let end = start.parse::<Board>().unwrap().step(&solution).unwrap();
            assert!(tiles.iter().chain(&[0]).all(|&tile| end.tiles()[usize::from(tile)] == tile));
            assert_eq!((term.shares.iter().sum::<f64>(), boards), (term.value, 15_120));
        }
    }
}
