//! Reads a sequence of directions.

use std::str::FromStr;

use super::check_length;
use super::lines::{lines_of, normalise};
use crate::error::{Place, Problem, excerpt};
use crate::{Error, Move, Path};

/// Repeat counts may not take a sequence beyond this.
const MAX_MOVES: usize = 1_000_000;

const NAMES: [(&str, Move); 4] =
    [("up", Move::Up), ("down", Move::Down), ("left", Move::Left), ("right", Move::Right)];

/// A label before the moves, such as `Shortest path:`, has one of these words.
const LABELS: [&str; 10] =
    ["path", "move", "step", "action", "solution", "answer", "路径", "步", "解", "答"];

/// Reads `LDRD`, `l d r d`, `L→D`, `R2U3`, `left down`, `← ↓`, `左 下`, `1. L 2. D` and
/// `Path: LD (2 moves)`. No moves is a path too.
///
/// ```
/// assert_eq!("R2, up ←".parse::<tilepath::Path>()?.to_string(), "RRUL");
/// # Ok::<(), tilepath::Error>(())
/// ```
impl FromStr for Path {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text.as_bytes())?;
        let mut written = Written::new(text);
        written.remove_separating_arrows()?;
        let moves = written.directions()?;
        written.check_count(moves.len())?;
        Ok(moves.into())
    }
}

/// The characters of an answer in their plain form, with spaces in place of its labels.
pub(super) struct Written {
    pub chars: Vec<char>,
    /// The number in a closing remark such as `(4 moves)`, and the index at which that remark
    /// began.
    count: Option<(usize, usize)>,
}

impl Written {
    pub fn new(text: &str) -> Self {
        let mut chars = Vec::new();
        for line in lines_of(text) {
            let line = normalise(line);
            let label = line.find([':', '=']).map(|colon| &line[..=colon]);
            let label =
                label.filter(|label| is_label(&label.to_ascii_lowercase())).unwrap_or_default();
            chars.extend(label.chars().map(|_| ' ').chain(line[label.len()..].chars()));
            chars.push('\n');
        }
        let count = stated_count(&chars);
        chars.truncate(count.map_or(chars.len(), |(_, at)| at));
        Self { chars, count }
    }

    pub fn place(&self, at: usize) -> Place {
        let lines = self.chars[..at].split(|&c| c == '\n');
        let column = lines.clone().next_back().unwrap_or_default().len() + 1;
        Place { line: lines.count() as u32, column: column as u32 }
    }

    /// Refuses an answer whose stated count differs from the moves `found`. The count may then be a
    /// repeat: `left (2 steps)` could mean two moves to the left.
    pub fn check_count(&self, found: usize) -> Result<(), Error> {
        match self.count {
            Some((stated, at)) if stated != found => {
                Err(Problem::MoveCount { stated, found }.at(self.place(at)))
            }
            _ => Ok(()),
        }
    }

    /// `→` is a move among other arrows, but in `L→D→R` it only separates the moves.
    fn remove_separating_arrows(&mut self) -> Result<(), Error> {
        let Some(first) = self.chars.iter().position(|&c| c == '→') else { return Ok(()) };
        let has_name = |chars: &[char]| chars.iter().any(|&c| c.is_alphabetic() && !is_filler(c));
        if !has_name(&self.chars) || self.chars.iter().any(|&c| "←↑↓".contains(c)) {
            return Ok(());
        } else if !self.chars.split(|&c| c == '→').all(has_name) {
            return Err(Problem::AmbiguousArrow.at(self.place(first)));
        }
        self.chars.iter_mut().filter(|c| **c == '→').for_each(|c| *c = ' ');
        Ok(())
    }

    fn directions(&self) -> Result<Vec<Move>, Error> {
        let chars = &self.chars;
        let not_a_move = |at| Problem::BadMove { token: word_around(chars, at) }.at(self.place(at));
        let (mut moves, mut at, mut next_number, mut is_quoted) = (Vec::new(), 0, 1, false);
        while at < chars.len() {
            if let Some(length) = numbering(&chars[at..], next_number) {
                at += length;
                next_number += 1;
            } else if let Some((step, length)) = direction(&chars[at..]) {
                let rest = &chars[at + length..];
                // The 2 of `1.L2.D` numbers the next move, and does not repeat this one.
                let is_numbering = next_number > 1 && numbering(rest, next_number).is_some();
                let (count, digits) = number(rest).filter(|_| !is_numbering).unwrap_or((1, 0));
                if count == 0 {
                    return Err(not_a_move(at));
                } else if count > MAX_MOVES - moves.len() {
                    return Err(Problem::TooManyMoves.at(self.place(at)));
                }
                moves.resize(moves.len() + count, step);
                at += length + digits;
            } else {
                // In the notation of Rubik's cube, `R'` is the reverse of `R`. So an apostrophe
                // after a move is refused, unless it closes a quotation.
                let is_apostrophe = chars[at] == '\'';
                let is_prime = is_apostrophe && !is_quoted && at > 0 && !is_filler(chars[at - 1]);
                if is_prime || !is_filler(chars[at]) {
                    return Err(not_a_move(at));
                }
                is_quoted ^= is_apostrophe;
                at += 1;
            }
        }
        Ok(moves)
    }
}

/// Whether the text up to a colon is a label, such as `Path:`. One that holds moves, such as
/// `L D, 2 moves:`, is not.
fn is_label(text: &str) -> bool {
    let has_move = |word: &str| {
        let is_letters = word.chars().all(|c| direction(&[c]).is_some()) && !word.is_empty();
        is_letters || NAMES.iter().any(|&(name, _)| name == word)
    };
    LABELS.iter().any(|word| text.contains(word)) && !text.split(is_filler).any(has_move)
}

/// The number in a last remark such as `(4 moves)` or `共4步`, and where the remark begins.
fn stated_count(chars: &[char]) -> Option<(usize, usize)> {
    let at = chars.iter().rposition(|c| matches!(c, '(' | '[' | ',' | '共'))?;
    let remark = Vec::from_iter(chars[at + 1..].iter().copied().filter(|&c| !is_filler(c)));
    let (count, digits) = number(&remark)?;
    let unit = String::from_iter(&remark[digits..]).to_ascii_lowercase();
    ["move", "step", "步"].contains(&unit.trim_end_matches('s')).then_some((count, at))
}

/// The number that `chars` starts with, and its length.
fn number(chars: &[char]) -> Option<(usize, usize)> {
    let digits = chars.iter().take_while(|c| c.is_ascii_digit()).count();
    let number = || String::from_iter(&chars[..digits]).parse().unwrap_or(usize::MAX);
    (digits > 0).then(|| (number(), digits))
}

/// The length of the `2.`, `2)` or `2:` that `chars` starts with, if its number is the next.
fn numbering(chars: &[char], next: usize) -> Option<usize> {
    let (number, digits) = number(chars)?;
    (number == next && ".):,".contains(*chars.get(digits)?)).then_some(digits + 1)
}

/// The move that `chars` starts with, and its length.
fn direction(chars: &[char]) -> Option<(Move, usize)> {
    let is_here =
        |name: &str| chars.iter().take(name.len()).map(char::to_ascii_lowercase).eq(name.chars());
    if let Some(&(name, step)) = NAMES.iter().find(|(name, _)| is_here(name)) {
        return Some((step, name.len()));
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

/// Whether a character is skipped between moves: punctuation, or the Chinese words round a
/// direction, as in 向左移动 (move to the left).
pub(super) fn is_filler(c: char) -> bool {
    " \t\n,;|/.->[](){}\"'向往移动".contains(c)
}

/// The word round a bad character, such as `rihgt`. If that word is long, this is the character
/// alone.
fn word_around(chars: &[char], at: usize) -> String {
    let in_word = |c: &&char| c.is_ascii_alphanumeric();
    let start = at - chars[..at].iter().rev().take_while(in_word).count();
    let end = at + chars[at..].iter().take_while(in_word).count();
    let word = if end > at && end - start <= 12 { start..end } else { at..at + 1 };
    excerpt(&String::from_iter(&chars[word]))
}
