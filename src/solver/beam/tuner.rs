//! Tunes the ranking's weights on seeded boards. It takes a minute or two, and prints them:
//!
//! ```sh
//! cargo test --release --lib tuner -- --ignored --nocapture
//! ```
//!
//! The method is simultaneous perturbation (SPSA). Each trial nudges every weight up or down at
//! random, and solves one board with those nudges and then with their opposites. The weights take a
//! small step towards whichever gave the shorter path.

use std::{array, task::Poll};

use super::{pass::Pass, weights::Weights};
use crate::{
    NamedGoal,
    puzzle::frame::Frame,
    scramble,
    solver::grid::{Position, zobrist},
};

const SIZES: [&str; 7] = ["5x5", "6x6", "7x7", "8x8", "10x10", "5x9", "3x8"];
const TRIALS: u32 = 3_000;
/// Far narrower than a solve's widest pass, but the best weights change little with the width.
const WIDTH: usize = 300;
/// A nudge multiplies or divides a weight by e to this power.
const NUDGE: f64 = 0.25;
/// The share of a nudge by which the weights move, for each 1% between the two lengths.
const LEARNING_RATE: f64 = 0.008;
const WEIGHT_COUNT: usize = 14;

/// The weights in use, each multiplied by e to the power of its exponent.
fn scaled(exponents: [f64; WEIGHT_COUNT]) -> Weights {
    let mut weights = Weights::TUNED;
    let all: [_; WEIGHT_COUNT] = [
        &mut weights.first_step,
        &mut weights.further_step,
        &mut weights.squared_step,
        &mut weights.diagonal_step,
        &mut weights.edge_home_percent,
        &mut weights.edge_cell_percent,
        &mut weights.doubling_tile_cost,
        &mut weights.broken_pair,
        &mut weights.shear,
        &mut weights.stretch,
        &mut weights.squeeze,
        &mut weights.edge_pair_percent,
        &mut weights.inner_descent,
        &mut weights.edge_descent,
    ];
    for (weight, exponent) in all.into_iter().zip(exponents) {
        *weight = (f64::from(*weight) * exponent.exp()).round() as i32;
    }
    weights
}

/// The logarithm of the length that one pass finds for a seeded board. Logarithms make 1% count
/// the same on every size.
fn log_length(weights: &Weights, seed: u32) -> f64 {
    let goal = NamedGoal::Standard.board(SIZES[seed as usize % SIZES.len()].parse().unwrap());
    let frame = Frame::new(&goal);
    let ends = [&Position::new(&frame, &scramble(&goal, seed)), &Position::new(&frame, &goal)];
    let mut pass = Pass::new(frame.shape.size, ends, weights, WIDTH, 5_000).unwrap();
    loop {
        if let Poll::Ready(moves) = pass.advance() {
            return (moves.len() as f64).ln();
        }
    }
}

fn tune() -> Weights {
    let mut exponents = [0.0; WEIGHT_COUNT];
    for seed in 0..TRIALS {
        let nudges: [f64; WEIGHT_COUNT] =
            array::from_fn(
                |index| if zobrist(seed as usize, index) & 1 == 0 { NUDGE } else { -NUDGE },
            );
        let [with, against] = [1.0, -1.0].map(|sign| {
            log_length(
                &scaled(array::from_fn(|index| exponents[index] + sign * nudges[index])),
                seed,
            )
        });
        // The clamp keeps one stalled pass from undoing many trials, and the steps shrink to
        // settle.
        let percent_gained = (100.0 * (against - with)).clamp(-8.0, 8.0);
        let step = LEARNING_RATE * percent_gained * f64::from(TRIALS - seed) / f64::from(TRIALS);
        for (exponent, nudge) in exponents.iter_mut().zip(nudges) {
            *exponent += step * nudge;
        }
    }
    scaled(exponents)
}

#[test]
#[ignore = "takes a minute or two"]
fn tuning_again_gains_less_than_one_percent() {
    let tuned = tune();
    let unseen = TRIALS..TRIALS + 350;
    let gains =
        unseen.clone().map(|seed| log_length(&Weights::TUNED, seed) - log_length(&tuned, seed));
    let percent = 100.0 * gains.sum::<f64>() / unseen.len() as f64;
    println!("{tuned:#?}\nOn boards that they were not tuned on, these gain {percent:.2}%.");
    assert!(percent < 1.0);
}
