//! The ways in which a board's cells can lie in the words, and the candidates that each one gives.

use super::candidate::Candidate;
use super::cell::{Cell, MAX_CELLS, Spelling, rows_of, tiles_among};
use super::note::Guess;
use super::word::{Break, Word, first_run, is_packed, is_packed_board, tile_of};
use super::{cost, gap, side_by_side};
use crate::Size;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// One list, or rows that end at each line and mark: `1 3 0/4 2 5/7 8 6`.
    Rows,
    /// Lines do not end rows: one cell a line, or a list that is wrapped inside its brackets.
    Wrapped,
    /// Each word is a packed row: `130 425 786`.
    WordRows,
    /// Each line begins with its row's name, which is left out: `R1 1 3 0`.
    NamedRows,
    /// A `#` that could be the blank starts a comment, which is left out: `4 2 5 # 2`.
    Commented,
}

/// The candidates that begin with the first word, by every rule that could apply there.
pub(super) fn candidates(all: &[Word], hints: &[Size]) -> Vec<Candidate> {
    let words = first_run(&all[..all.len().min(MAX_CELLS)], Word::can_continue);
    let (first, is_alone) = (&words[0], words.get(1).is_none_or(|word| word.starts_line));
    let mut found = Vec::new();
    for spelling in Spelling::of(words) {
        let layouts = [
            (Layout::Rows, true),
            (Layout::Wrapped, spelling == Spelling::Plain && (is_alone || first.bracket.is_some())),
            (Layout::WordRows, spelling.is_packed() && !is_alone),
            (Layout::NamedRows, !first.starts_row() && first.bracket.is_none()),
            (Layout::Commented, words.iter().any(|word| word.in_comment)),
        ];
        for (layout, _) in layouts.into_iter().filter(|&(_, applies)| applies) {
            found.extend(Rule { spelling, layout, hints }.read(words));
        }
        if first.starts_line {
            found.extend(side_by_side::pairs(all, spelling));
        }
    }
    found
}

/// Whether the next word is a tile that would carry a board of `count` cells on into a larger one.
pub(super) fn carries_on(next: Option<&Word>, count: usize) -> bool {
    next.and_then(|word| tile_of(&word.text)).is_some_and(|tile| tile as usize / count == 1)
}

/// One way to read a board.
pub(super) struct Rule<'a> {
    pub spelling: Spelling,
    pub layout: Layout,
    pub hints: &'a [Size],
}

impl Rule<'_> {
    /// Takes one word after another, and tries the cells so far wherever a board could end.
    pub fn read(&self, words: &[Word]) -> Vec<Candidate> {
        let (mut cells, mut guesses, mut found) = (Vec::new(), Candidate::default(), Vec::new());
        let mut starts_row = false;
        for (index, word) in words[..self.reach(words)].iter().enumerate() {
            starts_row |= self.starts_row(word);
            if index > 0 && self.leaves_out(word, &mut guesses) {
                continue;
            }
            let (first, next) = (cells.len(), words.get(index + 1));
            self.spelling.spell(word, &mut cells);
            let Some(cell) = cells.get_mut(first) else { continue };
            (cell.starts_row, starts_row) = (starts_row, false);
            if self.could_end(&cells, next) {
                let mut candidate = Candidate { words: index + 1, ..guesses.clone() };
                candidate.add(&cells, self.hints);
                candidate.cost += self.doubts(&cells, &words[..=index], next);
                if self.is_plausible(&candidate, &cells, words) {
                    found.push(candidate);
                }
            }
            if is_hopeless(&cells) {
                break;
            }
        }
        found
    }

    /// How many of the words could be in one board.
    fn reach(&self, words: &[Word]) -> usize {
        let (mut has_lines, mut line_has_rows) = (false, false);
        let fits = |&(index, word): &(usize, &Word)| {
            has_lines |= index > 0 && word.starts_line;
            line_has_rows |= index > 0 && !word.starts_line && self.starts_row(word);
            // Outside brackets, a board has a line for each row or one line for them all.
            let is_mixed = has_lines && line_has_rows;
            let is_off_column = self.layout == Layout::Wrapped && index > 0 && !word.starts_line;
            // A long word is a packed board, and not one cell of this board.
            let is_long = word.text.len() > 5 && word.starts_line && is_packed(&word.text);
            let is_board = !self.spelling.is_packed() && (is_long || is_packed_board(&word.text));
            !is_board && (word.bracket.is_some() || !is_mixed && !is_off_column)
        };
        words.iter().enumerate().take_while(fits).count()
    }

    fn starts_row(&self, word: &Word) -> bool {
        match self.layout {
            Layout::WordRows => true,
            Layout::Wrapped => word.before == Break::Mark,
            _ => word.starts_row(),
        }
    }

    /// Whether the layout leaves this word out, which is then one of its `guesses`.
    fn leaves_out(&self, word: &Word, guesses: &mut Candidate) -> bool {
        match self.layout {
            Layout::NamedRows if word.starts_line && !is_packed(&word.text) => {
                guesses.guess(Guess::skipped(&word.text), word.place);
                guesses.cost += cost::when(tile_of(&word.text).is_some(), cost::FAULT);
            }
            Layout::Commented if word.in_comment => guesses.guess(Guess::HashComment, word.place),
            _ => return false,
        }
        true
    }

    /// A board ends with a row. If it has only one line, other numbers may follow it there.
    fn could_end(&self, cells: &[Cell], next: Option<&Word>) -> bool {
        let count = cells.len();
        let Some(next) = next.filter(|word| !word.starts_row()) else { return count >= 3 };
        let is_one_line = next.place.line == cells[0].place.line;
        let is_aside = next.in_comment || tile_of(&next.text).is_none();
        let allowed_faults = if self.is_usual(count) { 2 } else { 0 };
        let has_tiles = || tiles_among(cells, count + 1) + allowed_faults >= count;
        count >= 3 && (is_one_line || is_aside) && has_tiles()
    }

    /// Whether a board of this many cells is square or expected.
    fn is_usual(&self, count: usize) -> bool {
        count.isqrt().pow(2) == count || self.hints.iter().any(|size| size.cells() == count)
    }

    /// The cost of what is odd about the way that a board lies.
    fn doubts(&self, cells: &[Cell], words: &[Word], next: Option<&Word>) -> cost::Cost {
        let has_break = |kind| words[1..].iter().any(|word| word.before == kind);
        // An empty line is less likely between only some of a board's rows than between all.
        let is_spaced_out = has_break(Break::EmptyLine);
        let is_torn = is_spaced_out && has_break(Break::Line);
        // With no blank written, `1 2 3 4` before a 5 is the start of a larger board. Among packed
        // words, a 14 is two cells and shows nothing.
        let next = next.filter(|word| !self.spelling.is_packed() || word.text.len() == 1);
        let next_tile = next.and_then(|word| tile_of(&word.text));
        let is_cut = cells.iter().all(|cell| cell.tile > Some(0) && cell.tile != next_tile)
            && carries_on(next, cells.len());
        // `7 1 3 0` over `4 2 5` has a cell too many, unless the columns show that the 7 is apart.
        let (first, below) = (&words[0], words[1..].iter().find(|word| word.starts_line));
        let starts_further_left = |word: &Word| {
            let ruler = gap::ruler(&rows_of(cells));
            ruler(word.span.start) + 1 < ruler(first.span.start)
        };
        let is_askew = !(first.starts_row() || first.in_prose || self.layout == Layout::NamedRows)
            && below.is_some_and(starts_further_left);
        cost::when(is_spaced_out || self.layout == Layout::Wrapped, cost::DOUBT)
            + cost::when(self.layout == Layout::Commented, cost::COMMENT)
            + cost::when(is_cut || is_torn, 2 * cost::FAULT)
            + cost::when(is_askew, cost::FAULT)
    }

    /// Any few numbers are a little like a board, so the rarer the layout, the fewer faults a
    /// candidate may have.
    fn is_plausible(&self, candidate: &Candidate, cells: &[Cell], words: &[Word]) -> bool {
        let (taken, rest) = words.split_at(candidate.words);
        let widths = Vec::from_iter(rows_of(cells).iter().map(|row| row.len()));
        let (first, last) = (widths[0], widths[widths.len() - 1]);
        let all_within = |slack| widths.iter().all(|width| width.abs_diff(first) <= slack);
        let is_rectangle = widths.len() > 1 && all_within(0) && candidate.size.is_some();
        // The rows are about as wide as each other, or the text stops in the middle of the last.
        let is_unfinished = rest.is_empty() && last < first && !words[0].in_prose;
        let is_even = all_within(2) && first.abs_diff(last) <= 1 || is_unfinished;
        let one_fault_in = |count| candidate.cells >= 4.max(candidate.faults * count);
        let spaces = taken[1..].iter().filter(|word| !word.starts_row()).count();
        let has_gap = candidate.notes.iter().any(|note| note.guess == Guess::EmptyAsBlank);
        let is_usual = self.is_usual(candidate.cells);
        let has_bracketed_rows = widths.len() > 1 && words[0].bracket.is_some();
        let is_tiny_guess = has_gap && self.spelling.is_packed() && candidate.cells == 4;
        let shares_row = !words[0].starts_row() || rest.first().is_some_and(|it| !it.starts_row());
        match self.layout {
            // `[[1, 2], [3, 0, 4]]` has a cell too many, and the ` 231` of ` 231 460 975` is no board.
            _ if shares_row && (has_bracketed_rows || is_tiny_guess) => false,
            // A count such as 120 over a size such as 3 or 3x3 is not two packed rows with a slip.
            _ if !candidate.is_valid() && matches!(taken, [_, second] if second.is_size()) => false,
            // Only a gap parts the digits of a packed row, so `1,203` is no board.
            Layout::Rows if self.spelling.is_packed() && spaces > 0 => {
                spaces == 1 && has_gap && one_fault_in(9)
            }
            Layout::Rows if candidate.size.is_none() && widths.contains(&1) => false,
            Layout::Rows => is_even && one_fault_in(2) || is_usual && is_rectangle,
            Layout::Wrapped if has_bracketed_rows && !candidate.is_valid() => {
                is_even && one_fault_in(2)
            }
            Layout::Wrapped if spaces > 0 => candidate.is_valid() && widths.len() == 1,
            Layout::Wrapped => candidate.is_valid() || is_usual && is_even && one_fault_in(4),
            Layout::WordRows => is_rectangle && one_fault_in(9),
            Layout::NamedRows => candidate.is_valid() && widths.len() > 1,
            Layout::Commented => candidate.is_valid(),
        }
    }
}

/// Once half of the cells are repeats, the next board has begun, or else there is none. A small
/// grid is still read to the end of its square, so that it is one error however bad it is.
fn is_hopeless(cells: &[Cell]) -> bool {
    let width = 1 + cells[1..].iter().take_while(|cell| !cell.starts_row).count();
    let may_be_square = width < 6 && cells.len() < 4.max(width * width);
    cells.len() > MAX_CELLS || !may_be_square && tiles_among(cells, MAX_CELLS) * 2 <= cells.len()
}
