//! One line → words and punctuation, with comments gone and each mark's meaning settled.

use super::word::{Kind, Role, Word, role_in, spelt};
use crate::error::Place;

/// What a token is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Word,
    /// Ends a cell, so that two in a row hold an empty one.
    Separator,
    RowEnd,
    Open,
    Close,
    /// Between a start and a goal.
    Arrow,
    /// `:` or `=`, which ends a label.
    Colon,
    /// Has turned out to mean nothing.
    Space,
    // `tokenise` turns these three into one of the above.
    Tab,
    Semicolon,
    Quote,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub mark: Mark,
    /// For punctuation, an empty word in its place.
    pub word: Word,
}

/// The tokens, which end with a `RowEnd`, and the label if a comment is one.
pub(super) fn tokenise(
    chars: &[char],
    line: u32,
    hash_is_comment: bool,
) -> (Vec<Token>, Option<Role>) {
    let starts_comment = |&at: &usize| match chars[at..] {
        ['%', ..] | ['/', '/', ..] => true,
        ['#', ..] => hash_is_comment,
        _ => false,
    };
    let mut end = (0..chars.len()).find(starts_comment).unwrap_or(chars.len());
    let mut tokens = scan(&chars[..end], line);
    if let Some(hash) = hash_before_prose(&tokens, chars) {
        end = hash;
        tokens = scan(&chars[..end], line);
    }
    settle_quotes(&mut tokens);
    settle_separators(&mut tokens);

    // A long comment that mentions the goal is not a label.
    (tokens, if chars.len() - end <= 20 { role_in(&chars[end..]) } else { None })
}

fn scan(chars: &[char], line: u32) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(32);
    let mut at = 0;
    while at <= chars.len() {
        let rest = &chars[at..];
        let place = Place { line, column: at as u32 + 1 };
        if let Some(width) = spreadsheet_error(rest) {
            // Neither a comment nor a title, so that its board is not lost without a word.
            let word = Word { width, ..Word::new(&['!'], place) };
            tokens.push(Token { mark: Mark::Word, word });
            at += width;
            continue;
        }
        let (length, mark) = punctuation(rest).unwrap_or_else(|| {
            let length = word_length(rest);
            (length, if rest[..length] == ['t', 'o'] { Mark::Arrow } else { Mark::Word })
        });
        if mark != Mark::Space {
            let text = match if mark == Mark::Word { &rest[..length] } else { &[] } {
                ['\\', ..] => &['□'],
                // With a 0 for the blank, the dot can only end a sentence.
                [packed @ .., '.'] if length > 6 && packed.contains(&'0') => packed,
                text => text,
            };
            tokens.push(Token { mark, word: Word::new(text, place) });
        }
        at += length;
    }
    tokens
}

fn spreadsheet_error(chars: &[char]) -> Option<usize> {
    const ERRORS: [&str; 5] = ["#n/a", "#div/0!", "#value!", "#ref!", "#name?"];
    chars.first().filter(|&&c| c == '#')?;
    ERRORS.iter().find_map(|error| spelt(chars, error))
}

fn word_length(chars: &[char]) -> usize {
    // Chinese has no spaces to set a board apart from its label.
    let parts = |a: char, b: char| matches!(a, '一'..='鿿') && a != '空' && b.is_ascii_digit();
    let mut end = 1;
    while punctuation(&chars[end..]).is_none()
        && !parts(chars[end - 1], chars[end])
        && !parts(chars[end], chars[end - 1])
    {
        end += 1;
    }
    end
}

/// The length and meaning of what `chars` starts with, unless that is an ordinary word.
fn punctuation(chars: &[char]) -> Option<(usize, Mark)> {
    Some(match chars {
        [] => (1, Mark::RowEnd),
        ['-', '-', '>', ..] => (3, Mark::Arrow),
        ['-' | '=', '>', ..] => (2, Mark::Arrow),
        [quote @ ('"' | '\''), second, third, ..] if quote == second && quote == third => {
            (3, Mark::RowEnd)
        }
        ['\\', name @ ..] => {
            let (length, mark) = command(name);
            (length + 1, mark)
        }
        [first, ..] => (
            1,
            match first {
                ' ' | '$' => Mark::Space,
                '→' | '⇒' | '⟶' | '⟹' => Mark::Arrow,
                '/' | '<' | '>' | '`' => Mark::RowEnd,
                ',' | '|' | '&' => Mark::Separator,
                '[' | '(' | '{' => Mark::Open,
                ']' | ')' | '}' => Mark::Close,
                ':' | '=' => Mark::Colon,
                '"' | '\'' => Mark::Quote,
                '\t' => Mark::Tab,
                ';' => Mark::Semicolon,
                _ => return None,
            },
        ),
    })
}

/// What follows a backslash, in LaTeX or in a string literal. A `Word` is a symbol for the blank.
fn command(chars: &[char]) -> (usize, Mark) {
    let mut length = chars.iter().take_while(|c| c.is_ascii_alphabetic()).count();
    let is_one_of = |names: &[&str]| names.iter().any(|name| spelt(chars, name) == Some(length));
    match chars {
        ['_' | '#', ..] => (0, Mark::Space),
        ['\\', ..] => (1, Mark::RowEnd),
        ['n', ..] if length <= 2 => (1, Mark::RowEnd),
        ['t', ..] if length == 1 => (1, Mark::Tab),
        _ if is_one_of(&["square", "blacksquare", "box", "cdot", "times", "ast"]) => {
            (length, Mark::Word)
        }
        _ => {
            let has_arguments = is_one_of(&["begin", "end"]);
            while has_arguments && chars.get(length) == Some(&'{') {
                let argument = chars[length..].iter().take_while(|&&c| c != '}').count();
                length = chars.len().min(length + argument + 1);
            }
            (length, Mark::RowEnd)
        }
    }
}

/// The index of a `#` that cannot be the blank, because prose follows it.
fn hash_before_prose(tokens: &[Token], chars: &[char]) -> Option<usize> {
    let (mut hash, mut after_tiles) = (None, false);
    for pair in tokens.windows(2) {
        let (word, is_label) = (pair[0].word, pair[1].mark == Mark::Colon);
        let at = word.place.column as usize - 1;
        if word.kind == Kind::Text {
            // In `start: 1 2 3 # goal: …` the prose is the next board's.
            if after_tiles && is_label && role_in(word.chars(chars)).is_some() {
                hash = None;
            }
            let inside = word.chars(chars).iter().position(|&c| c == '#');
            if let Some(hash) = hash.or(inside.map(|offset| at + offset)) {
                return Some(hash);
            }
        } else if word.initial == '#' && !is_label && (hash.is_none() || after_tiles) {
            hash = Some(at);
        }
        after_tiles |= word.has_tiles;
    }
    None
}

/// Quotes round one cell mean nothing, round nothing they are the blank, and otherwise hold a row.
fn settle_quotes(tokens: &mut [Token]) {
    let mut inside = false;
    for index in 0..tokens.len() {
        match &mut tokens[index..] {
            [open, ..] if open.mark != Mark::Quote => {}
            [open, close, ..] if !inside && close.mark == Mark::Quote => {
                *open = Token { mark: Mark::Word, word: Word::new(&['_'], open.word.place) };
                close.mark = Mark::Space;
            }
            // `"425"` is a row, and so is `"13 "`, whose space is the blank.
            [open, Token { mark: Mark::Word, word }, close, ..]
                if !inside
                    && close.mark == Mark::Quote
                    && !(word.packable && close.word.place.column - open.word.place.column > 3) =>
            {
                (open.mark, close.mark) = (Mark::Space, Mark::Space);
            }
            [quote, ..] => (quote.mark, inside) = (Mark::RowEnd, !inside),
            [] => {}
        }
    }
}

/// `;` ends a row if the line has rows for it to end. A tab is only space if cells have another separator.
fn settle_separators(tokens: &mut [Token]) {
    let (mut has_rows, mut has_separator, mut has_semicolon) = (false, false, false);
    let (mut run, mut packed) = (0, 0);
    for &Token { mark, word } in tokens.iter() {
        has_separator |= mark == Mark::Separator && run > 0;
        has_semicolon |= mark == Mark::Semicolon;
        match mark {
            Mark::Word if word.kind != Kind::Text => run += 1,
            Mark::Separator | Mark::Tab | Mark::Space => {}
            _ => run = 0,
        }
        packed += usize::from(word.is_packed());
        has_rows |= run > 1 || packed > 1;
    }
    for token in tokens {
        token.mark = match token.mark {
            Mark::Semicolon if has_rows => Mark::RowEnd,
            Mark::Tab if has_separator || has_semicolon && !has_rows => Mark::Space,
            Mark::Semicolon | Mark::Tab => Mark::Separator,
            mark => mark,
        };
    }
}
