//! What a run of characters can stand for.

use crate::error::Place;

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

/// A part of a line: a word, or one cell of a packed word.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub place: Place,
    pub width: usize,
    pub kind: Kind,
    /// Its first character, or a space.
    pub initial: char,
    /// Whether it could also be several cells, one a character: `13x`, `9a7b`.
    pub packable: bool,
    /// Whether it can be a part of a board, as more than its blank.
    pub has_tiles: bool,
}

const BLANK_NAMES: [&str; 9] =
    ["-1", "none", "null", "nil", "nan", "blank", "empty", "空格", "空白"];

impl Word {
    pub fn new(chars: &[char], place: Place) -> Self {
        let (width, initial) = (chars.len(), *chars.first().unwrap_or(&' '));
        let (mut digits, mut hex_digits, mut symbols, mut letters) = (0, 0, 0, 0);
        for &c in chars {
            digits += usize::from(c.is_ascii_digit());
            hex_digits += usize::from(c.is_ascii_hexdigit());
            symbols += usize::from(is_blank_symbol(c) && !c.is_ascii_hexdigit());
            letters += match c {
                '空' => 0,
                '\u{3040}'.. => 2,
                'a'..='z' | 'A'..='Z' | '\u{c0}'..'\u{2000}' => 1,
                _ => 0,
            };
        }
        let is_hex = matches!(width, 4 | 15..=17) && symbols <= 1 && hex_digits + symbols == width;
        let kind = if width == 0 {
            Kind::Empty
        } else if let Some(number) = whole_number(chars) {
            Kind::Tile(number)
        } else if is_blank_symbol(initial) && chars.iter().all(|&c| c == initial)
            || BLANK_NAMES.iter().any(|name| spelt(chars, name) == Some(width))
        {
            Kind::Tile(0)
        } else if !is_hex && letters >= 2 && letters * 2 > digits {
            Kind::Text
        } else {
            Kind::Stray
        };
        // `10.0` would have two blanks.
        let is_decimal = matches!(kind, Kind::Tile(_)) && digits < width && chars.contains(&'0');
        let packable =
            width > 1 && kind != Kind::Text && !is_decimal && (is_hex || digits * 2 >= width);
        let has_tiles = packable || kind != Kind::Text && digits > 0;
        Self { place, width, kind, initial, packable, has_tiles }
    }

    /// Its characters, out of those of its line.
    pub fn chars(self, line: &[char]) -> &[char] {
        let start = self.place.column as usize - 1;
        line.get(start..start + self.width).unwrap_or(&[])
    }

    /// Too long to be a tile's number.
    pub fn is_packed(self) -> bool {
        self.packable && self.width > 2 && self.kind != Kind::Tile(100)
    }

    pub fn is_empty(self) -> bool {
        self.kind == Kind::Empty
    }

    pub fn is_blank(self) -> bool {
        matches!(self.kind, Kind::Tile(0) | Kind::Empty)
    }

    /// Neither a number nor a blank.
    pub fn is_foreign(self) -> bool {
        matches!(self.kind, Kind::Stray | Kind::Text)
    }
}

pub(super) fn is_blank_symbol(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'b' | 'B' | '_' | '.' | '*' | '-' | '#' | '□' | '空')
}

/// `17`, and also `017`, `17.`, `17.0` and `1.70e+01`, as spreadsheets and NumPy write it.
pub(super) fn whole_number(chars: &[char]) -> Option<u32> {
    let (chars, mut exponent) = match chars {
        [mantissa @ .., 'e' | 'E', '+', '0', last @ ('0' | '1')] => {
            (mantissa, u32::from(*last == '1'))
        }
        _ => (chars, 0),
    };
    let (mut number, mut in_fraction) = (None, false);
    for (at, &c) in chars.iter().enumerate() {
        if c == '.' && matches!(at, 1 | 2) && !in_fraction {
            in_fraction = true;
        } else if !in_fraction || exponent > 0 {
            exponent -= u32::from(in_fraction);
            number = Some(number.unwrap_or(0u32).checked_mul(10)?.checked_add(c.to_digit(10)?)?);
        } else if c != '0' {
            return None;
        }
    }
    number?.checked_mul(1 + 9 * exponent)
}

/// The length of `name`, if `chars` starts with it in either case.
pub(super) fn spelt(chars: &[char], name: &str) -> Option<usize> {
    let mut length = 0;
    for letter in name.chars() {
        chars.get(length).filter(|c| c.to_ascii_lowercase() == letter)?;
        length += 1;
    }
    Some(length)
}

/// The first label in a text. A name such as `goalState` or `start_board` counts.
pub(super) fn role_in(chars: &[char]) -> Option<Role> {
    const LABELS: [(&str, Role); 9] = [
        ("start", Role::Start),
        ("init", Role::Start),
        ("初始", Role::Start),
        ("起始", Role::Start),
        ("goal", Role::Goal),
        ("target", Role::Goal),
        ("目标", Role::Goal),
        ("目標", Role::Goal),
        ("终止", Role::Goal),
    ];
    for at in 0..chars.len() {
        let inside_word =
            at > 0 && chars[at - 1].is_ascii_alphabetic() && chars[at].is_ascii_lowercase();
        for &(label, role) in &LABELS {
            if !inside_word && spelt(&chars[at..], label).is_some() {
                return Some(role);
            }
        }
    }
    None
}
