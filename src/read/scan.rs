//! Cuts a line into words and punctuation, each judged by its own characters.

use super::lexeme::{is_hex, is_prose, starts_with};
use super::token::{Mark, Token};

pub(super) fn scan(text: &str) -> Vec<Token> {
    let (mut tokens, mut at, mut column) = (Vec::new(), 0, 1);
    while at < text.len() {
        let rest = &text[at..];
        let (length, mark) = punctuation(rest).unwrap_or_else(|| word_at(rest));
        if mark != Mark::Space {
            // A table's program may have taken a packed board for a decimal: `283164705.0`.
            let digits = rest[..length].strip_suffix(".0").filter(|it| it.len() > 7);
            let end = at
                + digits
                    .filter(|it| it.bytes().all(|c| c.is_ascii_digit()))
                    .map_or(length, str::len);
            tokens.push(Token { mark, start: at as u32, end: end as u32, column });
        }
        at += length;
        column += rest[..length].chars().count() as u32;
    }
    tokens
}

/// The length and meaning of the word that `text` starts with.
fn word_at(text: &str) -> (usize, Mark) {
    // Most words are plain numbers, which need none of the tests below.
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if let Some(length) = number_in_prose(text, digits) {
        return (length, Mark::Prose);
    } else if digits > 0 && matches!(text.as_bytes().get(digits), None | Some(b' ' | b',')) {
        return (digits, Mark::Cell);
    }
    // A spreadsheet puts these in a cell that has no value. Their `#` and `/` are not punctuation.
    let errors = ["n/a", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "infinity"];
    if let Some(error) = errors.iter().find(|error| starts_with(text, error)) {
        return (error.len(), Mark::Cell);
    }
    // Chinese has no spaces to set a board apart from its label.
    let parts =
        |a: char, b: char| matches!(a, '一'..='鿿') && a != '空' && (b.is_ascii() || b == '□');
    let mut ends = text.char_indices().skip(1).zip(text.chars());
    let end = ends.find(|&((at, c), last)| {
        punctuation(&text[at..]).is_some() || parts(last, c) || parts(c, last)
    });
    let word = &text[..end.map_or(text.len(), |((at, _), _)| at)];
    // A goal's label is glued to the start if the line break between them is lost.
    let is_after_digits = |&at: &usize| word[..at].bytes().filter(u8::is_ascii_digit).count() > 2;
    let word = &word[..word.find("goal").filter(is_after_digits).unwrap_or(word.len())];
    let is_in_brackets = text[word.len()..].starts_with([']', ')', '}']);
    match word.find('#') {
        // The `#` of `#easy`, `130425786#easy` or `#123456780` cannot be the blank.
        Some(0) if word.len() > 1 && (is_prose(word) || word.contains('0')) => (1, Mark::Cell),
        Some(hash @ 1..) if is_prose(&word[hash..]) && !is_hex(word) => (hash, Mark::Cell),
        // With a 0 for the blank, a last dot or question mark can only end a sentence: `Solve 130425786.`
        _ if word.len() > 6
            && word.contains('0')
            && word.ends_with(['.', '?', '!'])
            && !is_in_brackets =>
        {
            (word.len() - 1, Mark::Cell)
        }
        _ => {
            // Even one letter is a name in `f=12`, `p123 = …` and `h(n)`.
            let is_letter = word.len() <= 5 && word.as_bytes()[0].is_ascii_alphabetic();
            let is_name = is_letter
                && matches!(
                    text[word.len()..].trim_start_matches(' ').as_bytes(),
                    [b':' | b'=', ..] | [b'(', b'a'..=b'z', b')', ..]
                );
            (word.len(), if is_name || is_prose(word) { Mark::Prose } else { Mark::Cell })
        }
    }
}

/// The length of a count such as `12 moves`, or of a date such as `10/11/2026`, if `text` starts with
/// one. Its first number has this many `digits`.
fn number_in_prose(text: &str, digits: usize) -> Option<usize> {
    let rest = Some(&text[digits..]).filter(|_| matches!(digits, 1 | 2))?;
    if let Some(rest) = rest.strip_prefix('/') {
        let month = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_date =
            matches!(rest.as_bytes()[month..], [b'/', b'2', b'0', b'0'..=b'9', b'0'..=b'9', ..]);
        return (is_date && matches!(month, 1 | 2)).then_some(digits + month + 6);
    }
    // In `7 8 6 moves: 4` the word names the number after it.
    let after = [" moves", " steps"].iter().find_map(|unit| rest.strip_prefix(unit))?;
    let is_name = after.trim_start().starts_with(|c: char| c.is_ascii_digit() || ":=".contains(c));
    (!is_name).then_some(text.len() - after.len())
}

/// The length and meaning of the punctuation that `text` starts with, if it does.
fn punctuation(text: &str) -> Option<(usize, Mark)> {
    let first = text.chars().next()?;
    let mark = match (first, text.as_bytes()) {
        (_, [b'-', b'-', b'>', ..]) => return Some((3, Mark::Arrow)),
        (_, [b'-' | b'=', b'>', ..]) => return Some((2, Mark::Arrow)),
        (_, [b':', b'*', b'*', ..]) => return Some((3, Mark::Colon)), // A bold label in Markdown.
        (_, [b'#', b'(', ..]) => return Some((2, Mark::Open)),        // A vector in Lisp.
        (_, [b'/', b'/', ..]) => return Some((2, Mark::Cell)),
        ('"' | '\'', [a, b, c, ..]) if a == b && a == c => return Some((3, Mark::RowEnd)),
        ('\\', _) => return Some(escape(&text[1..])),
        // `%` and `//` stay cells until the whole line shows whether they begin a comment.
        ('%', _) => Mark::Cell,
        (' ' | '$', _) => Mark::Space,
        ('→' | '⇒' | '⟶' | '⟹', _) => Mark::Arrow,
        ('/' | '<' | '>' | '`', _) => Mark::RowEnd,
        (',' | '|' | '&', _) => Mark::Separator,
        ('[' | '(' | '{', _) => Mark::Open,
        (']' | ')' | '}', _) => Mark::Close,
        (':' | '=', _) => Mark::Colon,
        ('"' | '\'', _) => Mark::Quote,
        ('\t', _) => Mark::Tab,
        (';', _) => Mark::Semicolon,
        _ => return None,
    };
    Some((first.len_utf8(), mark))
}

/// The length and meaning of a backslash with what follows it, in LaTeX or in a string literal.
fn escape(rest: &str) -> (usize, Mark) {
    let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let (length, mark) = match name {
        "" if rest.starts_with(['_', '#', '%']) => (0, Mark::Space),
        "" if rest.starts_with('\\') => (1, Mark::RowEnd),
        "t" => (1, Mark::Tab),
        _ if name.starts_with('n') && name.len() <= 2 => (1, Mark::RowEnd),
        "square" | "blacksquare" | "Box" | "cdot" | "times" | "ast" => (name.len(), Mark::Cell),
        "begin" | "end" if rest[name.len()..].starts_with('{') => {
            // The arguments end before any `&`, so a lost brace does not hide the cells.
            let rest = rest.split(['&', '\\']).next().unwrap_or(rest);
            let mut closers = rest.match_indices('}').map(|(at, _)| at + 1);
            (closers.find(|&end| !rest[end..].starts_with('{')).unwrap_or(name.len()), Mark::RowEnd)
        }
        _ => (name.len(), Mark::RowEnd),
    };
    (length + 1, mark)
}
