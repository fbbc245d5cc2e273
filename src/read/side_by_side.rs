//! Two boards side by side: each line has a row of the one and then a row of the other.
//!
//! ```text
//! 8 1 3     1 2 3
//! 2   4     8   4
//! 7 6 5     7 6 5
//! ```

use super::{
    candidate::Candidate,
    cell::{Cell, MAX_CELLS, Spelling, rows_of, tiles_among},
    cost,
    note::Guess,
    word::{Break, Word, first_line},
};
use crate::Size;

/// Takes one line after another, and tries a pair wherever each tile has come twice.
pub(super) fn pairs(words: &[Word], spelling: Spelling) -> Vec<(usize, Candidate)> {
    let (mut cells, mut taken, mut found) = (Vec::<Cell>::new(), 0, Vec::new());
    for lines in 1..=Size::MAX_SIDE {
        let (line, first) = (first_line(&words[taken..]), cells.len());
        let marks = line[1..].iter().filter(|word| word.before > Break::Space).count();
        if line.len() > 4 * Size::MAX_SIDE || marks > 1 {
            break;
        }
        line.iter().for_each(|word| spelling.spell(word, &mut cells));
        // A word may join the two boards.
        cells.retain(|cell| cell.tile.is_some() || cell.text.len() == 1);
        let Some(cell) = cells.get_mut(first) else { break };
        (cell.starts_row, taken) = (true, taken + line.len());
        let (different, half) = (tiles_among(&cells, MAX_CELLS), cells.len() / 2);
        if lines > 1 && different.abs_diff(half) <= 1 {
            let pairs = [true, false].map(|by_place| halves(&cells, &words[..taken], by_place));
            found.extend(pairs.into_iter().flatten().map(|pair| (taken, pair)));
        }
        if different + 1 < half || !words.get(taken).is_some_and(Word::can_continue) {
            break;
        }
    }
    found
}

/// Each board has the half of the cells that lie furthest to its side, or else half of each line.
fn halves(cells: &[Cell], words: &[Word], by_place: bool) -> Option<Candidate> {
    let rank = |cell: &Cell| cells.iter().filter(|it| it.extent.0 <= cell.extent.0).count();
    let mut sides = [Vec::<Cell>::new(), Vec::new()];
    let mut is_apart = words[1..].iter().all(|word| word.before <= Break::Line);
    for line in rows_of(cells) {
        let on_left = line.iter().take_while(|cell| rank(cell) * 2 <= cells.len()).count();
        let (left, right) = line.split_at(if by_place { on_left } else { line.len() / 2 });
        let (end, start) = (left.last()?, right.first()?);
        // The cut is never inside a packed word.
        if end.room == start.room || !by_place && left.len() != right.len() {
            return None;
        }
        let space = |pair: &[Cell]| pair[1].extent.0.saturating_sub(pair[0].extent.1);
        let narrowest = left.windows(2).chain(right.windows(2)).map(space).min().unwrap_or(1);
        is_apart &= space(&[*end, *start]) > narrowest;
        sides[0].extend(left);
        sides[1].extend([Cell { starts_row: true, ..*start }].iter().chain(&right[1..]));
    }
    let mut pair = Candidate::default();
    pair.guess(Guess::SideBySide, cells[0].place);
    // Two lines such as `1 2   3 0` could also be two lists, so the spacing has to decide.
    pair.cost -= cost::when(is_apart, 2 * cost::DOUBT);
    for side in &mut sides {
        let open = side.iter().map(|cell| cell.extent.0).min()?;
        let close = side.iter().map(|cell| cell.extent.1).max()?;
        side.iter_mut().for_each(|cell| cell.room = (open, close));
        pair.add(side, &[]);
    }
    (pair.faults <= 1).then_some(pair)
}
