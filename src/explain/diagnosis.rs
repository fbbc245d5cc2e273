//! Says whether a trace is correct and, if it is not, which common bug accounts for it.

use hashbrown::HashSet;
use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::{
    follow::{Program, Symptom, WrongStep},
    heuristics::{admissible, counting_the_blank},
    trace::Trace,
};
use crate::{
    Board, Error, NamedGoal, Puzzle,
    search::{Algorithm, OptionName, Options, Priority},
};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Diagnosis {
    pub start: Board,
    pub goal: Board,
    pub is_solvable: bool,
    pub steps: usize,
    /// How many of the steps expand a board that has been expanded before.
    pub repeats: usize,
    /// Whether the algorithm has a priority that a trace can be held to.
    pub checks_order: bool,
    /// Whether the trace has an h that was checked.
    pub checks_h: bool,
    /// The first wrong step and its likely cause. A correct trace has none.
    pub mistake: Option<(WrongStep, Cause)>,
}

/// The likely reason for a wrong step. The first of these that fits is given.
#[derive(Debug, IntoStaticStr, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    WrapsRow,
    NotASuccessor,
    CountsBlank,
    IgnoresG,
    IgnoresH,
    OtherGoal { goal: NamedGoal },
    OtherHeuristic { heuristic: String },
    WrongH,
    NotLeast,
}

/// Checks a trace of the search that `options` describe, of which only the algorithm, the heuristic
/// and the weight matter. `report` is told the share of the trace that has been followed.
pub(crate) async fn explain(
    trace: &Trace<'_>,
    puzzle: &Puzzle,
    options: &Options,
    report: impl FnMut(f64),
) -> Result<Diagnosis, Error> {
    let (rules, goal) = (options.rules(), puzzle.goal());
    let program = Program {
        // A blind search has no heuristic in its rules, yet its program may print one.
        heuristic: options.clone().algorithm(Algorithm::AStar).rules().heuristic,
        goal: goal.clone(),
        priority: match rules.algorithm {
            Algorithm::Bfs | Algorithm::Ucs => Some(Priority::G),
            Algorithm::Greedy => Some(Priority::H),
            Algorithm::AStar => Some(Priority::F),
            _ => None,
        },
        weight: rules.weight,
        has_h: rules.algorithm.uses_heuristic() || options.is_given(OptionName::Heuristic),
        second_start: (rules.algorithm == Algorithm::Bidirectional).then(|| goal.clone()),
    };
    let mut mistake = None;
    if let Some(wrong) = program.first_wrong_step(trace, report).await? {
        let cause = match wrong.symptom {
            Symptom::NoSuccessor if wraps_row(trace, &wrong) => Cause::WrapsRow,
            Symptom::NoSuccessor => Cause::NotASuccessor,
            ref symptom => match common_bug(trace, &program).await {
                Some(cause) => cause,
                None if matches!(symptom, Symptom::WrongH { .. }) => Cause::WrongH,
                None => Cause::NotLeast,
            },
        };
        mistake = Some((wrong, cause));
    }
    let steps = &trace.steps;
    let distinct: HashSet<&Board> = steps.iter().map(|step| &step.board).collect();
    Ok(Diagnosis {
        start: trace.start().clone(),
        goal: goal.clone(),
        is_solvable: puzzle.check().is_ok(),
        steps: steps.len(),
        repeats: steps.len() - distinct.len(),
        checks_order: program.priority.is_some(),
        checks_h: program.has_h && steps.iter().any(|step| step.h().is_some()),
        mistake,
    })
}

/// Whether the wrong board follows from an earlier one by a step of the blank between the end of
/// one row and the start of the next. In a flat list those cells are neighbours.
fn wraps_row(trace: &Trace, WrongStep { board, step, .. }: &WrongStep) -> bool {
    let (blank, size) = (board.blank(), board.size());
    let origin = match size.row_col(blank) {
        (row, 0) if row > 0 => blank - 1,
        (row, col) if col + 1 == size.cols() && row + 1 < size.rows() => blank + 1,
        _ => return false,
    };
    let parent = board.with_cells_swapped(blank, origin);
    trace.steps[..step - 1].iter().any(|earlier| earlier.board == parent)
}

/// The first bug with which the program that was `meant` could have printed the whole trace.
async fn common_bug(trace: &Trace<'_>, meant: &Program) -> Option<Cause> {
    let measuring = |heuristic| Program { heuristic, ..meant.clone() };
    let taking_least = |cost| Program { priority: Some(cost), ..meant.clone() };
    let with_blank = counting_the_blank(&meant.heuristic).map(measuring);
    let mut suspects = Vec::from_iter(with_blank.map(|suspect| (Cause::CountsBlank, suspect)));
    suspects.push((Cause::IgnoresG, taking_least(Priority::H)));
    suspects.push((Cause::IgnoresH, taking_least(Priority::G)));
    for &goal in NamedGoal::ALL {
        let suspect = Program { goal: goal.board(meant.goal.size()), ..meant.clone() };
        suspects.push((Cause::OtherGoal { goal }, suspect));
    }
    for heuristic in admissible() {
        suspects.push((
            Cause::OtherHeuristic { heuristic: heuristic.to_string() },
            measuring(heuristic),
        ));
    }
    for (cause, suspect) in suspects {
        // An error rules a suspect out: Nilsson's heuristic, for one, does not suit every goal.
        if let Ok(None) = suspect.first_wrong_step(trace, drop).await {
            return Some(cause);
        }
    }
    None
}
