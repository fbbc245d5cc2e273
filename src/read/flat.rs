//! Reads a board that is written as one list.

use super::{
    board::{
        Noted, Sizes, check_tokens, drop_names, fill_gap, flat_size, shapes, square_side, validate,
    },
    cells::{Cell, Packing, Tally},
    gap::{self, Spaced},
    note::{Guess, Note},
    rows::Row,
    word::Kind,
};
use crate::{Error, Size, error::Problem};

/// The list as it stands, or else the first other reading that is valid.
pub(super) fn read(row: &Row, sizes: Sizes) -> Result<Noted, Error> {
    let packed = row.words.iter().any(|word| word.is_packed() || row.lone_word().is_some());
    let mut cells = row.cells(if packed { Packing::ShortRows } else { Packing::Never });
    let mut notes = Vec::new();
    if !fits(Tally::of(&cells).cells, sizes) {
        drop_names(&mut cells, &mut notes);
    }
    let error = match list(&cells, row.span, sizes, notes.clone()) {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    // `9 1 3 0 4 2 5 7 8 6` is a 2×5 board as much as a numbered 3×3.
    let is_valid_as_it_stands = matches!(*error.problem, Problem::AmbiguousShape { .. });
    let other = (!packed && (!is_valid_as_it_stands || sizes.expected().is_some()))
        .then(|| after_header(&cells, row, sizes, &notes))
        .flatten();
    other
        .or_else(|| packed_pairs(row))
        .or_else(|| {
            let empty = cells.iter().find(|cell| cell.is_empty())?.place;
            cells.retain(|cell| !cell.is_empty());
            notes.push(Guess::EmptiesIgnored.at(empty));
            list(&cells, row.span, sizes, notes).ok()
        })
        .ok_or(error)
}

/// Whether a list of this length has a shape without more being said.
fn fits(cells: usize, sizes: Sizes) -> bool {
    sizes.expected().is_some_and(|size| size.cells() == cells)
        || sizes.required.is_none() && square_side(cells).is_some()
}

fn list(cells: &[Cell], span: (u32, u32), sizes: Sizes, notes: Vec<Note>) -> Result<Noted, Error> {
    let leading = cells.iter().take_while(|cell| cell.is_empty()).count();
    let trailing = cells[leading..].iter().rev().take_while(|cell| cell.is_empty()).count();
    let mut list = cells[leading..cells.len() - trailing].to_vec();
    let Some(&Cell { place, .. }) = list.first() else { return Err(Problem::Empty.into()) };
    check_tokens(&list)?;

    let found = list.len();
    let lacks_blank = !list.iter().any(Cell::is_blank) && !fits(found, sizes);
    if lacks_blank && (fits(found + 1, sizes) || shapes(found).is_empty()) {
        let at = match leading.cmp(&trailing) {
            std::cmp::Ordering::Greater => Some(0),
            std::cmp::Ordering::Less => Some(found),
            std::cmp::Ordering::Equal => gap::in_list(Spaced { cells: &list, span }),
        };
        if let Some(at) = at {
            fill_gap(&mut list, at);
        }
    }
    let mut error = match flat_size(list.len(), sizes.expected()) {
        Ok(size) => return validate(&list, size, notes),
        Err(error) => error,
    };
    if let Some(size) = sizes.required {
        error = Problem::CellCount { size, found: list.len() }.into();
    } else if let Problem::AmbiguousShape { shapes, with_blank } = &mut *error.problem {
        // No choice of shape would mend bad tiles.
        if validate(&list, shapes[0], notes).is_err()
            && fits(found + 1, sizes) | fits(found - 1, sizes)
        {
            return Err(Problem::NoShape { found }.at(place));
        }
        validate(&list, shapes[0], Vec::new())?;
        *with_blank =
            flat_size(found + 1, None).ok().filter(|_| lacks_blank && found == list.len());
    }
    Err(error.at(place))
}

/// `12  1 3 0 …` or `3 3  1 3 0 …`: an instance number or a size, then the board.
fn after_header(cells: &[Cell], row: &Row, sizes: Sizes, notes: &[Note]) -> Option<Noted> {
    let cells = &cells[cells.iter().take_while(|cell| cell.is_empty()).count()..];
    let (first, second) = (cells.first()?, cells.get(1)?);
    let rest = |skip: usize, sizes| {
        let next = cells.get(skip)?;
        list(&cells[skip..], (next.place.column, row.span.1), sizes, notes.to_vec()).ok()
    };
    let is_bullet = matches!(&*first.word.text, "-" | "*");
    let with_size = |length: usize| {
        let words = cells.get(..length)?.iter().map(|cell| cell.word.clone()).collect();
        let size = Row { words, ..Row::default() }.as_size()?;
        let read = rest(length, Sizes { required: Some(size), ..sizes })?;
        (read.0.size() == size).then_some((read, Guess::SizeLine { size }))
    };
    let ((board, mut notes), guess) = with_size(1).or_else(|| with_size(2)).or_else(|| {
        let read = rest(1, sizes)?;
        let guess = match first.kind {
            _ if is_bullet => Guess::skipped(&first.word.text),
            Kind::Tile(number) if first.word.has_tiles() => Guess::leading(number, read.0.size()),
            _ => return None,
        };
        // `1,,3,…` with its blank written twice is not a numbered list.
        (!second.is_empty() || read.0.blank() == 0).then_some((read, guess))
    })?;
    notes.insert(0, guess.at(first.place));
    Some((board, notes))
}

/// `41 25 03`: packed rows that are short enough to pass for tiles.
fn packed_pairs(row: &Row) -> Option<Noted> {
    let size = Size::new(row.written().count(), 2).ok()?;
    let all_pairs = row.written().all(|word| word.packable && word.width == 2);
    all_pairs.then(|| validate(&row.cells(Packing::Always), size, Vec::new()).ok())?
}
