//! Writes a board in a random combination of the accepted forms.

use proptest::{prelude::*, sample::select};
use tilepath::Board;

/// The opening, the separator between rows, and the closing.
type Frame = (&'static str, &'static str, &'static str);

const LINES: Frame = ("", "\n", "");
const TABLE: Frame = ("| ", " |\n| ", " |");
const BOX: Frame = ("┌───┬───┐\n│ ", " │\n├───┼───┤\n│ ", " │\n└───┴───┘");
const LATEX: Frame = ("\\begin{pmatrix} ", " \\\\ ", " \\end{pmatrix}");
const JSON: Frame = ("[\n [\n  ", "\n ],\n [\n  ", "\n ]\n]");
const FRAMES: &[Frame] = &[
    LINES,
    LINES,
    LINES,
    ("", "\n\n", ""),
    ("  ", "\n  ", ""),
    ("", " // row\n", " // row"),
    ("", "/", ""),
    ("[", "; ", "]"),
    ("[[", "], [", "]]"),
    ("[", "]\n[", "]"),
    ("{\n  {", "},\n  {", "},\n};"),
    ("np.array([(", "),\n          (", ")])"),
    ("[\"", "\", \"", "\"]"),
];
const FLAT_FRAMES: &[Frame] = &[("", "", ""), ("", "", ""), ("(", "", ")"), ("board = [", "", "]")];
const SEPARATORS: &[&str] = &[" ", " ", "  ", "\t", ",", ", ", ";", "、", " | ", " & ", "\u{a0}"];
const SYMBOLS: &[&str] = &["0", "x", "X", "_", ".", "*", "-", "#", "b", "B", "□", "空"];
const BLANK_WORDS: &[&str] = &["-1", "None", "null", "NULL", "__"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Blank {
    Written(&'static str),
    /// An empty cell, or a gap where only spaces part the cells.
    Nothing,
    CellCount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Digits {
    Plain,
    RightAligned,
    LeftAligned,
    ZeroPadded,
    Packed,
}

#[derive(Clone, Debug)]
pub struct Form {
    frame: Frame,
    separator: &'static str,
    blank: Blank,
    digits: Digits,
}

pub fn any_form() -> impl Strategy<Value = Form> {
    let layout = prop_oneof![
        6 => (select(FRAMES), select(SEPARATORS)),
        3 => (select(FLAT_FRAMES), select(SEPARATORS)),
        1 => select(&[(TABLE, " | "), (BOX, " │ "), (JSON, ",\n  "), (LATEX, " & ")]),
    ];
    let blank = prop_oneof![
        3 => select(SYMBOLS).prop_map(Blank::Written),
        1 => select(BLANK_WORDS).prop_map(Blank::Written),
        2 => Just(Blank::Nothing),
        1 => Just(Blank::CellCount),
    ];
    use Digits::*;
    let digits = select(&[Plain, Plain, RightAligned, LeftAligned, ZeroPadded, Packed, Packed]);
    (layout, blank, digits).prop_map(|((frame, separator), blank, digits)| Form {
        frame,
        separator,
        blank,
        digits,
    })
}

impl Form {
    /// Whether the board is one list, whose shape the text does not show.
    pub fn is_flat(&self) -> bool {
        self.frame.1.is_empty()
    }

    pub fn is_one_line(&self) -> bool {
        !self.frame.1.contains('\n')
    }

    pub fn write(&self, board: &Board) -> String {
        let (open, between, close) = self.frame;
        let cells = board.size().cells();
        let in_lines = self.frame == LINES;
        let is_hex =
            board.size().to_string() == "4x4" && !matches!(self.blank, Blank::Written("b" | "B"));
        let packed = self.digits == Digits::Packed
            && (cells <= 10 || is_hex)
            && ![TABLE, BOX, LATEX, JSON].contains(&self.frame);
        let separator = match self.separator {
            _ if packed => "",
            ";" if between.contains(';') => ",",
            separator => separator,
        };
        let is_spaced = separator.chars().all(|c| c == ' ' || c == '\u{a0}');
        let blank = match self.blank {
            Blank::Written(word) if !packed || SYMBOLS.contains(&word) => word.into(),
            Blank::CellCount if !packed || cells < 10 => cells.to_string(),
            Blank::Nothing if self.frame == JSON => "null".into(),
            Blank::Nothing if !is_spaced => String::new(),
            Blank::Nothing if in_lines && !(packed && is_hex) => " ".into(),
            _ => "0".into(),
        };
        let cell = |&tile: &u8| {
            let text = if tile == 0 { blank.clone() } else { tile.to_string() };
            match self.digits {
                _ if packed && tile > 9 => format!("{tile:x}"),
                Digits::RightAligned => format!("{text:>2}"),
                Digits::LeftAligned => format!("{text:<2}"),
                Digits::ZeroPadded if text.parse::<u8>().is_ok() => format!("{text:0>2}"),
                Digits::ZeroPadded => format!("{text:>2}"),
                _ => text,
            }
        };
        let row = |tiles: &[u8]| tiles.iter().map(cell).collect::<Vec<_>>().join(separator);
        let rows: Vec<String> = board.tiles().chunks(board.size().cols()).map(row).collect();
        format!("{open}{}{close}", rows.join(if self.is_flat() { separator } else { between }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    None,
    Text(&'static str),
    Size,
    Side,
    Number(u8),
}

pub fn any_header() -> impl Strategy<Value = Header> {
    const TITLES: &[&str] = &[
        "Homework 2, puzzle 1\n",
        "# best: 12\n",
        "% 15 puzzle\n",
        "八数码问题\n",
        "Start:\n",
        "\n\n",
    ];
    prop_oneof![
        3 => Just(Header::None),
        2 => select(TITLES).prop_map(Header::Text),
        1 => Just(Header::Size),
        1 => Just(Header::Side),
        1 => select(&[1, 11, 44, 100]).prop_map(Header::Number),
    ]
}

impl Header {
    pub fn write(self, board: &Board) -> String {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        match self {
            Self::None => String::new(),
            Self::Text(text) => text.into(),
            Self::Side if rows == cols => format!("{rows}\n"),
            Self::Size | Self::Side => format!("{rows} {cols}\n"),
            Self::Number(number) => format!("{number}\n"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Encoding {
    newline: &'static str,
    full_width: bool,
    bom: bool,
    /// For UTF-16, whether it is big-endian.
    utf16: Option<bool>,
}

pub fn any_encoding() -> impl Strategy<Value = Encoding> {
    let utf16 = select(&[None, None, Some(false), Some(true)]);
    (select(&["\n", "\r\n", "\r"]), prop::bool::weighted(0.2), any::<bool>(), utf16)
        .prop_map(|(newline, full_width, bom, utf16)| Encoding { newline, full_width, bom, utf16 })
}

impl Encoding {
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let widen = |c: char| match c {
            ' ' if self.full_width => '\u{3000}',
            '!'..='~' if self.full_width => char::from_u32(c as u32 + 0xfee0).unwrap(),
            _ => c,
        };
        let bom = (self.bom || self.utf16.is_some()).then_some('\u{feff}');
        let text: String =
            bom.into_iter().chain(text.replace('\n', self.newline).chars().map(widen)).collect();
        match self.utf16 {
            None => text.into_bytes(),
            Some(true) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Some(false) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}
