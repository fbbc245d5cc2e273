//! The ways in which a board's cells can lie in the words, and the candidates that each one gives.

use std::mem;

use super::{
    candidate::Candidate,
    cell::{Cell, MAX_CELLS, Spelling, rows_of, tiles_among},
    cost,
    note::Guess,
    side_by_side,
    word::{Break, Word, is_packed, is_packed_board, tile_of},
};
use crate::Size;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One list, or rows that end at each line and mark: `1 3 0/4 2 5/7 8 6`.
    Rows,
    /// Lines do not end rows: one cell a line, or a list that is wrapped inside its brackets.
    Wrapped,
    /// Each word is a packed row: `130 425 786`.
    WordRows,
    /// Each line begins with its row's name: `R1 1 3 0`.
    NamedRows,
    /// A `#` that could be the blank starts a comment: `4 2 5 # 2`.
    Commented,
}

/// The candidates that begin with the first word, each with the number of words that it takes.
pub(super) fn candidates(all: &[Word], hints: &[Size]) -> Vec<(usize, Candidate)> {
    let (words, first) = (adjoining(all, MAX_CELLS), &all[0]);
    let is_alone = all.get(1).is_some_and(|word| word.starts_line);
    let mut found = Vec::new();
    for spelling in Spelling::of(words) {
        let layouts = [
            (Layout::Rows, true),
            (Layout::Wrapped, spelling == Spelling::Plain && (is_alone || first.in_brackets)),
            (Layout::WordRows, spelling.is_packed() && !is_alone),
            (Layout::NamedRows, first.before == Break::Space),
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

/// The valid board of this size that the words begin with, in rows or as a list, unless the next
/// word could make it a part of a larger one.
pub(super) fn plain_board(words: &[Word], size: Size) -> Option<(usize, Candidate)> {
    let (words, cells) = (adjoining(words, size.cells() + 1), size.cells() as u32);
    Spelling::of(words).find_map(|spelling| {
        let found = Rule { spelling, layout: Layout::Rows, hints: &[size] }.read(words).into_iter();
        let (taken, board) = found.rev().find(|(_, it)| it.is_valid() && it.size == Some(size))?;
        let mut next = Vec::new();
        words.get(taken).into_iter().for_each(|word| spelling.spell(word, &mut next));
        let is_new = next.first().and_then(|cell| cell.tile).is_some_and(|it| it / cells == 1);
        let is_cut = board.has_gap && words.get(taken).is_some_and(|it| it.before == Break::Space);
        (!is_new && !is_cut).then_some((taken, board))
    })
}

/// The first few words that could all be in one board.
fn adjoining(words: &[Word], most: usize) -> &[Word] {
    &words[..1 + words[1..].iter().take(most - 1).take_while(|word| word.can_continue()).count()]
}

/// One way to read a board.
struct Rule<'a> {
    spelling: Spelling,
    layout: Layout,
    hints: &'a [Size],
}

impl Rule<'_> {
    /// Takes one word after another, and tries the cells so far wherever a board could end.
    fn read(&self, words: &[Word]) -> Vec<(usize, Candidate)> {
        let (mut cells, mut guesses, mut found) = (Vec::new(), Candidate::default(), Vec::new());
        let (mut starts_row, mut has_lines, mut line_has_rows) = (false, false, false);
        for (index, word) in words.iter().enumerate() {
            // Outside brackets, a board has either a line for each row or one line for them all.
            has_lines |= index > 0 && word.starts_line;
            line_has_rows |= index > 0 && !word.starts_line && self.starts_row(word);
            let has_ended = has_lines && line_has_rows && !word.in_brackets;
            // A long word is a packed board, and not one cell of this board.
            let is_long = word.starts_line && word.text.len() > 5 && is_packed(&word.text)
                || is_packed_board(&word.text);
            if has_ended || is_long && !self.spelling.is_packed() {
                break;
            }
            starts_row |= index > 0 && self.starts_row(word);
            if index > 0 && self.passes_over(word, &mut guesses) {
                continue;
            }
            let first = cells.len();
            self.spelling.spell(word, &mut cells);
            let Some(cell) = cells.get_mut(first) else { continue };
            cell.starts_row = mem::take(&mut starts_row);
            if self.could_end(&cells, words.get(index + 1)) {
                // With no blank written, `1 2 3 4` before a 5 is the start of a larger board.
                let next = words.get(index + 1).and_then(|it| tile_of(&it.text));
                let goes_on = next
                    .is_some_and(|it| (cells.len() + 1..2 * cells.len()).contains(&(it as usize)))
                    && cells.iter().all(|it| it.tile > Some(0));
                let cost = guesses.cost + cost::when(goes_on, 2 * cost::FAULT);
                found.extend(self.candidate(
                    &cells,
                    &words[..=index],
                    index + 1 == words.len(),
                    Candidate { cost, ..guesses.clone() },
                ));
            }
            if is_hopeless(&cells) {
                break;
            }
        }
        found
    }

    fn starts_row(&self, word: &Word) -> bool {
        match self.layout {
            Layout::WordRows => true,
            Layout::Wrapped => word.before == Break::Mark,
            _ => word.before > Break::Space,
        }
    }

    /// Whether the layout leaves this word out, which is one of its `guesses`.
    fn passes_over(&self, word: &Word, guesses: &mut Candidate) -> bool {
        match self.layout {
            Layout::NamedRows if word.starts_line && !is_packed(&word.text) => {
                guesses.guess(Guess::skipped(&word.text), word.place);
                guesses.cost += cost::FAULT;
            }
            Layout::Commented if word.in_comment => guesses.guess(Guess::HashComment, word.place),
            _ => return false,
        }
        true
    }

    /// A board ends with a row. If it has only one line, other numbers may follow it there.
    fn could_end(&self, cells: &[Cell], next: Option<&Word>) -> bool {
        let count = cells.len();
        let Some(next) = next.filter(|it| it.before == Break::Space) else { return count >= 3 };
        let is_usual =
            count.isqrt().pow(2) == count || self.hints.iter().any(|it| it.cells() == count);
        let is_likely = tiles_among(cells, count + 1) + if is_usual { 2 } else { 0 } >= count;
        let is_one_line = next.place.line == cells[0].place.line;
        count >= 3 && is_likely && (is_one_line || next.in_comment || tile_of(&next.text).is_none())
    }

    /// The cells as a candidate, if it is worth weighing. Any few numbers are a little like a
    /// board, so the rarer the layout, the fewer faults it may have.
    fn candidate(
        &self,
        cells: &[Cell],
        words: &[Word],
        is_last: bool,
        mut it: Candidate,
    ) -> Option<(usize, Candidate)> {
        let has_passed_over = !it.notes.is_empty();
        it.add(cells, self.hints);
        let is_spaced_out = words[1..].iter().any(|word| word.before == Break::EmptyLine);
        it.cost += cost::when(is_spaced_out || self.layout == Layout::Wrapped, cost::DOUBT);

        let rows: Vec<usize> = rows_of(cells).map(<[_]>::len).collect();
        let (narrowest, widest) = (*rows.iter().min()?, *rows.iter().max()?);
        let is_rectangle = rows.len() > 1 && narrowest == widest && it.size.is_some();
        let is_unfinished = is_last && rows[..rows.len() - 1].iter().all(|&row| row == widest);
        let is_even =
            is_unfinished || rows[0].abs_diff(rows[rows.len() - 1]) <= 1 && widest - narrowest <= 2;
        let is_usual =
            it.size.is_some_and(|size| size.rows() == size.cols() || self.hints.contains(&size));
        let faults_at_most = |one_in: usize| it.cells >= 4 && it.faults * one_in <= it.cells;
        let joints = words[1..].iter().filter(|word| word.before == Break::Space).count();
        let is_plausible = match self.layout {
            // Only a gap parts the digits of a packed row, so `1,203` is no board.
            Layout::Rows if self.spelling.is_packed() && joints > 0 => {
                joints == 1 && it.has_gap && faults_at_most(9)
            }
            Layout::Rows if it.size.is_none() => narrowest > 1 && is_even && faults_at_most(2),
            Layout::Rows => is_even && faults_at_most(2) || is_usual && is_rectangle,
            Layout::Wrapped if joints == 0 => {
                it.is_valid() || is_usual && is_even && faults_at_most(4)
            }
            Layout::Wrapped => it.is_valid() && rows.len() == 1 && words[0].in_brackets,
            Layout::WordRows => is_rectangle && faults_at_most(9),
            Layout::NamedRows | Layout::Commented => it.is_valid() && has_passed_over,
        };
        is_plausible.then_some((words.len(), it))
    }
}

/// Once half of the cells are repeats, the next board has begun, or else there is none. A small
/// grid is still read to the end of its square, so that it is one error however bad it is.
fn is_hopeless(cells: &[Cell]) -> bool {
    let width = rows_of(cells).next().map_or(0, <[_]>::len);
    let may_be_square = width < 6 && cells.len() < 4.max(width * width);
    cells.len() > MAX_CELLS || tiles_among(cells, MAX_CELLS) * 2 <= cells.len() && !may_be_square
}
