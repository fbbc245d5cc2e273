//! The valid board, if there is one, that begins at a word.

use super::cell::{Cell, Tiles};
use super::note::{Guess, Note};
use super::word::{Break, Gap, Setting, Word};
use super::{shape, spelling::Spelling};
use crate::{Board, Size};

/// The most words that one board can have, with a hyphen beside each cell.
pub(super) const MAX_WORDS: usize = 2 * Size::MAX_CELLS;

/// A valid board, the guesses that it rests on, and how it is written.
#[derive(Clone)]
pub(super) struct Fit {
    pub board: Board,
    pub notes: Vec<Note>,
    pub form: Form,
}

/// How a board is written.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub size: Size,
    pub spelling: Spelling,
    /// How many words it takes.
    pub length: usize,
    pub is_one_line: bool,
    pub is_grid: bool,
    /// Whether its words are packed rows of two, which may just as well be two-digit numbers.
    pub is_in_pairs: bool,
    /// Whether its blank is written as nothing.
    pub has_gap: bool,
    /// Whether its blank is a guess: a gap, a letter or the number of cells.
    pub has_guess: bool,
    pub setting: Setting,
    pub last_line: u32,
}

impl Form {
    pub fn of(words: &[Word], size: Size, spelling: Spelling) -> Self {
        let last_line = words[words.len() - 1].place.line;
        let is_one_line = words[0].place.line == last_line;
        let is_grid = words[1..].iter().any(Word::starts_row);
        let is_in_pairs = spelling.is_packed() && words.iter().all(|word| word.width() <= 2);
        let (length, setting) = (words.len(), words[0].setting);
        Self {
            size,
            spelling,
            length,
            is_one_line,
            is_grid,
            is_in_pairs,
            has_gap: false,
            has_guess: false,
            setting,
            last_line,
        }
    }

    /// Whether the rest of a line is a comment such as `# 12`, which cannot be a row of this board.
    pub fn is_numbered_by(self, line: &[Word]) -> bool {
        let [hash, number] = line else { return false };
        let is_apart = if hash.starts_line {
            self.size.cols() > 2 || self.is_one_line
        } else {
            // In `2 3/0 1/# 4` it is a row all the same.
            let before = hash.line[..hash.bytes.start as usize].trim_end();
            hash.text() == "#" && !self.has_guess && !before.ends_with(['/', ';', ',', '"', '\\'])
        };
        hash.starts_comment() && number.width() <= 4 && is_apart
    }

    /// Whether it is a 2×2 or oblong board, which a few numbers may well be by chance.
    pub fn is_small(self) -> bool {
        self.size.rows() != self.size.cols() || self.size.rows() == 2
    }
}

/// The largest valid board that begins with the first word. `1 2 3 0` over `4 5 6 7` is one 2×4
/// board, although its first row alone would be a 2×2.
pub(super) fn largest(words: &[Word], hints: &[Size]) -> Option<Fit> {
    words.first().filter(|word| word.is_cell())?;
    let mut best: Option<Fit> = None;
    for spelling in Spelling::of(words) {
        // A `#` may be the blank or may begin a comment, so both are tried. The blank wins a tie.
        let (as_cells, has_comment) = grow(words, hints, spelling, false);
        let without_comments = has_comment.then(|| grow(words, hints, spelling, true).0).flatten();
        for fit in as_cells.into_iter().chain(without_comments) {
            best = best.filter(|it| it.form.size.cells() >= fit.form.size.cells()).or(Some(fit));
        }
    }
    best
}

/// Adds one word after another until a tile repeats, or a word is no tile. It gives the largest
/// valid board on the way, and says whether it met a comment.
fn grow(
    words: &[Word],
    hints: &[Size],
    spelling: Spelling,
    skips_comments: bool,
) -> (Option<Fit>, bool) {
    let (mut cells, mut tiles, mut highest) = (Vec::<Cell>::with_capacity(16), Tiles::default(), 3);
    // Each end is a number of words and of cells at which a board could be complete, with
    // the first comment that was skipped on the way.
    let (mut ends, mut comment) = (Vec::new(), None);
    'words: for (index, word) in words.iter().enumerate().take(MAX_WORDS) {
        comment = comment.or(word.in_comment.then_some(word.place));
        let is_skipped = index > 0 && word.in_comment && skips_comments;
        // A comment that a bracket opens would take the end of a row with it.
        if index > 0 && !word.can_continue()
            || is_skipped && word.before == Break::Mark && word.starts_line
        {
            break;
        } else if is_skipped {
            continue;
        }
        let first = cells.len();
        spelling.spell(word, &mut cells);
        // A board whose blank is -1 may also have a tile 0, so -1 does not count as a repeat of 0.
        for cell in cells[first..].iter().filter(|cell| cell.text != "-1") {
            match cell.tile.or(cell.is_letter().then_some(0)) {
                Some(tile) if tiles.insert(tile) => highest = tile.max(highest),
                _ => break 'words,
            }
        }
        // The cells can be a board only if there are about as many as the highest tile.
        if cells.len() > first.max(highest as usize - 1) {
            ends.push((index + 1, cells.len(), comment.filter(|_| skips_comments)));
        }
    }
    let best = ends.into_iter().rev().find_map(|(length, count, comment)| {
        let mut fit = fit_all(&cells[..count], words.split_at(length), hints, spelling)?;
        fit.notes.extend(comment.map(|it| Guess::HashComment.at(it)));
        Some(fit)
    });
    (best, comment.is_some())
}

/// The board that uses all the `cells` of the words `own`, however its rows are marked. The words
/// in `rest` follow it.
fn fit_all(
    cells: &[Cell],
    (own, rest): (&[Word], &[Word]),
    hints: &[Size],
    spelling: Spelling,
) -> Option<Fit> {
    let breaks = |kind| cells[1..].iter().filter(|cell| cell.before == kind).count();
    let (spaces, lines, empty_lines) =
        (breaks(Break::Space), breaks(Break::Line), breaks(Break::EmptyLine));
    let (first, last) = (&own[0], &own[own.len() - 1]);
    // Unevenly laid out rows belong to two boards. They are torn if an empty line parts only some
    // of them, and mixed if some share a line while others do not.
    let is_torn = lines > 0
        && empty_lines > 0
        && rest.first().is_some_and(|it| it.before == Break::Line && it.setting == last.setting);
    let is_mixed = first.place.line != last.place.line
        && (first.bracket == 0 || first.bracket != last.bracket)
        && own
            .iter()
            .any(|word| word.before == Break::Mark && !word.starts_line && !word.in_comment);
    // The `456` of `12//456/870` is in a comment, so no board runs from it into the next line.
    let leaves_comment =
        first.in_comment && !first.starts_line && first.place.line != last.place.line;
    if is_torn || is_mixed || leaves_comment || !spelling.is_uniform(own, cells) {
        return None;
    }
    // Where another word shares the board's row, the spaces and the first separator between them
    // only part the two. A second separator may still be an empty cell.
    let mut cells = cells.to_vec();
    let beside = |gap: Gap| Gap { separators: gap.separators.saturating_sub(1), spaces: 0 };
    if !first.starts_row() {
        cells[0].gap = beside(first.gap);
    }
    if let Some(next) = rest.first().filter(|next| !next.starts_row()) {
        cells.last_mut()?.gap_after = beside(next.gap);
    }
    // A line break ends no row if each cell has a line of its own, and it may not inside brackets.
    let is_wrapped = lines > 0 && first.bracket > 0 || lines + empty_lines + 1 == cells.len();
    // Each word of a line may be a packed row, as in `130 425 786`. But `1234 5670` is more likely
    // an 8-puzzle with a slip than a 2×4.
    let is_halved = cells.len() == 8 && spaces == 1 && hints.iter().all(|size| size.cells() != 8);
    let has_word_rows =
        spelling.is_packed() && spaces > 0 && lines + breaks(Break::Mark) == 0 && !is_halved;
    let layouts = [(Break::Line, true), (Break::Mark, is_wrapped), (Break::Space, has_word_rows)];
    layouts.into_iter().filter(|&(_, applies)| applies).find_map(|(row_break, _)| {
        let (board, notes) = shape::board(&cells, row_break, hints).ok()?;
        // Nothing may part the digits of a packed row but a blank that is written as a gap. So
        // `1,203` is no board.
        let gaps = board.size().cells() - cells.len();
        let is_parted = (1..cells.len()).any(|at| {
            (Break::Space..row_break).contains(&cells[at].before)
                && (gaps == 0 || at != board.blank())
        }) || row_break == Break::Space && gaps > 0;
        // When each cell has a line of its own, spaces round a cell cannot stand for the blank.
        if row_break == Break::Mark && first.bracket == 0 && gaps > 0 {
            return None;
        }
        let form = Form {
            has_gap: gaps > 0,
            has_guess: notes.iter().any(Note::is_on_blank),
            ..Form::of(own, board.size(), spelling)
        };
        (!(spelling.is_packed() && is_parted)
            && (spelling != Spelling::Hex || !form.is_small() && cells.len() == 16))
            .then_some(Fit { board, notes, form })
    })
}
