//! Follows a trace as a search of its own, in which the trace chooses each node.
//!
//! Comparing the trace with one of our own searches would not do: heaps break ties in ways of their
//! own, and after the first tie two correct programs have nothing in common.

use std::collections::BTreeSet;

use hashbrown::HashMap;
use serde::Serialize;
use tsify::Tsify;

use super::trace::{STEPS_PER_SLICE, Step, Trace};
use crate::{
    Board, Error,
    heuristic::{Estimator, Heuristic, round_to_six_decimals},
    job::pause,
    search::Priority,
};

/// What a program is taken to do.
#[derive(Clone)]
pub(super) struct Program {
    pub heuristic: Heuristic,
    /// The board to which it measures h.
    pub goal: Board,
    /// The cost of which it takes the least. Without one, it may take any successor.
    pub priority: Option<Priority>,
    /// The w in f = g + w·h.
    pub weight: f64,
    /// Whether a printed h must be the heuristic's.
    pub has_h: bool,
    /// The goal, in a search from both ends.
    pub second_start: Option<Board>,
}

/// The first board that the program could not have printed.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct WrongStep {
    /// From 1.
    pub step: usize,
    pub line: usize,
    pub board: Board,
    /// The costs that were printed with it, such as `g=3 h=4`.
    pub printed: String,
    pub symptom: Symptom,
    /// A board that should have come in its place, if the board itself is wrong.
    pub better: Option<Board>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Symptom {
    NoSuccessor,
    /// `fits_previous` says that the printed h is right for the board before. The program may then
    /// print each h below its board.
    WrongH {
        printed: String,
        right: f64,
        fits_previous: bool,
    },
    NotLeast {
        priority: Priority,
        taken: f64,
        least: f64,
    },
}

impl Program {
    /// A correct program may give a board the least g yet found, or keep the first. So a trace is
    /// wrong only if it fails under both rules, and then the later failure is the one that counts.
    /// `report` is told the share of the trace that has been followed under the first rule.
    pub(super) async fn first_wrong_step(
        &self,
        trace: &Trace<'_>,
        report: impl FnMut(f64),
    ) -> Result<Option<WrongStep>, Error> {
        let Some(one) = self.follow(trace, true, report).await? else { return Ok(None) };
        let other = self.follow(trace, false, drop).await?;
        Ok(other.map(|other| if other.step > one.step { other } else { one }))
    }

    async fn follow(
        &self,
        trace: &Trace<'_>,
        lowers_g: bool,
        mut report: impl FnMut(f64),
    ) -> Result<Option<WrongStep>, Error> {
        let estimator = self.heuristic.for_goal(&self.goal)?;
        estimator.build_tables(drop).await?;
        let (nodes, open) = Default::default();
        let mut search = Follower { program: self, estimator, lowers_g, nodes, open };
        for start in [trace.start()].into_iter().chain(&self.second_start) {
            search.reach(start.clone(), 0)?;
        }
        for (index, step) in trace.steps.iter().enumerate() {
            // A program that prints each h below its board leaves the first board without one.
            let previous = trace.steps[..index].last().filter(|_| trace.steps[0].h().is_none());
            if let Some(symptom) = search.symptom(step, previous) {
                let labelled = ['g', 'h', 'f'].iter().zip(step.costs);
                let costs = labelled.filter_map(|(label, cost)| Some(format!("{label}={}", cost?)));
                return Ok(Some(WrongStep {
                    step: index + 1,
                    line: step.line,
                    board: step.board.clone(),
                    printed: Vec::from_iter(costs).join(" "),
                    symptom,
                    better: search.better_than(&step.board).cloned(),
                }));
            }
            search.expand(&step.board)?;
            if index % STEPS_PER_SLICE == 0 {
                report(index as f64 / trace.steps.len() as f64);
                pause().await;
            }
        }
        Ok(None)
    }

    /// A node's place on OPEN: its cost, and then its id. An `f64` cannot be a key of a set, but
    /// the bits of numbers that are not negative sort as the numbers do.
    fn place(&self, &Node { g, h, id }: &Node) -> (u64, u32) {
        let cost = match self.priority {
            None => 0.0,
            Some(Priority::G) => g.into(),
            Some(Priority::H) => h,
            Some(Priority::F) => round_to_six_decimals(f64::from(g) + self.weight * h),
        };
        (cost.abs().to_bits(), id)
    }
}

struct Node {
    g: u32,
    h: f64,
    /// Nodes are numbered as they are reached.
    id: u32,
}

struct Follower<'a> {
    program: &'a Program,
    estimator: Estimator,
    /// Whether a shorter path to a known board lowers its g.
    lowers_g: bool,
    /// Every board that has been reached.
    nodes: HashMap<Board, Node>,
    /// The place of each node that has not been expanded, with the best first.
    open: BTreeSet<(u64, u32)>,
}

impl Follower<'_> {
    fn symptom(&self, step: &Step, previous: Option<&Step>) -> Option<Symptom> {
        let Some(node) = self.nodes.get(&step.board) else { return Some(Symptom::NoSuccessor) };
        if self.program.has_h && !step.agrees_with(node.h) {
            let fits_previous =
                previous.is_some_and(|it| step.agrees_with(self.nodes[&it.board].h));
            return Some(Symptom::WrongH {
                printed: step.h()?.into(),
                right: node.h,
                fits_previous,
            });
        }
        let costs = [self.program.place(node).0, self.passed_over(node)?.0];
        let [taken, least] = costs.map(f64::from_bits);
        Some(Symptom::NotLeast { priority: self.program.priority?, taken, least })
    }

    /// The best place on OPEN, if it is wrong to take this node before that one. A node that has
    /// been expanded may come again at any time, as it does in a tree search.
    fn passed_over(&self, node: &Node) -> Option<&(u64, u32)> {
        let place = self.program.place(node);
        self.open.first().filter(|best| best.0 < place.0 && self.open.contains(&place))
    }

    fn better_than(&self, board: &Board) -> Option<&Board> {
        let &(_, id) = match self.nodes.get(board) {
            Some(node) => self.passed_over(node)?,
            None => self.program.priority.and(self.open.first())?,
        };
        self.nodes.iter().find(|(_, node)| node.id == id).map(|(board, _)| board)
    }

    fn expand(&mut self, board: &Board) -> Result<(), Error> {
        let node = &self.nodes[board];
        self.open.remove(&self.program.place(node));
        let g = node.g + 1;
        board.successors().try_for_each(|(_, successor)| self.reach(successor, g))
    }

    fn reach(&mut self, board: Board, g: u32) -> Result<(), Error> {
        let Self { program, estimator, lowers_g, nodes, open } = self;
        match nodes.get_mut(&board) {
            None => {
                let node = Node { g, h: estimator.estimate(&board)?, id: nodes.len() as u32 };
                open.insert(program.place(&node));
                nodes.insert(board, node);
            }
            Some(node) if *lowers_g && g < node.g => {
                let was_open = open.remove(&program.place(node));
                node.g = g;
                open.extend(was_open.then(|| program.place(node)));
            }
            Some(_) => {}
        }
        Ok(())
    }
}
