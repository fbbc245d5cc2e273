//! Tells titles, labels and variable names from cells.

use super::{
    tokens::{Mark, Token},
    word::{Kind, Role, Word, role_in},
};

/// What a line has besides cells.
#[derive(Default)]
pub(super) struct Prose {
    /// Its first word, if it has any.
    pub first: Option<Word>,
    /// Its first word that does not name a board, and so may be what is left of a row.
    pub remark: Option<Word>,
    /// Its one word may be a slip in a row (`4 two 5`), so it stays there for the board to judge.
    pub is_one_slip: bool,
    /// It only introduces what follows: `board = [`.
    pub ends_in_label: bool,
    /// It has nothing but a label, so to skip it loses nothing.
    pub is_label: bool,
    /// Its first label. A long sentence that mentions the goal has none.
    pub role: Option<Role>,
}

impl Prose {
    /// Also marks as text each word that a colon makes a label: `x = `, `12: `.
    pub fn mark(tokens: &mut [Token], chars: &[char]) -> Self {
        let (mut first_text, mut first_word, mut remark, mut role) = (None, None, None, None);
        let (mut words, mut texts, mut length, mut tiles) = (0, 0, 0, 0);
        let (mut has_packed, mut has_label, mut has_value) = (false, false, false);
        for index in 1..tokens.len() {
            let [Token { mark: Mark::Word, word }, next, ..] = &mut tokens[index - 1..] else {
                continue;
            };
            let is_rule = word
                .chars(chars)
                .iter()
                .all(|&c| matches!(c, '-' | '+' | '_' | '*' | '#' | '.' | '~'));
            if next.mark == Mark::Colon && !is_rule && !(word.packable && word.width >= 6) {
                *word = Word { kind: Kind::Text, packable: false, has_tiles: false, ..*word };
            }
            has_value |= has_label;
            if word.kind == Kind::Text {
                first_text = first_text.or(Some(*word));
                let (own_role, is_label) =
                    (role_in(word.chars(chars)), matches!(next.mark, Mark::Colon | Mark::Open));
                (role, has_label) = (role.or(own_role), has_label || is_label);
                if own_role.is_none() && !(is_label && tiles == 0) {
                    remark = remark.or(Some(*word));
                }
                texts += 1;
                length += word.width * word.initial.len_utf8();
            }
            first_word = first_word.or(Some(*word).filter(|_| !is_rule));
            words += 1;
            tiles += usize::from(word.has_tiles);
            has_packed |= word.is_packed();
        }
        let ends_in_label = matches!(tokens, [.., Token { mark: Mark::Colon | Mark::Open, .. }, _]);
        let is_short = texts <= 4 && length <= 30;
        role = role.filter(|_| is_short || ends_in_label || tiles >= 4 || has_packed);
        let is_one_slip = texts == 1 && words > 2 && role.is_none() && !has_label && !has_packed;
        Self {
            remark: remark.filter(|_| !is_one_slip),
            first: if tiles == 0 && tokens[0].word.initial != '#' {
                first_word
            } else {
                first_text
            },
            is_label: ends_in_label || role.is_some() && !has_value,
            is_one_slip,
            ends_in_label,
            role,
        }
    }
}
