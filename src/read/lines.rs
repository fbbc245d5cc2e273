//! Cuts text into lines, and gives each look-alike character its plain form.

use std::io::{self, BufRead, Read};

use super::{MAX_TEXT_BYTES, decode::Decoded};

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(crate) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The lines of a stream in any encoding, with the same endings as [`lines_of`].
pub(super) struct Lines<R> {
    input: Decoded<R>,
    /// Whether the last line ended in CR, so that an LF may follow as part of that ending.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: Decoded<R>) -> Self {
        Self { input, after_cr: false }
    }

    /// Whether the next line has begun to arrive, so that asking for it will not wait for a person.
    pub fn is_ready(&self) -> bool {
        self.input.has_more_than(self.after_cr.into())
    }

    /// The next line without its ending. A line that is over the limit is cut just past the limit,
    /// which shows the caller that it was too long.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        if self.after_cr && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let piece = self.input.fill_buf()?;
            let end = piece.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(piece.len());
            line.extend(piece[..length].iter().take(MAX_TEXT_BYTES + 1 - line.len()));
            self.after_cr = piece.get(length) == Some(&b'\r');
            if piece.is_empty() && line.is_empty() {
                return Ok(None);
            }
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                return Ok(Some(String::from_utf8_lossy(&line).into()));
            }
        }
    }
}

/// The text with each look-alike character in its plain form, such as `,` for `，`. Each character
/// becomes exactly one, so an error's column still fits the original.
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
