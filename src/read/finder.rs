//! Finds one board after another in a stream of rows, and accounts for what lies between them.

use std::collections::VecDeque;

use super::{
    board::{Noted, Sizes},
    cells::{Packing, Tally},
    extent::{Ahead, MAX_ROWS, Starved},
    flat, grid,
    lines::Lines,
    note::{Guess, Note},
    rows::{Before, Row, Splitter},
    word::{Kind, Role},
};
use crate::{
    Board, Error, Size,
    error::{Place, Problem},
};

/// Rows kept in view: enough for a size line and two boards.
const LOOKAHEAD: usize = 2 * MAX_ROWS + 2;
const MAX_NOTES: usize = 20;

/// A board, or why its rows are not one.
pub(super) struct Found {
    pub board: Result<Board, Error>,
    pub role: Option<Role>,
    pub place: Place,
}

/// A reading of some rows, which may yet be dropped for a better one.
struct Attempt {
    rows: usize,
    tally: Tally,
    result: Result<Noted, Error>,
}

/// What stood before a board.
#[derive(Default)]
struct Preamble {
    size: Option<Size>,
    numbers: Vec<(u32, Place)>,
    has_title: bool,
    role: Option<Role>,
    /// What to report if no board follows after all.
    orphan: Option<Error>,
}

#[derive(Default)]
pub(super) struct Finder {
    pub lines: Lines,
    pub splitter: Splitter,
    pub sizes: Sizes,
    pub is_batch: bool,
    pub notes: Vec<Note>,
    queue: VecDeque<Row>,
    preamble: Preamble,
    /// What stood before the last board, and whether that board was on one line.
    last: Option<(Preamble, bool)>,
}

impl Finder {
    pub fn new(lines: Lines, sizes: Sizes) -> Self {
        Self { lines, sizes, ..Self::default() }
    }

    pub fn next(&mut self) -> Result<Option<Found>, Starved> {
        loop {
            self.fill();
            let sizes =
                Sizes { required: self.preamble.size.or(self.sizes.required), ..self.sizes };
            let open = self.queue.len() < LOOKAHEAD && !self.lines.is_closed();
            let ahead = Ahead { rows: self.queue.as_slices().0, open };
            let Some(first) = ahead.get(0)? else { return Ok(self.orphan()) };

            let plain = attempt(ahead, sizes)?;
            if plain.result.is_err() && hash_is_not_blank(&ahead.rows[..plain.rows], plain.tally) {
                self.strip_comment(plain.rows);
            } else if self.is_aside(first, &plain, ahead, sizes)? {
                self.set_aside(plain.result.err());
            } else {
                let plain = self.mend_extent(plain, ahead, sizes)?;
                return Ok(Some(self.take(plain, sizes)));
            }
        }
    }

    /// Tops the queue up in large steps, since it has to be made contiguous each time.
    fn fill(&mut self) {
        if self.queue.len() < LOOKAHEAD {
            while self.queue.len() < 4 * LOOKAHEAD
                && let Some(line) = self.lines.take()
            {
                self.splitter.split(line, &mut self.queue);
            }
            self.queue.make_contiguous();
        }
    }

    /// Whether the first row is a title, a size, a count or an instance number.
    fn is_aside(
        &self,
        first: &Row,
        plain: &Attempt,
        ahead: Ahead,
        sizes: Sizes,
    ) -> Result<bool, Starved> {
        let size = first.as_size();
        let is_number = first.lone_word().is_some_and(|word| {
            let is_board_length =
                word.width >= 8 || sizes.expected().is_some_and(|size| size.cells() == word.width);
            !(is_board_length && word.text.bytes().filter(|c| !c.is_ascii_digit()).count() <= 1)
        });
        if !(first.in_prose || is_number || size.is_some())
            || plain.result.is_ok() && size.is_none()
        {
            return Ok(false);
        }
        // In a list of one board a line, any other line is a bad board, unless each board has one.
        if let Some((before, true)) = &self.last
            && self.is_batch
            && size.is_none()
            && !first.shares_line
        {
            let is_usual =
                if first.in_prose { before.has_title } else { !before.numbers.is_empty() };
            let is_short = first.lone_word().is_some_and(|word| word.width <= 2);
            if !(is_usual
                && (first.in_prose || first.lone_word().is_some_and(|word| word.width <= 5))
                || is_short
                    && ahead.get(1)?.is_some_and(|next| {
                        next.lone_word().is_none()
                            && !next.shares_line
                            && next.words.len() <= Size::MAX_SIDE
                            && !Tally::of(&next.cells(Packing::Never)).looks_like_board()
                    }))
            {
                return Ok(false);
            }
        }
        if plain.result.is_err()
            && !(plain.tally.looks_like_board() && plain.tally.cells > 3)
            && !matches!(plain.result, Err(ref e) if matches!(*e.problem, Problem::LostBlank { .. }))
        {
            return Ok(true);
        }
        let Some(second) = ahead.adjoining(1)? else { return Ok(false) };
        let rest = attempt(ahead.skip(1), Sizes { required: size.or(sizes.required), ..sizes })?;
        let packing = Packing::of(first, Some(second));
        let is_as_wide = first.cells(packing).len() == second.cells(packing).len();
        let has_its_size = rest.result.as_ref().is_ok_and(|(board, _)| Some(board.size()) == size);
        Ok(match &plain.result {
            // `3 2` may be the size of the board below, or the first row of one. Count the rows.
            Ok(_) => {
                let mut run = 1;
                while run <= 2 * rest.rows
                    && ahead.get(run)?.is_some_and(|row| row.before != Before::Boundary)
                {
                    run += 1;
                }
                let sizes_are_usual =
                    self.last.as_ref().is_none_or(|(before, _)| before.size.is_some());
                has_its_size && sizes_are_usual && run != 2 * rest.rows
            }
            Err(_) if has_its_size => true,
            Err(error) if matches!(*error.problem, Problem::LostBlank { .. }) => {
                is_number && rest.result.is_ok()
            }
            Err(_) if is_as_wide && !first.in_prose => {
                size.is_some_and(|size| size.rows() == rest.rows)
                    && rest.tally.faults() < plain.tally.faults()
            }
            Err(_) if plain.rows == 1 => {
                first.in_prose && plain.tally.cells <= 5 && first.role.is_none()
                    || is_number
                        && plain.tally.cells <= 5
                        && self.last.is_none()
                        && rest.tally.cells > 5
            }
            Err(_) => {
                rest.result.is_ok()
                    || !is_as_wide
                        && rest.tally.looks_like_board()
                        && rest.tally.cells > 3
                        && rest.tally.faults() <= plain.tally.faults()
            }
        })
    }

    fn set_aside(&mut self, error: Option<Error>) {
        let Some(row) = self.queue.pop_front() else { return };
        let (preamble, place) = (&mut self.preamble, row.place());
        preamble.role = row.role.or(preamble.role);
        preamble.has_title |= row.in_prose;
        if !row.in_prose || self.last.is_none() {
            preamble.orphan = preamble.orphan.take().or(error);
        }
        let guess = match (row.as_size(), row.lone_word().map(|word| word.kind)) {
            (Some(size), _) if !row.in_prose => {
                preamble.size = Some(size);
                Guess::SizeLine { size }
            }
            (_, Some(Kind::Tile(number)))
                if !row.in_prose && preamble.numbers.len() < MAX_NOTES =>
            {
                return preamble.numbers.push((number, place));
            }
            (size, _) => {
                self.sizes.likely =
                    size.filter(|_| row.lone_word().is_some()).or(self.sizes.likely);
                Guess::skipped(&row.written().map(|word| &*word.text).collect::<Vec<_>>().join(" "))
            }
        };
        self.note(guess.at(place));
    }

    /// Cuts the line of the last `#` in these rows short at that `#`.
    fn strip_comment(&mut self, rows: usize) {
        let hash = |index: usize| Some((index, last_hash(&self.queue[index])?));
        let Some((index, at)) = (0..rows).rev().find_map(hash) else { return };
        let place = self.queue[index].words[at].place;
        self.note(Guess::HashComment.at(place));
        self.queue[index].words.truncate(at);
        let from = index + usize::from(self.queue[index].has_tiles());
        let to =
            (index + 1..).find(|&i| self.queue.get(i).is_none_or(|row| row.line != place.line));
        self.queue.drain(from..to.unwrap_or(from));
        self.queue.make_contiguous();
    }

    /// Repeats mislead in a damaged board, so this goes by the layout, to keep to one error a board.
    fn mend_extent(
        &self,
        mut plain: Attempt,
        ahead: Ahead,
        sizes: Sizes,
    ) -> Result<Attempt, Starved> {
        if plain.result.is_ok() {
            return Ok(plain);
        }
        let first = &ahead.rows[0];
        let in_line_list = self.last.as_ref().is_some_and(|(_, on_one_line)| *on_one_line);
        if plain.rows > 1 && !first.shares_line && !plain.tally.looks_like_board() {
            let line = read(&ahead.rows[..1], plain.tally, sizes);
            if line.result.is_ok() || in_line_list && self.is_batch {
                return Ok(line);
            }
        }
        let packing = Packing::of(first, ahead.rows.get(1));
        let width = Tally::of(&first.cells(packing)).cells;
        let height = sizes.expected().filter(|size| size.cols() == width).map_or(width, Size::rows);
        let is_list = plain.rows == 1 && !first.shares_line && (width > 5 || in_line_list);
        let is_whole = plain.tally.cells > 3 && plain.tally.faults() <= 1 && plain.rows >= height;
        let mut rows = plain.rows;
        while !is_list
            && !is_whole
            && let Some(row) = ahead.adjoining(rows)?
            && (row.line == first.line || rows <= height && row.before == Before::Nothing)
            && Tally::of(&row.cells(packing)).cells.abs_diff(width) <= 1
        {
            let next = attempt(ahead.skip(rows), sizes)?;
            if next.tally.cells > 3
                && next.tally.faults() <= 1
                && next.rows >= plain.rows.min(height)
                && next.tally.cells >= plain.tally.cells
            {
                break;
            }
            rows += 1;
        }
        if rows > plain.rows {
            plain = read(&ahead.rows[..rows], plain.tally, sizes);
        }
        Ok(plain)
    }

    fn take(&mut self, attempt: Attempt, sizes: Sizes) -> Found {
        let preamble = std::mem::take(&mut self.preamble);
        let place = self.queue[0].place();
        let on_one_line = self.queue[attempt.rows - 1].line == place.line;
        let role = self.queue.drain(..attempt.rows).find_map(|row| row.role).or(preamble.role);
        let board = attempt.result.and_then(|(board, notes)| {
            let found = board.size();
            // A lone 3 over two rows of three is the size line of a board that was cut short.
            let is_side = |&&(number, _): &&(u32, Place)| {
                number as usize == found.cols() && found.rows() < found.cols()
            };
            let cut_short = preamble
                .numbers
                .last()
                .filter(is_side)
                .filter(|_| !self.is_batch && sizes.required.is_none());
            let square = cut_short.and_then(|_| Size::new(found.cols(), found.cols()).ok());
            for expected in [self.sizes.required, preamble.size, square].into_iter().flatten() {
                if expected != found {
                    return Err(Problem::WrongSize { expected, found }.at(place));
                }
            }
            for &(number, place) in &preamble.numbers {
                self.note(Guess::leading(number, found).at(place));
            }
            notes.into_iter().for_each(|note| self.note(note));
            Ok(board)
        });
        self.sizes.likely =
            board.as_ref().ok().map(Board::size).or(preamble.size).or(self.sizes.likely);
        if board.is_ok() || self.last.is_none() {
            self.last = Some((preamble, on_one_line));
        }
        Found { board, role, place }
    }

    fn orphan(&mut self) -> Option<Found> {
        let Preamble { orphan, numbers, .. } = std::mem::take(&mut self.preamble);
        // A judge's batch may end with a 0, and an empty one has only its count.
        let is_terminator = self.is_batch && matches!(numbers[..], [(0, _)]);
        let error = orphan.filter(|_| !is_terminator)?;
        Some(Found { place: error.place?, board: Err(error), role: None })
    }

    fn note(&mut self, note: Note) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(note);
        }
    }
}

fn attempt(ahead: Ahead, sizes: Sizes) -> Result<Attempt, Starved> {
    let (rows, tally) = ahead.extent(sizes)?;
    Ok(read(&ahead.rows[..rows], tally, sizes))
}

fn read(rows: &[Row], tally: Tally, sizes: Sizes) -> Attempt {
    Attempt { rows: rows.len(), tally, result: board_of(rows, sizes) }
}

pub(super) fn board_of(rows: &[Row], sizes: Sizes) -> Result<Noted, Error> {
    match rows {
        [row] if row.words.is_empty() => Err(Problem::TextTooLong.at(row.place())),
        [row] if !row.has_tiles() => Err(row.words[0].not_a_tile()),
        [row] => flat::read(row, sizes),
        _ => grid::read(rows, sizes),
    }
}

fn last_hash(row: &Row) -> Option<usize> {
    row.words.iter().rposition(|word| word.text.starts_with('#')).filter(|_| row.has_tiles())
}

/// Whether rows that failed have a `#`, and would not be a board with a slip even if it were the blank.
fn hash_is_not_blank(rows: &[Row], tally: Tally) -> bool {
    let packing = Packing::of(&rows[0], rows.get(1));
    let width = |row: &Row| row.cells(packing).len();
    rows.iter().any(|row| last_hash(row).is_some())
        && !(tally.blanks == 1
            && tally.cells > 3
            && tally.looks_like_board()
            && rows.iter().all(|row| width(row) == width(&rows[0])))
}
