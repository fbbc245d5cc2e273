//! A finite-state machine that spots move sequences with the same effect as an earlier one.
//!
//! After Taylor and Korf. Sequences are ordered by length and then alphabetically. One is a
//! duplicate if an earlier one moves the tiles in the same way and keeps the blank within the same
//! rectangle, so that it is legal wherever the duplicate is. The first shortest path to any board
//! therefore contains no duplicate.

use std::sync::OnceLock;

use super::grid::zobrist;
use crate::memory::{Refused, filled};

/// Longer duplicates cost more to find than they save.
const LONGEST: usize = 10;
/// Sequences that span more rows plus columns than this are many, and seldom duplicates.
const WIDEST: u8 = 5;
/// The side of a board on which no sequence meets a wall.
const SIDE: usize = 2 * LONGEST + 1;
/// A power of two above twice the number of sequences that are kept, 27,889.
const SLOTS: usize = 1 << 16;

/// Its states are called histories. 0 is the empty one.
pub(super) struct Pruner {
    after: Box<[[u16; 4]]>,
    allowed: Box<[u8]>,
}

/// A sequence that contains no duplicate: a node of an Aho-Corasick automaton.
#[derive(Clone, Copy, Default)]
struct Sequence {
    effect: u64,
    /// How far the blank strays up, down, left and right.
    reach: [u8; 4],
    /// Two bits a move, the first lowest.
    moves: u32,
    length: u8,
    /// The sequence without its last move, and without its first.
    prefix: u16,
    suffix: u16,
    next: [u16; 4],
    begins_duplicate: bool,
}

impl Pruner {
    const DUPLICATE: u16 = u16::MAX;

    pub fn shared() -> &'static Self {
        static PRUNER: OnceLock<Pruner> = OnceLock::new();
        PRUNER
            .get_or_init(|| sequences().map_or_else(|_| Self::of_reversals(), |all| Self::of(&all)))
    }

    /// A bit for each move that does not complete a duplicate.
    #[inline(always)]
    pub fn allowed(&self, history: u16) -> u8 {
        self.allowed[usize::from(history)]
    }

    #[inline(always)]
    pub fn after(&self, history: u16) -> &[u16; 4] {
        &self.after[usize::from(history)]
    }

    /// A sequence that begins no duplicate has the same future as its suffix, so it needs no state.
    fn of(sequences: &[Sequence]) -> Self {
        let (mut states, mut numbers) = (Vec::new(), Vec::new());
        for sequence in sequences {
            if sequence.begins_duplicate {
                numbers.push(states.len() as u16);
                states.push(sequence.next);
            } else {
                numbers.push(numbers[usize::from(sequence.suffix)]);
            }
        }
        for next in states.as_flattened_mut().iter_mut().filter(|next| **next != Self::DUPLICATE) {
            *next = numbers[usize::from(*next)];
        }
        Self::new(states)
    }

    /// Knows only that a move back is a duplicate, and needs no memory to find that out.
    fn of_reversals() -> Self {
        const NO: u16 = Pruner::DUPLICATE;
        Self::new(vec![[1, 2, 3, 4], [1, NO, 3, 4], [NO, 2, 3, 4], [1, 2, 3, NO], [1, 2, NO, 4]])
    }

    fn new(states: Vec<[u16; 4]>) -> Self {
        let mut allowed = vec![0; states.len()].into_boxed_slice();
        for (index, &next) in states.as_flattened().iter().enumerate() {
            allowed[index / 4] |= u8::from(next != Self::DUPLICATE) << (index % 4);
        }
        Self { after: states.into_boxed_slice(), allowed }
    }
}

/// Breadth-first search over sequences, in their order.
fn sequences() -> Result<Vec<Sequence>, Refused> {
    let mut all = Vec::new();
    all.try_reserve_exact(SLOTS / 2)?;
    all.push(Sequence { begins_duplicate: true, ..Sequence::default() });
    let mut by_effect = filled(Pruner::DUPLICATE, SLOTS)?;
    by_effect[0] = 0;
    let mut board: Vec<u16> = (0..(SIDE * SIDE) as u16).collect();
    let mut index = 0;
    while let Some(&sequence) = all.get(index) {
        for step in 0..4 {
            let suffix = if index == 0 { 0 } else { all[usize::from(sequence.suffix)].next[step] };
            all[index].next[step] = suffix;
            if suffix == Pruner::DUPLICATE || usize::from(sequence.length) == LONGEST {
                continue;
            }
            let moves = sequence.moves | (step as u32) << (2 * sequence.length);
            let mut longer = play(&mut board, moves, sequence.length + 1);
            if longer.reach.iter().sum::<u8>() > WIDEST {
                continue;
            }
            (longer.prefix, longer.suffix) = (index as u16, suffix);
            let mut slot = longer.effect as usize % SLOTS;
            while all.get(usize::from(by_effect[slot])).is_some_and(|it| !it.replaces(&longer)) {
                slot = (slot + 1) % SLOTS;
            }
            if by_effect[slot] == Pruner::DUPLICATE {
                by_effect[slot] = all.len() as u16;
                all[index].next[step] = all.len() as u16;
                all.push(longer);
            } else {
                all[index].next[step] = Pruner::DUPLICATE;
                let mut prefix = index;
                while !std::mem::replace(&mut all[prefix].begins_duplicate, true) {
                    prefix = all[prefix].prefix.into();
                }
            }
        }
        index += 1;
    }
    Ok(all)
}

/// Plays moves from the middle of `board`, and takes them back.
#[inline(never)]
fn play(board: &mut [u16], moves: u32, length: u8) -> Sequence {
    let mut sequence = Sequence { moves, length, ..Sequence::default() };
    let mut trail = [SIDE * SIDE / 2; LONGEST + 1];
    let mut strayed = [0_i8; 4];
    for place in 0..usize::from(length) {
        let (step, blank) = ((moves >> (2 * place)) as usize % 4, trail[place]);
        let target = [blank - SIDE, blank + SIDE, blank - 1, blank + 1][step];
        let tile = board[target].into();
        sequence.effect ^= zobrist(tile, target) ^ zobrist(tile, blank);
        board[blank] = tile as u16;
        trail[place + 1] = target;
        strayed[step] += 1;
        strayed[step ^ 1] -= 1;
        sequence.reach[step] = strayed[step].max(sequence.reach[step] as i8) as u8;
    }
    for &cell in &trail {
        board[cell] = cell as u16;
    }
    sequence
}

impl Sequence {
    fn replaces(&self, later: &Self) -> bool {
        self.effect == later.effect && (0..4).all(|side| self.reach[side] <= later.reach[side])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{Move, NamedGoal};

    /// The boards within 14 moves, and how many paths lead to them.
    fn explore(pruner: &Pruner, size: &str) -> (HashSet<crate::Board>, usize) {
        let mut stack = vec![(NamedGoal::Spiral.board(size.parse().unwrap()), 0, 0)];
        let (mut boards, mut paths) = (HashSet::new(), 0);
        while let Some((board, history, depth)) = stack.pop() {
            for step in Move::ALL {
                let history = pruner.after(history)[step as usize];
                if depth < 14 && history != Pruner::DUPLICATE {
                    stack.extend(board.step(&[step]).map(|next| (next, history, depth + 1)));
                }
            }
            boards.insert(board);
            paths += 1;
        }
        (boards, paths)
    }

    #[test]
    fn pruning_drops_paths_but_no_board() {
        for size in ["2x3", "3x3", "5x2", "4x4"] {
            let (all, many) = explore(&Pruner::of_reversals(), size);
            let (reached, fewer) = explore(Pruner::shared(), size);
            assert!(reached == all && fewer < many, "{size}");
        }
    }
}
