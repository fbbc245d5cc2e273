//! Move pruning: a finite-state machine that tells a depth-first search which moves to skip.
//!
//! The method is Taylor and Korf's. Order the sequences of moves by length, and then
//! alphabetically. A sequence is a *duplicate* if an earlier one moves the tiles in the same way
//! and keeps the blank within the same rectangle, so that it is legal wherever the duplicate is.
//! The first shortest path to any board contains no duplicate, so a search may skip them all. The
//! simplest duplicate is a move followed by its opposite.

use std::{mem, sync::OnceLock};

use hashbrown::HashTable;

use super::grid::{Position, zobrist};
use crate::{Size, memory::Refused};

/// The longest duplicates that are looked for. Longer ones cost more to find than they save.
const MAX_LENGTH: usize = 10;
/// Sequences that span more rows plus columns than this are many, and seldom duplicates.
const MAX_SPAN: u8 = 5;
/// How many sequences within those limits contain no duplicate.
const SEQUENCES: usize = 27_889;
/// The side of a board on which no sequence meets a wall.
const SIDE: usize = 2 * MAX_LENGTH + 1;
/// Stands in for the next state where a move would complete a duplicate.
const DUPLICATE: u16 = u16::MAX;

/// The machine. Its state sums up the last few moves of a path.
pub(super) struct MovePruner {
    transitions: Box<[[u16; 4]]>,
    allowed: Box<[u8]>,
}

impl MovePruner {
    /// The state before any move.
    const START: u16 = 0;

    /// The one machine that serves all sizes of board, built on first use.
    pub fn shared() -> &'static Self {
        static PRUNER: OnceLock<MovePruner> = OnceLock::new();
        PRUNER.get_or_init(|| match list_sequences() {
            Ok(sequences) => Self::for_sequences(&sequences),
            Err(Refused) => Self::for_reversals(),
        })
    }

    /// The state in which to begin a search.
    ///
    /// If a board is its own mirror image about the diagonal, each path that begins sideways mirrors
    /// an earlier one that begins up or down. The last state allows only those, which halves the
    /// search.
    pub fn start(&self, size: Size, position: &Position) -> u16 {
        if position.is_symmetric(size) { self.allowed.len() as u16 - 1 } else { Self::START }
    }

    /// A bit for each move that does not complete a duplicate.
    #[inline(always)]
    pub fn allowed(&self, state: u16) -> u8 {
        self.allowed[usize::from(state)]
    }

    /// The state after an allowed move.
    #[inline(always)]
    pub fn after(&self, state: u16, step: usize) -> u16 {
        self.transitions[usize::from(state)][step]
    }

    /// Makes a state of each sequence that begins some duplicate. Any other sequence has the same
    /// future as its suffix, and shares its suffix's state.
    fn for_sequences(sequences: &[Sequence]) -> Self {
        let (mut transitions, mut states) = (Vec::new(), Vec::new());
        for sequence in sequences {
            if sequence.begins_duplicate {
                states.push(transitions.len() as u16);
                transitions.push(sequence.next);
            } else {
                states.push(states[usize::from(sequence.suffix)]);
            }
        }
        for next in transitions.as_flattened_mut().iter_mut().filter(|next| **next != DUPLICATE) {
            *next = states[usize::from(*next)];
        }
        Self::new(transitions)
    }

    /// A machine that only forbids undoing the last move, for when memory is short.
    fn for_reversals() -> Self {
        const NO: u16 = DUPLICATE;
        Self::new(vec![[1, 2, 3, 4], [1, NO, 3, 4], [NO, 2, 3, 4], [1, 2, 3, NO], [1, 2, NO, 4]])
    }

    fn new(mut transitions: Vec<[u16; 4]>) -> Self {
        let [up, down, ..] = transitions[usize::from(Self::START)];
        transitions.push([up, down, DUPLICATE, DUPLICATE]);
        let bits =
            |next: &[u16; 4]| (0..4).map(|step| u8::from(next[step] != DUPLICATE) << step).sum();
        Self { allowed: transitions.iter().map(bits).collect(), transitions: transitions.into() }
    }
}

/// A sequence of moves that contains no duplicate. These are the nodes of an Aho-Corasick
/// automaton, and refer to each other by index.
#[derive(Clone, Copy, Default)]
struct Sequence {
    /// The moves, two bits each with the first lowest.
    moves: u32,
    length: u8,
    /// A hash of what the moves do to the tiles.
    effect: u64,
    /// How far the blank goes up, down, left and right of where it starts.
    reach: [u8; 4],
    /// This sequence without its last move, and without its first.
    prefix: u16,
    suffix: u16,
    /// For each move, the longest listed sequence that ends this one followed by that move.
    next: [u16; 4],
    begins_duplicate: bool,
}

/// Lists the sequences in order, by breadth-first search.
fn list_sequences() -> Result<Vec<Sequence>, Refused> {
    let (mut all, mut by_effect) = (Vec::new(), HashTable::<u16>::new());
    all.try_reserve_exact(SEQUENCES)?;
    by_effect.try_reserve(SEQUENCES, |_| unreachable!("it is empty")).map_err(|_| Refused)?;
    all.push(Sequence { begins_duplicate: true, ..Sequence::default() });
    by_effect.insert_unique(0, 0, |_| 0);
    let mut board: Vec<u16> = (0..(SIDE * SIDE) as u16).collect();
    let mut index = 0;
    while let Some(&sequence) = all.get(index) {
        for step in 0..4 {
            let suffix = if index == 0 { 0 } else { all[usize::from(sequence.suffix)].next[step] };
            all[index].next[step] = suffix;
            if suffix == DUPLICATE || usize::from(sequence.length) == MAX_LENGTH {
                continue;
            }
            let moves = sequence.moves | (step as u32) << (2 * sequence.length);
            let played = Sequence::play(&mut board, moves, sequence.length + 1);
            let longer = Sequence { prefix: index as u16, suffix, ..played };
            if longer.reach.iter().sum::<u8>() > MAX_SPAN {
                continue;
            }
            if by_effect.find(longer.effect, |&it| all[usize::from(it)].replaces(&longer)).is_some()
            {
                all[index].next[step] = DUPLICATE;
                mark_prefixes(&mut all, index);
            } else {
                let number = all.len() as u16;
                by_effect.insert_unique(longer.effect, number, |&it| all[usize::from(it)].effect);
                all[index].next[step] = number;
                all.push(longer);
            }
        }
        index += 1;
    }
    Ok(all)
}

/// Records that a sequence begins a duplicate, and that its prefixes therefore do too.
fn mark_prefixes(all: &mut [Sequence], mut index: usize) {
    while !mem::replace(&mut all[index].begins_duplicate, true) {
        index = all[index].prefix.into();
    }
}

impl Sequence {
    /// Finds the effect and reach of some moves by playing them from the middle of a solved
    /// `board`, which it then restores.
    fn play(board: &mut [u16], moves: u32, length: u8) -> Self {
        let mut sequence = Self { moves, length, ..Self::default() };
        let mut trail = [SIDE * SIDE / 2; MAX_LENGTH + 1];
        let mut offsets = [0_i8; 4];
        for place in 0..usize::from(length) {
            let (step, blank) = ((moves >> (2 * place)) as usize % 4, trail[place]);
            let target = [blank - SIDE, blank + SIDE, blank - 1, blank + 1][step];
            let tile = board[target].into();
            sequence.effect ^= zobrist(tile, target) ^ zobrist(tile, blank);
            board[blank] = tile as u16;
            trail[place + 1] = target;
            offsets[step] += 1;
            offsets[step ^ 1] -= 1;
            sequence.reach[step] = offsets[step].max(sequence.reach[step] as i8) as u8;
        }
        for cell in trail {
            board[cell] = cell as u16;
        }
        sequence
    }

    /// Whether this sequence makes a `later` one a duplicate.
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
    fn explore(pruner: &MovePruner, size: &str) -> (HashSet<crate::Board>, usize) {
        let mut stack =
            vec![(NamedGoal::Spiral.board(size.parse().unwrap()), MovePruner::START, 0)];
        let (mut boards, mut paths) = (HashSet::new(), 0);
        while let Some((board, state, depth)) = stack.pop() {
            for step in Move::ALL {
                let state = pruner.after(state, step as usize);
                if depth < 14 && state != DUPLICATE {
                    stack.extend(board.step(&[step]).map(|next| (next, state, depth + 1)));
                }
            }
            boards.insert(board);
            paths += 1;
        }
        (boards, paths)
    }

    #[test]
    fn the_memory_that_is_reserved_holds_every_sequence() {
        assert_eq!(list_sequences().unwrap().len(), SEQUENCES);
    }

    #[test]
    fn pruning_drops_paths_but_no_board() {
        for size in ["2x3", "3x3", "5x2", "4x4"] {
            let (all, many) = explore(&MovePruner::for_reversals(), size);
            let (reached, fewer) = explore(MovePruner::shared(), size);
            assert!(reached == all && fewer < many, "{size}");
        }
    }
}
