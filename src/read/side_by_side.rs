//! Two boards side by side: each line has a row of the one and then a row of the other.
//!
//! ```text
//! 8 1 3     1 2 3
//! 2   4     8   4
//! 7 6 5     7 6 5
//! ```

use super::candidate::Candidate;
use super::cell::{Cell, MAX_CELLS, Spelling, rows_of, tiles_among};
use super::word::{Break, EMPTY_QUOTES, Word, first_line};
use super::{cost, gap, note::Guess};
use crate::Size;

/// Takes one line after another, and tries a pair wherever each tile has come twice.
pub(super) fn pairs(words: &[Word], spelling: Spelling) -> Vec<Candidate> {
    let (mut cells, mut taken, mut found) = (Vec::<Cell>::new(), 0, Vec::new());
    for lines in 1..=Size::MAX_SIDE {
        let (line, first) = (first_line(&words[taken..]), cells.len());
        let rows = line.iter().filter(|word| word.starts_row()).count();
        if line.len() > 4 * Size::MAX_SIDE || rows > 2 {
            break;
        }
        line.iter().for_each(|word| spelling.spell(word, &mut cells));
        // A word may join the two boards, and a file that quotes every cell has `""` between them.
        cells.retain(|it| it.text != EMPTY_QUOTES && (it.tile.is_some() || it.text.len() == 1));
        let Some(cell) = cells.get_mut(first) else { break };
        (cell.starts_row, taken) = (true, taken + line.len());
        let (different, half) = (tiles_among(&cells, MAX_CELLS), cells.len() / 2);
        if lines > 1 && different.abs_diff(half) <= 1 {
            found
                .extend([Cut::ByPlace, Cut::ByCount].map(|cut| pair(&cells, &words[..taken], cut)));
        }
        if different + 1 < half || !words.get(taken).is_some_and(Word::can_continue) {
            break;
        }
    }
    found.into_iter().flatten().collect()
}

enum Cut {
    /// The left board has the half of all cells that lie furthest left, which allows for gaps.
    ByPlace,
    /// The left board has half of each line, which allows for columns that do not line up.
    ByCount,
}

fn pair(cells: &[Cell], words: &[Word], cut: Cut) -> Option<Candidate> {
    let ruler = gap::ruler(&rows_of(cells));
    let place = |cell: &Cell| ruler(cell.span.start);
    let rank = |cell: &Cell| cells.iter().filter(|it| place(it) <= place(cell)).count();
    let (mut sides, mut least_space) = ([Vec::new(), Vec::new()], u32::MAX);
    for line in rows_of(cells) {
        let at = match cut {
            Cut::ByPlace => line.iter().take_while(|cell| rank(cell) * 2 <= cells.len()).count(),
            Cut::ByCount => Some(line.len() / 2).filter(|half| half * 2 == line.len())?,
        };
        let (left, right) = line.split_at(at);
        // The cut is never inside a packed word, whose cells have the same room.
        if left.last()?.room == right.first()?.room {
            return None;
        }
        least_space = least_space.min(*gap::spaces(line, ruler)[1..line.len()].iter().min()?);
        sides[0].extend_from_slice(left);
        sides[1].push(Cell { starts_row: true, ..right[0].clone() });
        sides[1].extend_from_slice(&right[1..]);
    }
    let mut pair = Candidate { words: words.len(), ..Candidate::default() };
    pair.guess(Guess::SideBySide, cells[0].place);
    for side in &mut sides {
        let left = side.iter().map(|cell| cell.span.start).min_by_key(|&at| ruler(at))?;
        let right = side.iter().map(|cell| cell.span.end).max_by_key(|&at| ruler(at))?;
        side.iter_mut().for_each(|cell| cell.room = left..right);
        pair.add(side, &[]);
    }
    // Two lines such as `1 2   3 0` could also be two lists, so the spacing has to decide.
    let between = ruler(sides[1][0].room.start).saturating_sub(ruler(sides[0][0].room.end));
    let is_apart =
        between > least_space.max(1) && words[1..].iter().all(|it| it.before <= Break::Line);
    pair.cost -= cost::when(is_apart, 2 * cost::DOUBT);
    (pair.faults <= 1 && pair.size.is_some()).then_some(pair)
}
