//! Bytes → lines of text, pulled from a stream one at a time.

use std::io::{self, BufRead, ErrorKind};
use std::mem;

use super::MAX_TEXT_BYTES;

const LF: u16 = 0x0a;
const CR: u16 = 0x0d;

/// One line, without its ending.
pub(super) struct Line {
    pub number: u32,
    /// `None` if the line is over the limit.
    pub text: Option<String>,
}

/// The lines of a stream, whether they end in LF, CRLF or CR.
pub(super) struct Lines<R> {
    input: R,
    /// The bytes that have arrived, of which the first `taken` are used up.
    bytes: Vec<u8>,
    taken: usize,
    unit: Option<Unit>,
    count: u32,
    after_cr: bool,
    /// How the stream ended, once it has.
    pub end: Option<io::Result<()>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            bytes: Vec::new(),
            taken: 0,
            unit: None,
            count: 0,
            after_cr: false,
            end: None,
        }
    }

    /// Whether the next line has begun to arrive, so that asking for it will not wait for a person.
    pub fn is_ready(&self) -> bool {
        let line_feed = self.unit.filter(|_| self.after_cr).map_or(0, Unit::width);
        self.bytes.len() > self.taken + line_feed
    }

    /// Waits for more bytes, and says whether any can still come.
    fn receive(&mut self) -> bool {
        self.bytes.drain(..mem::take(&mut self.taken));
        if self.end.is_none() {
            match self.input.fill_buf() {
                Ok([]) => self.end = Some(Ok(())),
                Ok(piece) => {
                    let length = piece.len().min(MAX_TEXT_BYTES);
                    self.bytes.extend_from_slice(&piece[..length]);
                    self.input.consume(length);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.end = Some(Err(error)),
            }
        }
        self.end.is_none()
    }

    fn next_unit(&mut self, unit: Unit) -> Option<u16> {
        while self.bytes.len() < self.taken + unit.width() && self.receive() {}
        let value = unit.value(self.bytes.get(self.taken..self.taken + unit.width())?);
        self.taken += unit.width();
        Some(value)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        while self.unit.is_none() && !shows_unit(&self.bytes) && self.receive() {}
        let unit = *self.unit.get_or_insert_with(|| Unit::of(&self.bytes));
        let (mut line, limit) = (Vec::new(), MAX_TEXT_BYTES / unit.width());
        loop {
            let value = self.next_unit(unit);
            let after_cr = mem::replace(&mut self.after_cr, value == Some(CR));
            match value {
                None if line.is_empty() => return None,
                Some(LF) if after_cr => {}
                None | Some(LF | CR) => break,
                Some(value) if line.len() <= limit => line.push(value),
                Some(_) => {}
            }
        }
        self.count = self.count.saturating_add(1);
        // A BOM may open any line, because files get joined.
        let text = unit.decode(&line).trim_start_matches('\u{feff}').to_owned();
        Some(Line { number: self.count, text: (line.len() <= limit).then_some(text) })
    }
}

/// Whether a stream's first bytes are enough for [`Unit::of`]. Only UTF-16 has 00 or FF.
fn shows_unit(bytes: &[u8]) -> bool {
    let has_any = |wanted: [u8; 2]| bytes.iter().any(|byte| wanted.contains(byte));
    bytes.len() >= 256 || has_any(*b"\n\r") && !has_any([0, 0xff])
}

/// The code unit of a text: a byte, or the two bytes of UTF-16 in either order.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Byte,
    LittleEndian,
    BigEndian,
}

impl Unit {
    /// With no BOM, a text is UTF-16 if it then has the characters that boards are written in.
    fn of(bytes: &[u8]) -> Self {
        let [little, big] = [Self::LittleEndian, Self::BigEndian].map(|unit| {
            let values = bytes.chunks_exact(2).take(2048).map(|pair| unit.value(pair));
            values.filter(|c| matches!(c, 9..=0x7e | 0x2500 | 0x3000 | 0xff01..=0xff5e)).count()
        });
        match bytes {
            [0xff, 0xfe, ..] => Self::LittleEndian,
            [0xfe, 0xff, ..] => Self::BigEndian,
            _ if little.max(big) < 4 => Self::Byte,
            _ if little >= big => Self::LittleEndian,
            _ => Self::BigEndian,
        }
    }

    fn width(self) -> usize {
        if self == Self::Byte { 1 } else { 2 }
    }

    fn value(self, bytes: &[u8]) -> u16 {
        match self {
            Self::Byte => bytes[0].into(),
            Self::LittleEndian => u16::from_le_bytes([bytes[0], bytes[1]]),
            Self::BigEndian => u16::from_be_bytes([bytes[0], bytes[1]]),
        }
    }

    /// Bytes that are not UTF-8 are GBK, unless A0 stands alone as Latin-1's no-break space.
    fn decode(self, line: &[u16]) -> String {
        let bytes = Vec::from_iter(line.iter().map(|&value| value as u8));
        let is_space = |run: &[u8]| !run.is_empty() && run.iter().all(|&byte| byte == 0xa0);
        match str::from_utf8(&bytes) {
            Ok(text) if self == Self::Byte => text.into(),
            _ if self == Self::Byte && !bytes.split(u8::is_ascii).any(is_space) => {
                decode_gbk(&bytes)
            }
            // Each byte of Latin-1 has the same value in UTF-16.
            _ => String::from_utf16_lossy(line),
        }
    }
}

// GBK's table would be a large part of the download, and JavaScript has one already.
#[cfg(target_arch = "wasm32")]
use crate::wasm::decode_gbk;

#[cfg(not(target_arch = "wasm32"))]
fn decode_gbk(bytes: &[u8]) -> String {
    encoding_rs::GBK.decode_without_bom_handling(bytes).0.into()
}

/// The whole text of a file, with a line feed after each line.
pub(crate) fn decode(bytes: &[u8]) -> String {
    Lines::new(bytes).map(|line| line.text.unwrap_or_default() + "\n").collect()
}

/// The text with each look-alike character in its plain form. It is one for one, so columns hold.
pub(super) fn normalise(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| match c {
        '\t' | ' '..='~' => c,
        '\0'..' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2060}' => ' ',
        '\u{3000}' | '\u{feff}' | '\u{fe0f}' | '。' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '/',
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '、' | '､' => ',',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '「' | '」' => '"',
        '【' | '〔' | '⟨' => '[',
        '】' | '〕' | '⟩' => ']',
        '×' => 'x',
        '·' | '•' => '.',
        '■' | '▢' | '◻' | '☐' | '⬜' => '□',
        _ => c,
    })
}
