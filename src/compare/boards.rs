//! The boards on which searches are compared.

use crate::{Board, Error, Puzzle, distances::Distances, job::pause, scramble::Layer};

/// Puzzles that someone has listed, or a sample of those at one depth.
pub(crate) struct Boards {
    pub(crate) puzzles: Vec<Puzzle>,
    /// In a sample, the fewest moves that each puzzle needs.
    pub(crate) depth: Option<usize>,
}

impl Boards {
    pub(crate) fn listed(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, depth: None }
    }

    /// `most` different boards that are `depth` moves from `goal`, or all of them if there are no
    /// more. They are drawn with the seeds 1, 2, 3 and so on, and so are the same for everyone.
    pub(crate) async fn sample(goal: &Board, depth: usize, most: usize) -> Result<Self, Error> {
        Distances::build(goal).await?;
        let layer = Layer::new(goal, depth)?;
        let mut starts = Vec::new();
        if layer.boards().len() <= most {
            starts.extend_from_slice(layer.boards());
        }
        let mut seed = 0;
        while starts.len() < most.min(layer.boards().len()) {
            seed += 1;
            let start = layer.draw(seed)?;
            if !starts.contains(&start) {
                starts.push(start);
            }
            pause().await;
        }
        let puzzles = starts.into_iter().map(|start| Puzzle::new(start, goal.clone()));
        Ok(Self { puzzles: puzzles.collect::<Result<_, _>>()?, depth: Some(depth) })
    }
}
