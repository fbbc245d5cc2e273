//! Bytes → lines of text, pulled from a stream one at a time.

use std::io::{self, BufRead, ErrorKind};
use std::mem;

use super::MAX_TEXT_BYTES;

const LF: u8 = 0x0a;
const CR: u8 = 0x0d;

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
    count: u32,
    after_cr: bool,
    /// How the stream ended, once it has.
    pub end: Option<io::Result<()>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, bytes: Vec::new(), taken: 0, count: 0, after_cr: false, end: None }
    }

    /// Whether the next line has begun to arrive, so that asking for it will not wait for a person.
    pub fn is_ready(&self) -> bool {
        let line_feed = usize::from(self.after_cr);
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

    fn next_byte(&mut self) -> Option<u8> {
        while self.bytes.len() < self.taken + 1 && self.receive() {}
        let value = *self.bytes.get(self.taken)?;
        self.taken += 1;
        Some(value)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let (mut line, limit) = (Vec::new(), MAX_TEXT_BYTES);
        loop {
            let value = self.next_byte();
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
        let text = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned();
        Some(Line { number: self.count, text: (line.len() <= limit).then_some(text) })
    }
}

/// The text with each look-alike character in its plain form. It is one for one, so columns hold.
pub(super) fn normalise(text: &str) -> String {
    let plain = |c| match c {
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
    };
    text.chars().map(plain).collect()
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
