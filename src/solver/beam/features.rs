//! What the ranking notices about a board. Each feature is the number of an entry in a set of
//! weights, and a board's score is the sum of its entries.
//!
//! A tile's *displacement* is its home minus its cell: the way that it has yet to go. Features that
//! are mirror images or rotations of each other share an entry, and none depends on the board's
//! size, so one set of weights serves every size and goal.

use super::geometry::{Cell, Vector};
use crate::puzzle::frame::Shape;

/// Where a tile's partners stand: beside it, in the order of [`crate::Move::ALL`], then diagonally,
/// then two and three cells away in a line. So `partner / 4` is its kind, and each is
/// followed by its opposite.
#[rustfmt::skip]
pub(super) const PARTNERS: [Vector; 16] = [
    Vector(-1, 0), Vector(1, 0), Vector(0, -1), Vector(0, 1),
    Vector(-1, -1), Vector(1, 1), Vector(-1, 1), Vector(1, -1),
    Vector(-2, 0), Vector(2, 0), Vector(0, -2), Vector(0, 2),
    Vector(-3, 0), Vector(3, 0), Vector(0, -3), Vector(0, 3),
];

// Where each kind of feature begins in a set of weights. The functions below explain the counts.
const STEPS: usize = 0;
const PLACES: usize = STEPS + 2 * 9;
const ORDER: usize = PLACES + unordered(0, 20);
const BLANK: usize = ORDER + 5 * 6;
const DIFFERENCES: usize = BLANK + unordered(0, 6);
const DISPLACEMENTS: usize = DIFFERENCES + 4 * 3 * 66;
const OUTLOOKS: usize = DISPLACEMENTS + 4 * unordered(0, 25);
/// How many weights a set has.
pub(super) const ENTRIES: usize = OUTLOOKS + 9 * unordered(0, 13);

/// Visits the entries for one tile, or for the blank, in one cell.
#[inline(always)]
pub(super) fn tile(shape: Shape, home: Cell, cell: Cell, mut visit: impl FnMut(usize)) {
    let distances = (home.at - cell.at).lengths();
    let between_homes = (home.at - Cell::new(shape.size, shape.home).at).lengths();
    let is_blank = between_homes == [0, 0];
    if is_blank {
        return visit(BLANK + unordered(distances[0].min(5), distances[1].min(5)));
    }
    // Each step to go has an entry, so a far tile can count for more, and is not left stranded.
    for distance in distances {
        (0..distance).for_each(|nth| visit(step(nth, home.touches_edge())));
    }
    // The blank has fewer ways round a tile on an edge.
    let on_axis = |axis: usize| {
        distances[axis].min(4) * 4 + home.is_on_edge[axis] * 2 + cell.is_on_edge[axis]
    };
    visit(PLACES + unordered(on_axis(0), on_axis(1)));
    // The blank ends at its home, so the tiles that belong far from there are finished first.
    let span = shape.size.rows() + shape.size.cols() - 1;
    let band = (between_homes[0] + between_homes[1]) * 6 / span;
    visit(ORDER + (distances[0] + distances[1]).min(4) * 6 + band);
}

/// The entry for the `nth` step, from 0, that a tile has to go along an axis.
#[inline(always)]
pub(super) fn step(nth: usize, is_home_on_edge: bool) -> usize {
    STEPS + 2 * nth + usize::from(is_home_on_edge)
}

/// The first entry for a tile and the one at `PARTNERS[partner]` from it. It is for the `relative`
/// way that they must move: the tile's displacement minus the other's. Two tiles that must pass
/// through each other are in a linear conflict, which is harder to mend when more of their homes are
/// on `edges`.
pub(super) fn difference(partner: usize, relative: Vector, edges: usize) -> usize {
    let [Vector(along, across), _] = relative.clamp(5).seen_towards(PARTNERS[partner]);
    // Mirroring a diagonal pair swaps its axes, and mirroring a pair in a line flips one of them.
    let way = match partner / 4 {
        1 => unordered((along + 5) as usize, (across + 5) as usize),
        _ => (along + 5) as usize * 6 + across.unsigned_abs() as usize,
    };
    DIFFERENCES + (partner / 4 * 3 + edges) * 66 + way
}

/// Their second entry. It is for both displacements, which it knows up to two steps on each axis.
pub(super) fn displacements(partner: usize, own: Vector, other: Vector) -> usize {
    let own = own.seen_towards(PARTNERS[partner]);
    let other = other.seen_towards(-PARTNERS[partner]);
    let both = |image: usize| unordered(own[image].number(2), other[image].number(2));
    DISPLACEMENTS + partner / 4 * unordered(0, 25) + both(0).min(both(1))
}

/// The three moves that may follow a move, as indices in [`PARTNERS`]: straight on, then the turns.
#[inline(always)]
pub(super) fn next_steps(step: usize) -> [usize; 3] {
    [step, step ^ 2, step ^ 3]
}

/// What the blank would meet if `step` were followed by `next`: the tile with this code, or the
/// edge of the board. It is less than 9 straight on, and less than 13 after a turn.
pub(super) fn prospect(step: usize, next: usize, code: u8) -> usize {
    if code >= Need::NONE {
        return 0;
    }
    let displacement = Need::of(code).way;
    let [Vector(gain, sideways), _] = displacement.seen_towards(-PARTNERS[next]);
    let [Vector(onwards, _), _] = displacement.seen_towards(PARTNERS[step]);
    let side = if next == step { sideways.abs().min(1) } else { onwards.signum() + 1 };
    (side * 4 + gain.clamp(-1, 2) + 2) as usize
}

/// The entry for the blank's three prospects. It stands in for looking a move ahead.
#[inline(always)]
pub(super) fn outlook([ahead, left, right]: [usize; 3]) -> usize {
    OUTLOOKS + ahead * unordered(0, 13) + unordered(left, right)
}

/// Numbers the pairs whose order does not matter. Those of numbers below n take `unordered(0, n)`.
#[inline(always)]
const fn unordered(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}

/// All that pairs and prospects know of a tile. It fits in a byte, its *code*.
#[derive(Clone, Copy)]
pub(super) struct Need {
    /// The displacement, up to five steps on each axis.
    pub way: Vector,
    /// 1 if the home is on an edge of the board, or else 0.
    pub home_edges: usize,
}

impl Need {
    /// The code of the blank, and of a place off the board. Every tile's is less.
    pub const NONE: u8 = 2 * 121;

    #[inline(always)]
    pub fn code(home: Cell, cell: Cell) -> u8 {
        (usize::from(home.touches_edge()) * 121 + (home.at - cell.at).number(5)) as u8
    }

    #[inline(always)]
    pub fn of(code: u8) -> Self {
        let code = usize::from(code);
        Self { way: Vector::with_number(code % 121, 5), home_edges: code / 121 }
    }
}
