//! Turns the bytes of a file or a pipe into text.
//!
//! chardetng chooses the encoding, once for the whole input, and encoding_rs decodes it. Their
//! tables weigh 165 kB gzip, so the bindings for JavaScript call only [`utf8`], which leaves the
//! tables out of their wasm. The one exception is `wasm/decode.rs`.

use std::io::{self, BufRead, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

use crate::{Error, error::Problem};

/// The most bytes that are read at once, and about the most from which the encoding is chosen.
const PIECE_BYTES: usize = 256 << 10;

/// Pictures, workbooks and archives all have a NUL byte this near their start, and text has none.
const BINARY_TEST_BYTES: usize = 8000;

/// What the bytes are expected to hold, which decides how their encoding is chosen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    /// Boards. Their text may have only one Chinese character, which chardetng recognises only with
    /// the hint `cn`. The writer of a pipe may be waiting for an answer, so the encoding is chosen
    /// as soon as a line is complete.
    Boards,
    /// A sheet of answers. The hint would garble a short list of Western names, so there is none,
    /// and the encoding is chosen from a whole piece of the input.
    #[cfg_attr(not(any(feature = "cli", feature = "js-decode")), allow(dead_code))]
    Sheet,
}

/// The whole text of a file in any encoding, without its BOM.
pub(crate) fn decode(bytes: &[u8], content: Content) -> Result<String, Error> {
    io::read_to_string(Decoded::new(bytes, content)).map_err(Error::from_io)
}

/// The whole text of a file that must be in UTF-8, without its BOM.
pub(crate) fn utf8(bytes: &[u8]) -> Result<&str, Error> {
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if !is_utf16 && is_binary(bytes, 0) {
        return Err(Problem::NotText.into());
    }
    let text = str::from_utf8(bytes).map_err(|_| Problem::NotUtf8)?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Whether these bytes, which begin `offset` bytes into the input, show that it is not text.
fn is_binary(bytes: &[u8], offset: usize) -> bool {
    bytes.iter().take(BINARY_TEST_BYTES.saturating_sub(offset)).any(|&byte| byte == 0)
}

/// A stream in any encoding, which reads as UTF-8 without a BOM.
///
/// A read fails if the input is not text. [`Error::from_io`] recovers that cause.
pub(crate) struct Decoded<R> {
    input: R,
    content: Content,
    /// This points to [`Self::decode_piece`]. Calling it through a pointer lets the linker drop the
    /// tables of encodings from a program that uses only [`Self::of_text`].
    next_piece: fn(&mut Self) -> io::Result<()>,
    /// ASCII is the same in every encoding, so none is chosen until another byte comes.
    decoder: Option<Decoder>,
    buffer: Vec<u8>,
    /// The text of the last piece, of which the first `taken` bytes have been read.
    text: String,
    taken: usize,
    /// How many bytes of text came before that piece.
    offset: usize,
    /// Whether the last read filled the buffer, which suggests that more is ready.
    was_full: bool,
    has_ended: bool,
}

impl<R: Read> Decoded<R> {
    pub fn new(input: R, content: Content) -> Self {
        let (buffer, next_piece) = (vec![0; PIECE_BYTES], Self::decode_piece);
        let empty = Self::of_text(input, "");
        Self { content, next_piece, buffer, was_full: false, has_ended: false, ..empty }
    }

    /// Text that is already decoded. The `input` is never read.
    pub fn of_text(input: R, text: &str) -> Self {
        Self {
            input,
            content: Content::Boards,
            next_piece: |_| Ok(()),
            decoder: None,
            buffer: Vec::new(),
            text: text.into(),
            taken: 0,
            offset: 0,
            was_full: true,
            has_ended: true,
        }
    }

    /// Whether more than this many bytes of text can be read without waiting. A file's pieces fill
    /// the buffer, and a pipe's do not.
    pub fn has_more_than(&self, length: usize) -> bool {
        self.text.len() > self.taken + length || self.was_full
    }

    /// Replaces `text` with the next piece of the input.
    fn decode_piece(&mut self) -> io::Result<()> {
        self.offset = self.offset.saturating_add(self.text.len());
        self.text.clear();
        self.taken = 0;
        let mut bytes = Vec::new();
        self.receive(&mut bytes)?;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.complete_sample(&mut bytes)?;
            self.decoder = Some(self.choose_decoder(&bytes));
        }
        if let Some(decoder) = &mut self.decoder {
            self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            // Only a lack of room could stop the decoder early.
            let _ = decoder.decode_to_string(&bytes, &mut self.text, self.has_ended);
        } else {
            self.text.push_str(&String::from_utf8_lossy(&bytes));
        }
        if is_binary(self.text.as_bytes(), self.offset) {
            self.text.clear();
            self.has_ended = true;
            return Err(io::Error::new(ErrorKind::InvalidData, Error::from(Problem::NotText)));
        }
        Ok(())
    }

    /// Waits for some bytes of the input, and adds them to `bytes`.
    fn receive(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let length = loop {
            match self.input.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        bytes.extend_from_slice(&self.buffer[..length]);
        (self.was_full, self.has_ended) = (length == self.buffer.len(), length == 0);
        Ok(())
    }

    /// Reads more bytes from which to choose the encoding. After the first byte that is not ASCII,
    /// boards need the rest of its line, and a sheet needs a whole piece.
    fn complete_sample(&mut self, sample: &mut Vec<u8>) -> io::Result<()> {
        let first = sample.iter().take_while(|byte| byte.is_ascii()).count();
        let mut searched = first;
        while !self.has_ended && sample.len() < first + PIECE_BYTES {
            let has_line = sample[searched..].iter().any(|byte| b"\r\n".contains(byte));
            if has_line && self.content == Content::Boards {
                break;
            }
            searched = sample.len();
            self.receive(sample)?;
        }
        Ok(())
    }

    fn choose_decoder(&self, sample: &[u8]) -> Decoder {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, self.has_ended);
        let country = (self.content == Content::Boards).then_some(&b"cn"[..]);
        // This decoder follows a BOM if it finds one, and so also reads UTF-16.
        detector.guess(country, Utf8Detection::Allow).new_decoder()
    }
}

impl<R: Read> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.taken == self.text.len() && !self.has_ended {
            (self.next_piece)(self)?;
        }
        Ok(&self.text.as_bytes()[self.taken..])
    }

    fn consume(&mut self, length: usize) {
        self.taken += length;
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(output)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_class_list_keeps_its_names_in_any_encoding() {
        // In GBK, the first name alone is also valid UTF-8.
        let chinese = "谢强,LDRD\n王芳,LDRD\n李娜,LDR\n张伟,LD\n刘洋,L\n";
        let western = "Müller,LDRD\nZoë,LD\n";
        for (text, encoding) in [(chinese, GBK), (western, WINDOWS_1252)] {
            let utf16 = format!("\u{feff}{text}");
            let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
            let with_bom = format!("\u{feff}{text}").into_bytes();
            for bytes in [encoding.encode(text).0.to_vec(), utf16, with_bom] {
                assert_eq!(decode(&bytes, Content::Sheet).as_deref(), Ok(text));
            }
        }
    }

    #[test]
    fn the_encoding_is_chosen_where_the_ascii_ends() {
        let text = "Ada,LDRD\n".repeat(100_000) + "Müller,LDRD\n";
        assert_eq!(decode(&WINDOWS_1252.encode(&text).0, Content::Sheet), Ok(text));
    }

    #[test]
    fn a_picture_is_not_text_and_neither_is_utf16_without_a_bom() {
        for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"1\x002\x003\x000\0"] {
            assert_eq!(decode(bytes, Content::Boards), Err(Problem::NotText.into()));
            assert_eq!(utf8(bytes), Err(Problem::NotText.into()));
        }
        assert_eq!(utf8(b"\xff\xfe1\0"), Err(Problem::NotUtf8.into()));
    }
}
