//! What a run of characters can stand for.

use crate::Error;
use crate::error::{Place, Problem, excerpt};

/// What a word is when it stands for one cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A number. Each way to write the blank is 0.
    Tile(u32),
    /// Nothing between two separators: the blank, or padding.
    Empty,
    /// Too short or too numeric to be prose, so probably a slip: `q`, `5.5`.
    Stray,
    /// Prose, or a name.
    Text,
}

/// Which of two boards a label introduces.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Goal,
}

#[derive(Clone)]
pub(super) struct Word {
    pub text: String,
    pub place: Place,
    /// In characters.
    pub width: usize,
    pub kind: Kind,
    /// Whether it could also be several cells, one a character: `13x`, `9a7b`.
    pub packable: bool,
}

const BLANK_NAMES: [&str; 9] =
    ["-1", "none", "null", "nil", "nan", "blank", "empty", "空格", "空白"];

impl Word {
    pub fn new(chars: &[char], place: Place) -> Self {
        let text: String = chars.iter().collect();
        let count = |test: fn(&char) -> bool| chars.iter().filter(|c| test(c)).count();
        let (width, digits) = (chars.len(), count(char::is_ascii_digit));
        let hex = matches!(width, 4 | 15..=17)
            && count(|&c| c.is_ascii_hexdigit() || is_blank_symbol(c)) == width
            && count(char::is_ascii_hexdigit) + 1 >= width;
        let kind = if width == 0 {
            Kind::Empty
        } else if let Some(number) = whole_number(&text) {
            Kind::Tile(number)
        } else if chars.iter().all(|&c| is_blank_symbol(c) && c == chars[0])
            || BLANK_NAMES.iter().any(|name| name.eq_ignore_ascii_case(&text))
        {
            Kind::Tile(0)
        } else if !hex && is_prose(chars, digits) {
            Kind::Text
        } else {
            Kind::Stray
        };
        let packable = width > 1 && kind != Kind::Text && (hex || digits * 2 >= width);
        Self { text, place, width, kind, packable }
    }

    /// A whole line that has no cells.
    pub fn title(line: &[char], place: Place) -> Self {
        let text = line.iter().collect::<String>().trim_ascii().into();
        Self { text, place, width: 0, kind: Kind::Text, packable: false }
    }

    /// Whether it can be a part of a board, as more than its blank.
    pub fn has_tiles(&self) -> bool {
        self.packable || self.kind != Kind::Text && self.text.bytes().any(|c| c.is_ascii_digit())
    }

    /// Too long to be a tile's number.
    pub fn is_packed(&self) -> bool {
        self.packable && self.width > 2
    }

    pub fn role(&self) -> Option<Role> {
        role_in(&self.text)
    }

    pub fn not_a_tile(&self) -> Error {
        Problem::BadToken { token: excerpt(&self.text) }.at(self.place)
    }
}

pub(super) fn is_blank_symbol(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'b' | 'B' | '_' | '.' | '*' | '-' | '#' | '□' | '空')
}

/// `7`, and also `07`, `7.` and `7.0`, as spreadsheets and NumPy write it.
fn whole_number(text: &str) -> Option<u32> {
    let bytes = text.as_bytes();
    let (digits, rest) = bytes.split_at(bytes.iter().take_while(|c| c.is_ascii_digit()).count());
    let whole = match rest {
        [] => true,
        [b'.', fraction @ ..] => digits.len() <= 2 && fraction.iter().all(|&c| c == b'0'),
        _ => false,
    };
    let append =
        |number: u32, digit: &u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    (whole && !digits.is_empty()).then(|| digits.iter().try_fold(0, append))?
}

/// Two letters or an ideograph, unless they are lost among digits.
fn is_prose(chars: &[char], digits: usize) -> bool {
    let weight = |&c: &char| match c {
        '空' => 0,
        '\u{3040}'.. => 2,
        'a'..='z' | 'A'..='Z' | '\u{c0}'..'\u{2000}' => 1,
        _ => 0,
    };
    let letters: usize = chars.iter().map(weight).sum();
    letters >= 2 && letters * 2 > digits
}

/// The first label in a text. A name such as `goalState` or `start_board` counts.
pub(super) fn role_in(text: &str) -> Option<Role> {
    const LABELS: [(&str, Role); 10] = [
        ("start", Role::Start),
        ("init", Role::Start),
        ("初始", Role::Start),
        ("起始", Role::Start),
        ("goal", Role::Goal),
        ("target", Role::Goal),
        ("final", Role::Goal),
        ("目标", Role::Goal),
        ("目標", Role::Goal),
        ("终止", Role::Goal),
    ];
    let bytes = text.as_bytes();
    (0..bytes.len()).find_map(|at| {
        let inside_word =
            at > 0 && bytes[at - 1].is_ascii_alphabetic() && bytes[at].is_ascii_lowercase();
        let is_here = |label: &str| {
            bytes
                .get(at..at + label.len())
                .is_some_and(|part| part.eq_ignore_ascii_case(label.as_bytes()))
        };
        LABELS.iter().find(|(label, _)| !inside_word && is_here(label)).map(|&(_, role)| role)
    })
}
