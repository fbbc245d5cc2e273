//! A start, and perhaps a goal, from the boards of one text.

use std::mem::take;

use super::{
    Reading,
    board::drop_empties,
    finder::{Finder, Found},
    note::Guess,
    row::{Before, Row},
    word::Role,
};
use crate::{
    Error, Size,
    error::{Place, Problem},
};

/// Start then goal, unless labels say otherwise.
pub(super) fn one_or_two(finder: &mut Finder<false>) -> Result<Reading, Error> {
    let mut next = || finder.next().ok().flatten().transpose();
    let mut first = next()?.ok_or(Problem::Empty)?;
    let second = next()?;
    if let Some(Found { place, .. }) = next()? {
        return Err(Problem::ExtraBoard.at(place));
    }
    if let Some(line) = finder.splitter.hash_line.filter(|_| finder.splitter.hash_is_comment) {
        finder.notes.push(Guess::HashComment.at(Place { line, column: 1 }));
    }
    let Some(mut second) = second else { return alone(first, finder) };
    // Captions stand below their boards, so the first board has none above and the last is left over.
    if let (None, Some(_), Some(last)) = (first.role, second.role, finder.splitter.pending_role()) {
        (first.role, second.role) = (second.role, Some(last));
    }
    let is_goal_first = first.role == Some(Role::Goal) || second.role == Some(Role::Start);
    let (start, goal) = if is_goal_first { (second, first) } else { (first, second) };
    if start.role.is_some() && start.role == goal.role {
        return Err(Problem::ExtraBoard.at(start.place.max(goal.place)));
    }
    if start.board.size() != goal.board.size() {
        return Err(
            Problem::GoalSize { start: start.board.size(), goal: goal.board.size() }.at(goal.place)
        );
    }
    if start.role.is_none() || goal.role.is_none() {
        let guess = if is_goal_first { Guess::GoalFirst } else { Guess::GoalSecond };
        finder.notes.push(guess.at(goal.place));
    }
    Ok(Reading { start: start.board, goal: Some(goal.board), notes: take(&mut finder.notes) })
}

/// A text with one board may still name its goal.
fn alone(start: Found, finder: &mut Finder<false>) -> Result<Reading, Error> {
    if let Some(error) = finder.unread_goal.take() {
        return Err(error);
    }
    let mut notes = take(&mut finder.notes);
    let goal = finder.splitter.statements.goal.map(|(goal, line)| {
        notes.retain(|note| note.line() != line as usize);
        goal.board(start.board.size())
    });
    Ok(Reading { start: start.board, goal, notes })
}

/// Reads each line as a row of one board and then a row of the other.
pub(super) fn side_by_side(mut finder: Finder<false>) -> Option<Reading> {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    while let Some(line) = finder.lines.take() {
        finder.splitter.split(line);
        let mut words = Vec::new();
        for row in finder.splitter.rows.iter().filter(|row| row.has_tiles()) {
            words.extend_from_slice(&row.words);
        }
        drop_empties(&mut words);
        if words.len() % 2 == 1 || left.len() > Size::MAX_SIDE {
            return None;
        }
        if !words.is_empty() {
            let Row { ref chars, line, role, .. } = finder.splitter.rows[0];
            let row = |words| Row { words, chars: chars.clone(), line, ..Row::default() };
            right.push(row(words.split_off(words.len() / 2)));
            left.push(Row { role, ..row(words) });
        }
        finder.splitter.rows.clear();
    }
    let note = Guess::SideBySide.at(left.first()?.place());
    right[0].before = Before::Boundary;
    left.append(&mut right);
    finder.splitter.rows = left;
    finder.notes.push(note);
    one_or_two(&mut finder).ok().filter(|reading| reading.goal.is_some())
}
