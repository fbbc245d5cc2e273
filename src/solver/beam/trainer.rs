//! Learns the ranking's weights from the beam's own results, and writes them to `weights.bin`:
//!
//! ```sh
//! cargo test --release --lib trainer -- --ignored --nocapture
//! ```
//!
//! Once a search has reached its goal, we know which board of each level led there. That board
//! should have ranked first. So each round solves some seeded boards, and moves the weights towards
//! favouring those winners over a few rivals from their levels: it lowers the loss of a softmax, by
//! Adagrad. Better weights find shorter paths, whose winners teach the next round more.

use std::{array, fs, sync::LazyLock, task::Poll};

use super::{
    features::{self, ENTRIES, Need, PARTNERS},
    geometry::Cell,
    model::{Model, SETS, set_for},
    search::Beam,
};
use crate::{
    NamedGoal, Size,
    puzzle::frame::{Frame, Shape},
    scramble::Random,
    solver::grid::{Grid, Position},
};

/// Each round solves one board of each of these sizes.
#[rustfmt::skip]
const SIZES: [(usize, usize); 16] = [
    (2, 9), (2, 10), (3, 7), (3, 10), (4, 5), (4, 8), (5, 5), (5, 5),
    (5, 5), (5, 9), (6, 6), (6, 6), (7, 7), (7, 7), (8, 8), (10, 10),
];
const ROUNDS: usize = 240;
/// The beam widens from round to round. A wide one is slower, but its winners have seen further.
const WIDTHS: [usize; 2] = [200, 2_600];
/// How many boards of its level a winner is compared with.
const RIVALS: usize = 6;
/// The learning rate of the first round. It falls in a straight line to nothing.
const RATE: f32 = 0.07;
/// Adagrad adds this to the squared gradients, so that a rare feature's first steps are small.
const DAMPING: f32 = 20.0;

/// A board, with the move that led to it as an index in [`crate::Move::ALL`].
type Node = (Vec<u8>, usize);

/// Some boards of one level. The first is the winner.
struct Lesson {
    shape: Shape,
    set: usize,
    nodes: Vec<Node>,
}

/// Solves a position, adds the lessons that the search teaches, and gives the positions on its path.
fn play(
    model: &Model,
    shape: Shape,
    start: &Position,
    width: usize,
    random: &mut Random,
    lessons: &mut Vec<Lesson>,
) -> Vec<Position> {
    let (grid, cells) = (Grid::new(shape), shape.size.cells());
    let mut beam = Beam::new(model, shape, start, width, 16 * cells).unwrap();
    let mut levels = Vec::new();
    let moves = loop {
        let sample = |beam: &Beam| {
            // Neighbouring levels teach much the same, so half of them are enough.
            levels.push((random.below(2) == 0).then(|| {
                let (manhattan, level) = beam.level();
                let rivals = (0..RIVALS).map(|_| level[random.below(level.len())]);
                let nodes = rivals.map(|(tiles, step)| {
                    (tiles[..cells].iter().map(|it| it.tile).collect(), step.into())
                });
                Lesson { shape, set: set_for(shape.size, manhattan), nodes: nodes.collect() }
            }));
        };
        if let Poll::Ready(moves) = beam.advance(&grid, sample) {
            break moves;
        }
    };
    let mut path = vec![start.clone()];
    for (depth, &step) in moves.iter().enumerate() {
        let winner = path[depth].after(&grid, &[step]);
        if let Some(mut lesson) = levels.get_mut(depth).and_then(Option::take) {
            lesson.nodes.insert(0, (winner.tiles.clone(), step as usize));
            lessons.push(lesson);
        }
        path.push(winner);
    }
    path
}

/// Every entry of a board that the move `step` led to. A search gets their sum more quickly.
pub(super) fn entries_of(shape: Shape, tiles: &[u8], step: usize) -> Vec<usize> {
    /// The two entries of each pair, by a tile's code, its partner and that one's code.
    static PAIRS: LazyLock<Vec<[[[u16; 2]; 256]; PARTNERS.len()]>> = LazyLock::new(|| {
        let pair = |own, partner, other: usize| {
            let (own, other) = (Need::of(own), Need::of(other as u8));
            let edges = own.home_edges + other.home_edges;
            let first = features::difference(partner, own.way - other.way, edges);
            [first as u16, features::displacements(partner, own.way, other.way) as u16]
        };
        let pairs = |own| array::from_fn(|partner| array::from_fn(|it| pair(own, partner, it)));
        (0..Need::NONE).map(pairs).collect()
    });
    let cells: Vec<Cell> = (0..tiles.len()).map(|cell| Cell::new(shape.size, cell)).collect();
    let (mut entries, mut codes) = (Vec::with_capacity(32 * cells.len()), Vec::new());
    for (&cell, home) in cells.iter().zip(tiles.iter().map(|&tile| usize::from(tile))) {
        features::tile(shape, cells[home], cell, |entry| entries.push(entry));
        codes.push(if home == shape.home { Need::NONE } else { Need::code(cells[home], cell) });
    }
    for (cell, &own) in cells.iter().zip(&codes) {
        let code_of = |partner: usize| {
            cell.partner(shape.size, PARTNERS[partner]).map_or(Need::NONE, |other| codes[other])
        };
        if own == Need::NONE {
            let prospect = |next| features::prospect(step, next, code_of(next));
            entries.push(features::outlook(features::next_steps(step).map(prospect)));
            continue;
        }
        // Every other partner is enough to meet each pair once.
        for partner in (0..PARTNERS.len()).step_by(2) {
            let other = code_of(partner);
            if other != Need::NONE {
                entries
                    .extend(PAIRS[usize::from(own)][partner][usize::from(other)].map(usize::from));
            }
        }
    }
    entries
}

/// A weight in training, with the sum of its squared gradients, which slows it as it settles.
#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    squares: f32,
}

/// Each weight is the sum of two parameters, one of which all sets share. So what one phase learns
/// about a rare feature serves the others too.
struct Learner {
    shared: Vec<Parameter>,
    sets: Vec<Vec<Parameter>>,
}

impl Learner {
    /// The first score grows as the square of each tile's distance along each axis.
    fn new() -> Self {
        let zeros = vec![Parameter::default(); ENTRIES];
        let mut learner = Self { shared: zeros.clone(), sets: vec![zeros; SETS] };
        for (nth, is_on_edge) in (0..9).flat_map(|nth| [(nth, false), (nth, true)]) {
            learner.shared[features::step(nth, is_on_edge)].value = 0.2 * (nth + 1) as f32;
        }
        learner
    }

    fn weight(&self, set: usize, entry: usize) -> f32 {
        self.shared[entry].value + self.sets[set][entry].value
    }

    fn learn(&mut self, Lesson { shape, set, nodes }: &Lesson, rate: f32) {
        let boards: Vec<_> =
            nodes.iter().map(|(tiles, step)| entries_of(*shape, tiles, *step)).collect();
        let score = |entries: &Vec<usize>| entries.iter().map(|&it| self.weight(*set, it)).sum();
        let scores: Vec<f32> = boards.iter().map(score).collect();
        let least = scores.iter().copied().fold(f32::MAX, f32::min);
        let odds: Vec<f32> = scores.iter().map(|score| exp(least - score)).collect();
        let total: f32 = odds.iter().sum();

        // An entry gains weight if the score expects it more often than the winner has it.
        let mut surplus = [0.0; ENTRIES];
        for (index, entries) in boards.iter().enumerate() {
            let share = odds[index] / total - f32::from(index == 0);
            entries.iter().for_each(|&entry| surplus[entry] += share);
        }
        for parameters in [&mut self.shared, &mut self.sets[*set]] {
            for (Parameter { value, squares }, surplus) in parameters.iter_mut().zip(surplus) {
                *squares += surplus * surplus;
                *value += rate * surplus / (*squares + DAMPING).sqrt();
            }
        }
    }

    /// The weights as whole numbers. Only their ratios matter, so each set fills a signed byte.
    fn rounded(&self) -> Vec<u8> {
        let mut bytes = vec![0; SETS * ENTRIES];
        for (set, bytes) in bytes.chunks_mut(ENTRIES).enumerate() {
            let most = (0..ENTRIES).map(|entry| self.weight(set, entry).abs()).fold(0.0, f32::max);
            for (entry, byte) in bytes.iter_mut().enumerate() {
                *byte = (self.weight(set, entry) * 127.0 / most).round() as i8 as u8;
            }
        }
        bytes
    }
}

/// Nearly e to a negative power. The library's last digits vary by platform, and so would the weights.
fn exp(power: f32) -> f32 {
    (0..8).fold((1.0 + power / 256.0).max(0.0), |it, _| it * it)
}

/// Plays one round, and gives its lessons and the total length of its solutions.
fn play_round(model: &Model, width: usize, random: &mut Random) -> (Vec<Lesson>, usize) {
    let (mut lessons, mut moves) = (Vec::new(), 0);
    for (rows, cols) in SIZES {
        // Half of the goals have the blank in a corner, and half have it anywhere.
        let mut goal = NamedGoal::Standard.board(Size::new(rows, cols).unwrap());
        if random.below(2) == 0 {
            goal = random.solvable_board(&goal);
        }
        let frame = Frame::new(&goal);
        let start = Position::new(&frame, &random.solvable_board(&goal));
        let path = play(model, frame.shape, &start, width, random, &mut lessons);
        moves += path.len() - 1;

        // Most of a solve's passes go backwards over the end of a path, so this one does too.
        let (from, to) = (&path[path.len() - 1], &path[path.len() * random.below(60) / 100]);
        let shape = Shape { home: to.blank, ..frame.shape };
        play(model, shape, &from.relative_to(to), width, random, &mut lessons);
    }
    (lessons, moves)
}

#[test]
#[ignore = "takes minutes, and writes weights.bin"]
fn train() {
    let (mut learner, mut random, mut lengths) = (Learner::new(), Random::new(0), Vec::new());
    for round in 0..ROUNDS {
        let width = WIDTHS[0] + (WIDTHS[1] - WIDTHS[0]) * round / ROUNDS;
        let model = Model::new(learner.rounded().into());
        let (mut lessons, moves) = play_round(&model, width, &mut random);
        let rate = RATE * (ROUNDS - round) as f32 / ROUNDS as f32;
        while !lessons.is_empty() {
            learner.learn(&lessons.swap_remove(random.below(lessons.len())), rate);
        }
        println!("Round {} of {ROUNDS}: {moves} moves at width {width}", round + 1);
        lengths.push(moves);
    }
    assert!(lengths[ROUNDS - 1] < lengths[0], "the weights have learned nothing");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/beam/weights.bin");
    fs::write(file, learner.rounded()).unwrap();
}
