//! Reads a sequence of moves.

use std::str::FromStr;

use super::check_length;
use super::lines::{Lines, normalise};
use crate::error::{Place, Problem, excerpt};
use crate::{Error, Move, Path};

/// Repeat counts may not take a sequence beyond this.
const MAX_MOVES: usize = 1_000_000;

const NAMES: [(&str, Move); 4] =
    [("up", Move::Up), ("down", Move::Down), ("left", Move::Left), ("right", Move::Right)];

/// Reads `LDRD`, `l d r d`, `L,D`, `R2U3`, `left down`, `← ↓` and `左 下`. No moves is a path too.
///
/// ```
/// assert_eq!("R2, up ←".parse::<tilepath::Path>()?.to_string(), "RRUL");
/// # Ok::<(), tilepath::Error>(())
/// ```
impl FromStr for Path {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text.as_bytes())?;
        let mut moves = Vec::new();
        for (number, chars) in lines(text) {
            read_line(&chars, number, &mut moves)?;
        }
        Ok(moves.into())
    }
}

/// The number of each line, and its characters in their plain form.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, Vec<char>)> {
    let lines = Lines::new(text.as_bytes());
    lines.map(|line| (line.number, normalise(&line.text.unwrap_or_default()).collect()))
}

fn read_line(chars: &[char], line: u32, moves: &mut Vec<Move>) -> Result<(), Error> {
    let place = |at: usize| Place { line, column: at as u32 + 1 };
    let not_a_move = |at| Problem::BadMove { token: word_round(chars, at) }.at(place(at));
    if let Some(at) = arrow_as_separator(chars) {
        return Err(Problem::AmbiguousArrow.at(place(at)));
    }
    let (mut at, mut quoted) = (0, false);
    while at < chars.len() {
        let Some((step, length)) = move_at(&chars[at..]) else {
            // An apostrophe that closes no quotation is a prime, which reverses a move in cubing.
            let is_prime = chars[at] == '\'' && !quoted && at > 0 && !is_filler(chars[at - 1]);
            if is_prime || !is_filler(chars[at]) {
                return Err(not_a_move(at));
            }
            quoted ^= chars[at] == '\'';
            at += 1;
            continue;
        };
        at += length;
        let digits = chars[at..].iter().take_while(|c| c.is_ascii_digit()).count();
        let count = match String::from_iter(&chars[at..at + digits]).parse().ok() {
            _ if digits == 0 => 1,
            Some(0) => return Err(not_a_move(at)),
            count => count.unwrap_or(usize::MAX),
        };
        if count > MAX_MOVES - moves.len() {
            return Err(Problem::TooManyMoves.at(place(at - length)));
        }
        moves.resize(moves.len() + count, step);
        at += digits;
    }
    Ok(())
}

/// The word that a bad character is in, such as `rihgt`, or the character alone in a long one.
fn word_round(chars: &[char], at: usize) -> String {
    let in_word = |c: &&char| c.is_ascii_alphanumeric();
    let start = at - chars[..at].iter().rev().take_while(in_word).count();
    let end = at + chars[at..].iter().take_while(in_word).count();
    let word = if end > at && end - start <= 12 { start..end } else { at..at + 1 };
    excerpt(&String::from_iter(&chars[word]))
}

/// The move that `chars` starts with, and its length.
fn move_at(chars: &[char]) -> Option<(Move, usize)> {
    for (name, step) in NAMES {
        if chars.iter().take(name.len()).map(char::to_ascii_lowercase).eq(name.chars()) {
            return Some((step, name.len()));
        }
    }
    let step = match chars[0] {
        '↑' | '⬆' | '上' => Move::Up,
        '↓' | '⬇' | '下' => Move::Down,
        '←' | '⬅' | '左' => Move::Left,
        '→' | '➡' | '右' => Move::Right,
        letter => Move::from_letter(letter)?,
    };
    Some((step, 1))
}

/// Punctuation, and the words round a direction in Chinese: 向左移动.
pub(super) fn is_filler(c: char) -> bool {
    " \t,;|/.->[](){}\"'向往移动".chars().any(|filler| filler == c)
}

/// `L → D → R`: where an arrow stands between each two moves, it is not likely to be one.
fn arrow_as_separator(chars: &[char]) -> Option<usize> {
    let first = chars.iter().position(|&c| c == '→')?;
    let is_one_named_move = |part: &[char]| {
        let name = Vec::from_iter(part.iter().copied().filter(|&c| !is_filler(c)));
        let is_arrow = matches!(name[..], [] | ['←' | '↑' | '↓', ..]);
        !is_arrow && move_at(&name).is_some_and(|(_, length)| length == name.len())
    };
    chars.split(|&c| c == '→').all(is_one_named_move).then_some(first)
}
