//! Bytes → lines of text, fed in pieces of any size.

use super::MAX_TEXT_BYTES;

/// One line, without its ending.
pub(super) struct Line {
    pub number: u32,
    /// Empty if the line is over the limit.
    pub chars: Vec<char>,
    pub is_overlong: bool,
}

impl Line {
    pub fn normalise(&mut self) {
        self.chars.iter_mut().for_each(|c| *c = normalise(*c));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8, or else a legacy code page, line by line.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

/// Holds no more than one unfinished line and the last piece fed.
#[derive(Default)]
pub(super) struct Lines {
    bytes: Vec<u8>,
    /// Where the next line starts in `bytes`, and how far it is known to run.
    start: usize,
    scanned: usize,
    encoding: Option<Encoding>,
    count: u32,
    after_cr: bool,
    overlong: bool,
    closed: bool,
}

impl Lines {
    pub fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.into(), closed: true, ..Self::default() }
    }

    /// Adds more input. An empty piece marks the end.
    pub fn feed(&mut self, piece: &[u8]) {
        self.bytes.drain(..self.start);
        (self.start, self.scanned) = (0, self.scanned - self.start);
        self.bytes.extend_from_slice(piece);
        self.closed = piece.is_empty();
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Whether the start of a line has been fed, so that the rest is on its way.
    pub fn is_mid_line(&self) -> bool {
        self.start < self.bytes.len()
    }

    /// The next line, if the whole of it has been fed.
    pub fn take(&mut self) -> Option<Line> {
        self.encoding = self.encoding.or_else(|| Encoding::detect(&self.bytes, self.closed));
        let encoding = self.encoding?;
        let step = if encoding == Encoding::Bytes { 1 } else { 2 };
        while let Some(bytes) = self.bytes.get(self.scanned..self.scanned + step) {
            let unit = encoding.unit(bytes);
            let after_cr = std::mem::replace(&mut self.after_cr, unit == 0x0d);
            self.scanned += step;
            match unit {
                0x0a if after_cr => self.start = self.scanned,
                0x0a | 0x0d => return Some(self.cut(self.scanned - step, encoding)),
                _ if self.scanned - self.start > MAX_TEXT_BYTES => {
                    (self.start, self.overlong) = (self.scanned, true);
                }
                _ => {}
            }
        }
        let unfinished = self.start < self.scanned || self.overlong;
        (self.closed && unfinished).then(|| self.cut(self.scanned, encoding))
    }

    fn cut(&mut self, end: usize, encoding: Encoding) -> Line {
        let bytes = &self.bytes[self.start..end];
        let is_overlong = std::mem::take(&mut self.overlong);
        let chars = encoding.decode(if is_overlong { &[] } else { bytes });
        self.start = self.scanned;
        self.count = self.count.saturating_add(1);
        Line { number: self.count, chars, is_overlong }
    }
}

impl Encoding {
    /// `None` until enough has arrived to tell.
    fn detect(bytes: &[u8], closed: bool) -> Option<Self> {
        let sample = &bytes[..bytes.len().min(4096)];
        let [little, big] = [Self::Utf16 { big_endian: false }, Self::Utf16 { big_endian: true }];
        // Counts the units that boards are made of. Each has a byte that other text does not.
        let evidence = |encoding: Self| {
            let is_typical = |unit: &&[u8]| matches!(encoding.unit(unit), 0x09..=0x7e | 0x2500 | 0x3000 | 0x3001 | 0xff01..=0xff5e);
            sample.chunks_exact(2).filter(is_typical).count()
        };
        let (for_little, for_big) = (evidence(little), evidence(big));
        let is_all = closed || sample.len() >= 256;
        let has_plain_line = sample.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
            && !sample.iter().any(|byte| matches!(byte, 0 | 0xff));
        match sample {
            [0xff, 0xfe, ..] => Some(little),
            [0xfe, 0xff, ..] => Some(big),
            _ if for_little.abs_diff(for_big) >= 4 || is_all && for_little.max(for_big) >= 4 => {
                Some(if for_little >= for_big { little } else { big })
            }
            _ => (is_all || has_plain_line).then_some(Self::Bytes),
        }
    }

    fn unit(self, bytes: &[u8]) -> u16 {
        match self {
            Self::Bytes => bytes[0].into(),
            Self::Utf16 { big_endian: true } => u16::from_be_bytes([bytes[0], bytes[1]]),
            Self::Utf16 { big_endian: false } => u16::from_le_bytes([bytes[0], bytes[1]]),
        }
    }

    fn decode(self, bytes: &[u8]) -> Vec<char> {
        let mut chars = Vec::with_capacity(bytes.len());
        if self != Self::Bytes {
            // No character that needs two units has a meaning here.
            for unit in bytes.chunks_exact(2) {
                chars.push(char::from_u32(self.unit(unit).into()).unwrap_or(UNKNOWN));
            }
        } else if let Ok(text) = str::from_utf8(bytes) {
            text.chars().for_each(|c| chars.push(c));
        } else {
            decode_gbk(bytes, &mut chars);
        }
        // On any line, because files get joined.
        if chars.first() == Some(&'\u{feff}') {
            chars.remove(0);
        }
        chars
    }
}

const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// Only the characters that bear on a board. To lose a label would swap the start and the goal.
fn decode_gbk(mut bytes: &[u8], chars: &mut Vec<char>) {
    while let [first, rest @ ..] = bytes {
        let (decoded, length) = match (*first, rest.first().copied().unwrap_or(0)) {
            (ascii @ ..0x80, _) => (ascii.into(), 1),
            (0xa0, ..0x80) => (' ', 1), // Latin-1's no-break space
            (_, ..0x40) => (UNKNOWN, 1),
            (0xa3, full_width @ 0xa1..=0xfe) => ((full_width - 0x80).into(), 2),
            (0xa1, 0xa1) => (' ', 2),
            (0xa1, 0xa2) => ('、', 2),
            (0xa1, 0xf5) => ('□', 2),
            (0xa1, 0xfa) => ('→', 2),
            (0xbf, 0xd5) => ('空', 2),
            (0xb3, 0xf5) => ('初', 2),
            (0xc6, 0xf0) => ('起', 2),
            (0xca, 0xbc) => ('始', 2),
            (0xc4, 0xbf) => ('目', 2),
            (0xb1, 0xea) => ('标', 2),
            _ => (UNKNOWN, 2),
        };
        chars.push(decoded);
        bytes = &bytes[length..];
    }
}

/// The plain form of a character that has look-alikes. It is one for one, so columns hold.
fn normalise(c: char) -> char {
    match c {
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
    }
}

/// The whole text, with a line feed after each line.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (mut lines, mut text) = (Lines::of(bytes), String::new());
    while let Some(line) = lines.take() {
        text.extend(&line.chars);
        text.push('\n');
    }
    text
}
