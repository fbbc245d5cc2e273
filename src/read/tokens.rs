//! One line → words and punctuation, with comments gone and each mark's meaning settled.

use super::{
    lines::normalise,
    word::{Kind, Role, Word, role_in},
};
use crate::error::Place;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    /// Ends a cell, so that two in a row hold an empty one.
    Separator,
    RowEnd,
    Open,
    Close,
    /// Between a start and a goal.
    Arrow,
    /// `:` or `=`, which ends a label.
    Colon,
    // `tokenise` turns these three into one of the above, or drops them.
    Tab,
    Semicolon,
    Quote,
}

pub(super) enum Token {
    Word(Word),
    Mark(Mark, Place),
}

impl Token {
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn into_word(self) -> Option<Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn is(&self, wanted: Mark) -> bool {
        matches!(self, Self::Mark(mark, _) if *mark == wanted)
    }

    fn place(&self) -> Place {
        match self {
            Self::Word(word) => word.place,
            Self::Mark(_, place) => *place,
        }
    }
}

/// The tokens, which end with a `RowEnd`, and the label if a comment is one.
pub(super) fn tokenise(
    chars: &mut [char],
    line: u32,
    hash_is_comment: bool,
) -> (Vec<Token>, Option<Role>) {
    for c in chars.iter_mut() {
        *c = normalise(*c);
    }
    let comment_at = |at: usize| match chars[at..] {
        ['%', ..] | ['/', '/', ..] => true,
        ['#', ..] => hash_is_comment,
        _ => false,
    };
    let mut end = (0..chars.len()).find(|&at| comment_at(at)).unwrap_or(chars.len());
    let mut tokens = scan(&chars[..end], line);
    if let Some(hash) = hash_before_prose(&tokens, chars) {
        end = hash;
        tokens = scan(&chars[..end], line);
    }
    let mut tokens = settle_quotes(tokens);
    settle_separators(&mut tokens);

    // A long comment that mentions the goal is not a label.
    let comment = &chars[end..];
    (tokens, (comment.len() <= 20).then(|| role_in(&comment.iter().collect::<String>())).flatten())
}

fn scan(chars: &[char], line: u32) -> Vec<Token> {
    let place = |at: usize| Place { line, column: at as u32 + 1 };
    let mut tokens = Vec::with_capacity(chars.len().min(32) + 1);
    let mut at = 0;
    while at < chars.len() {
        let rest = &chars[at..];
        at += if rest[0] == ' ' || rest[0] == '$' {
            1
        } else if rest[0] == '\\' {
            let (length, token) = command(rest, place(at));
            tokens.extend(token);
            length
        } else if let Some((length, mark)) = mark(rest) {
            tokens.push(Token::Mark(mark, place(at)));
            length
        } else {
            let ends =
                |&i: &usize| matches!(rest[i], ' ' | '$' | '\\') || mark(&rest[i..]).is_some();
            let length = (1..rest.len()).find(ends).unwrap_or(rest.len());
            let word = match &rest[..length] {
                // With a 0 for the blank, the dot can only end a sentence.
                [packed @ .., '.'] if length > 6 && packed.contains(&'0') => packed,
                word => word,
            };
            tokens.push(match word {
                ['t', 'o'] => Token::Mark(Mark::Arrow, place(at)),
                _ => Token::Word(Word::new(word, place(at))),
            });
            length
        };
    }
    tokens.push(Token::Mark(Mark::RowEnd, place(at)));
    tokens
}

/// The punctuation that `chars` starts with, and its length.
fn mark(chars: &[char]) -> Option<(usize, Mark)> {
    Some(match chars {
        ['0'..='9', ..] => return None,
        ['-', '-', '>', ..] => (3, Mark::Arrow),
        ['-' | '=', '>', ..] => (2, Mark::Arrow),
        ['→' | '⇒' | '⟶' | '⟹', ..] => (1, Mark::Arrow),
        ['"', '"', '"', ..] | ['\'', '\'', '\'', ..] => (3, Mark::RowEnd),
        ['/' | '<' | '>' | '`', ..] => (1, Mark::RowEnd),
        [',' | '|' | '&', ..] => (1, Mark::Separator),
        ['[' | '(' | '{', ..] => (1, Mark::Open),
        [']' | ')' | '}', ..] => (1, Mark::Close),
        [':' | '=', ..] => (1, Mark::Colon),
        ['"' | '\'', ..] => (1, Mark::Quote),
        ['\t', ..] => (1, Mark::Tab),
        [';', ..] => (1, Mark::Semicolon),
        _ => return None,
    })
}

/// What follows a backslash, in LaTeX or in a string literal, and its length.
fn command(chars: &[char], place: Place) -> (usize, Option<Token>) {
    let letters = chars[1..].iter().take_while(|c| c.is_ascii_alphabetic()).count();
    let name: String = chars[1..=letters].iter().collect();
    let mut length = 1 + letters;
    match (name.as_str(), chars.get(1)) {
        ("", Some('_' | '#')) => return (1, None),
        ("", Some('\\')) => length = 2,
        ("t", _) => return (2, Some(Token::Mark(Mark::Tab, place))),
        ("nx" | "nX" | "nb" | "nB", _) => length = 2,
        ("square" | "blacksquare" | "Box" | "cdot" | "times" | "ast", _) => {
            return (length, Some(Token::Word(Word::new(&['□'], place))));
        }
        ("begin" | "end", _) => {
            while chars.get(length) == Some(&'{') {
                let argument = chars[length..].iter().take_while(|&&c| c != '}').count();
                length = chars.len().min(length + argument + 1);
            }
        }
        _ => {}
    }
    (length, Some(Token::Mark(Mark::RowEnd, place)))
}

/// The index of a `#` that cannot be the blank, because prose follows it.
fn hash_before_prose(tokens: &[Token], chars: &[char]) -> Option<usize> {
    let mut hash = None;
    let mut tiles_before = false;
    for (index, token) in tokens.iter().enumerate() {
        let Some(word) = token.word() else { continue };
        let is_label = tokens[index + 1].is(Mark::Colon);
        let at = word.place.column as usize - 1;
        match chars[at..].iter().take(word.width).position(|&c| c == '#') {
            Some(offset) if word.kind == Kind::Text => return Some(at + offset),
            // After one `#` that opens the line, another is a part of the comment.
            Some(0) if !is_label && (hash.is_none() || tiles_before) => hash = Some(at),
            // `start: 1 2 3 # goal: …`
            _ if tiles_before && is_label && word.role().is_some() => hash = None,
            _ if word.kind == Kind::Text && hash.is_some() => return hash,
            _ => {}
        }
        tiles_before |= word.has_tiles() && (hash.is_none() || index <= 2 && hash == Some(0));
    }
    None
}

/// Quotes round one cell mean nothing, round nothing they are the blank, and otherwise hold a row.
fn settle_quotes(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut inside = false;
    let mut index = 0;
    while index < tokens.len() {
        let place = tokens[index].place();
        match &tokens[index..] {
            [first, ..] if !first.is(Mark::Quote) => {}
            [_, close, ..] if !inside && close.is(Mark::Quote) => {
                tokens[index] = Token::Word(Word::new(&['_'], place));
                index += 1;
            }
            [_, Token::Word(word), close, ..]
                if !inside && close.is(Mark::Quote) && !holds_row(place, word, close) =>
            {
                index += 2;
            }
            _ => {
                tokens[index] = Token::Mark(Mark::RowEnd, place);
                inside = !inside;
            }
        }
        index += 1;
    }
    tokens.retain(|token| !token.is(Mark::Quote));
    tokens
}

/// `"425"`, or `"13 "`, whose space is the blank.
fn holds_row(open: Place, word: &Word, close: &Token) -> bool {
    word.packable && close.place().column - open.column > 3
}

/// `;` ends a row if the line has rows for it to end. A tab is only space beside another separator.
fn settle_separators(tokens: &mut Vec<Token>) {
    let (mut has_rows, mut run) = (false, 0);
    for token in tokens.iter() {
        match token {
            Token::Word(word) if word.kind != Kind::Text => {
                run += 1;
                has_rows |= run > 1 || word.is_packed();
            }
            Token::Mark(Mark::Separator | Mark::Tab, _) => {}
            _ => run = 0,
        }
    }
    let replace = |from: Mark, to: Mark, tokens: &mut Vec<Token>| {
        for token in tokens.iter_mut().filter(|token| token.is(from)) {
            *token = Token::Mark(to, token.place());
        }
    };
    replace(Mark::Semicolon, if has_rows { Mark::RowEnd } else { Mark::Separator }, tokens);
    if tokens.iter().any(|token| token.is(Mark::Separator)) {
        tokens.retain(|token| !token.is(Mark::Tab));
    }
    replace(Mark::Tab, Mark::Separator, tokens);
}
