//! The learned weights, and the same laid out so that a search can look them up quickly.
//!
//! What matters changes as a board nears its goal: distance at first, and order at the end. So there
//! is a set of weights for each phase of a search. `trainer.rs` writes them to `weights.bin`.

use std::{array::from_fn as table, borrow::Cow, sync::OnceLock};

use super::{
    features::{self, ENTRIES, Need, PARTNERS},
    geometry::Vector,
};
use crate::Size;

/// A phase ends when the Manhattan distance falls below so many hundredths of a move a cell.
const PHASE_ENDS: [usize; 4] = [280, 160, 90, 45];
/// Boards of two rows, where tiles can hardly pass each other, have the last set to themselves.
pub(super) const SETS: usize = PHASE_ENDS.len() + 2;

pub(super) static LEARNED: Model = Model::new(Cow::Borrowed(include_bytes!("weights.bin")));

/// The number of the set that ranks boards of a size at some Manhattan distance.
pub(super) fn set_for(size: Size, manhattan: usize) -> usize {
    if size.rows() == 2 {
        return SETS - 1;
    }
    PHASE_ENDS.iter().filter(|&end| manhattan * 100 < end * size.cells()).count()
}

pub(super) struct Model {
    /// One signed byte a weight, and one set after another.
    weights: Cow<'static, [u8]>,
    sets: [OnceLock<Box<Set>>; SETS],
}

impl Model {
    pub const fn new(weights: Cow<'static, [u8]>) -> Self {
        Self { weights, sets: [const { OnceLock::new() }; SETS] }
    }

    pub fn set(&self, number: usize) -> &Set {
        self.sets[number].get_or_init(|| Set::new(self.weights.as_chunks().0[number]))
    }
}

/// What a tile's pairs cost, by the partner and then by that one's code. The few costs that do not
/// fit in a byte are cut short.
pub(super) type Pairs = [[i8; 256]; PARTNERS.len()];

/// The weights of one phase.
pub(super) struct Set {
    weights: [u8; ENTRIES],
    /// By the partner, the edges and the number of the relative way.
    differences: [[[i8; 121]; 3]; PARTNERS.len()],
    /// By the partner and the numbers of the two displacements.
    displacements: [[[i8; 25]; 25]; PARTNERS.len()],
    /// The sums of those two, by a tile's code. Each is filled when a search first needs it.
    pairs: [OnceLock<Box<Pairs>>; 256],
    /// By a move, its place in [`features::next_steps`], and the code of the tile there.
    prospects: [[[u8; 256]; 3]; 4],
}

impl Set {
    fn new(weights: [u8; ENTRIES]) -> Box<Self> {
        let prospects = table(|step| {
            features::next_steps(step)
                .map(|next| table(|code| features::prospect(step, next, code as u8) as u8))
        });
        let differences = table(|partner| {
            table(|edges| {
                table(|number| {
                    weights[features::difference(partner, Vector::with_number(number, 5), edges)]
                        as i8
                })
            })
        });
        let near = |number| Vector::with_number(number, 2);
        let displacements = table(|partner| {
            table(|own| {
                table(|other| {
                    weights[features::displacements(partner, near(own), near(other))] as i8
                })
            })
        });
        Box::new(Self {
            weights,
            differences,
            displacements,
            pairs: [const { OnceLock::new() }; 256],
            prospects,
        })
    }

    #[inline(always)]
    pub fn weight(&self, entry: usize) -> i32 {
        (self.weights[entry] as i8).into()
    }

    #[inline(always)]
    pub fn pairs(&self, code: u8) -> &Pairs {
        self.pairs[usize::from(code)].get_or_init(|| self.sum_pairs(Need::of(code)))
    }

    fn sum_pairs(&self, own: Need) -> Box<Pairs> {
        let mut pairs = Box::new([[0; 256]; PARTNERS.len()]);
        for code in 0..Need::NONE {
            let other = Need::of(code);
            let (edges, relative) =
                (own.home_edges + other.home_edges, (own.way - other.way).number(5));
            let (first, second) = (own.way.number(2), other.way.number(2));
            for partner in 0..PARTNERS.len() {
                pairs[partner][usize::from(code)] = self.differences[partner][edges][relative]
                    .saturating_add(self.displacements[partner][first][second]);
            }
        }
        pairs
    }

    /// The cost of the blank's outlook after `step`, given the code that each next step meets.
    #[inline(always)]
    pub fn outlook(&self, step: usize, codes: [u8; 3]) -> i32 {
        let [ahead, left, right] = &self.prospects[step];
        let [first, second, third] = codes;
        self.weight(features::outlook([
            ahead[usize::from(first)].into(),
            left[usize::from(second)].into(),
            right[usize::from(third)].into(),
        ]))
    }
}
