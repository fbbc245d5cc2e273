//! What a word's own characters say of it: that it is a tile, a size, several cells, or prose.

use crate::Size;

/// The size in `3 4`, `3, 4`, `3x4` or `3 x 4`.
pub(super) fn size_in(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '*', ',']).or(text.split_once(' '))?;
    Size::new(rows.trim_ascii().parse().ok()?, cols.trim_ascii().parse().ok()?).ok()
}

/// The tile that a word is when it is read as one cell. Every way to write the blank gives 0.
pub(super) fn tile_of(word: &str) -> Option<u32> {
    const NAMES: [&str; 9] = ["-1", "none", "null", "nil", "nan", "blank", "empty", "空格", "空白"];
    whole_number(word).or_else(|| {
        let is_symbol = word.chars().all(|c| is_blank_symbol(c) && word.starts_with(c));
        let is_name = NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
        // A cell that begins with a quote is a pair of empty quotes, and one that begins with a
        // backslash is a symbol of LaTeX such as `\square`. Both are blanks.
        (is_symbol || is_name || word.starts_with(['"', '\'', '\\'])).then_some(0)
    })
}

pub(super) fn is_blank_symbol(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'b' | 'B' | '_' | '.' | '*' | '-' | '#' | '□' | '空')
}

/// Reads `17`, and also `017`, `17.`, `17.0` and `1.70e+01`, as spreadsheets and NumPy write it.
fn whole_number(word: &str) -> Option<u32> {
    if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // A decimal point comes within three characters. A later one is the blank of a packed board, as
    // in `12345678.`.
    let is_decimal = || word.bytes().take(3).any(|c| c == b'.') || word.contains("+0");
    let decimal = || word.parse().ok().filter(|&it: &f64| it.fract() == 0.0 && it < 1000.0);
    word.parse().ok().or_else(|| is_decimal().then(decimal)?.map(|number| number as u32))
}

fn count(word: &str, test: fn(&char) -> bool) -> usize {
    word.chars().filter(test).count()
}

/// As `str::starts_with`, but in either case.
pub(super) fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

pub(super) fn has_digit(word: &str) -> bool {
    word.bytes().any(|c| c.is_ascii_digit())
}

/// Whether a word could be a row or the whole of a 15-puzzle in hexadecimal, such as `9a7b`.
pub(super) fn is_hex(word: &str) -> bool {
    let (width, digits) = (word.chars().count(), count(word, char::is_ascii_hexdigit));
    // The word may have two characters that are no hexadecimal digits: a symbol for the blank, and
    // one slip if it has a decimal digit or is as long as a whole board.
    let others = usize::from(word.contains(|c: char| is_blank_symbol(c) && !c.is_ascii_hexdigit()))
        + usize::from(width > 14 || has_digit(word));
    // Longer words of English, such as `added` and `decade`, mostly repeat a letter.
    let is_varied = || word.char_indices().all(|(at, c)| !word[..at].contains(c));
    width > 2 && digits + others >= width && (width < 5 || has_digit(word) || is_varied())
}

/// Whether a word could be several cells, one a character, such as `13x`. `10.0` is a number.
pub(super) fn is_packable(word: &str) -> bool {
    let (width, digits) = (word.chars().count(), count(word, char::is_ascii_digit));
    let is_whole = || word.contains('0') && whole_number(word).is_some();
    let is_decimal = digits < width && (word.starts_with("0.") || word.contains('+') || is_whole());
    let is_dense = digits * 2 >= width && count(word, |&c| c == '-') < 2;
    width > 1 && !is_decimal && (is_dense || is_hex(word))
}

/// Whether a word is packable and too long to be a tile's number.
pub(super) fn is_packed(word: &str) -> bool {
    word.chars().count() > 2 && word != "100" && is_packable(word)
}

/// Whether a word is language or a date, and not a mistyped tile. That takes two letters, and a
/// Chinese character counts as two. A blank that has run into a tile, as in `11None`, is no prose.
pub(super) fn is_prose(word: &str) -> bool {
    let has_digits = has_digit(word);
    let weight = |c| match c {
        '空' => 0,
        'x' | 'X' | 'b' | 'B' if has_digits => 0,
        '\u{3040}'.. => 2,
        'a'..='z' | 'A'..='Z' | '\u{c0}'..'\u{2000}' => 1,
        _ => 0,
    };
    let letters: usize = word.chars().map(weight).sum();
    let is_date = matches!(word.as_bytes(), [b'2', b'0', b'0'..=b'9', _, b'-', _, _, b'-', _, _]);
    is_date
        || letters >= 2
            && letters * 2 > count(word, char::is_ascii_digit)
            && tile_of(word).is_none()
            && !(has_digits && ["None", "null", "NULL"].iter().any(|blank| word.contains(blank)))
            && !is_hex(word)
}
