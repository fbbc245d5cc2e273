//! Tells titles, labels and variable names from cells.

use super::{
    tokens::{Mark, Token},
    word::{Kind, Role, Word},
};
use crate::error::Place;

/// What a line has besides cells.
#[derive(Default)]
pub(super) struct Prose {
    pub present: bool,
    /// Its one word may be a slip in a row (`4 two 5`), so it stays there for the board to judge.
    pub is_one_slip: bool,
    /// It is short or pointed enough for "goal" in it to be a label.
    pub has_labels: bool,
    pub ends_in_label: bool,
    /// The first label.
    pub role: Option<Role>,
    /// Where it starts, unless it only introduces what follows.
    pub title: Option<Place>,
}

impl Prose {
    /// Also marks as text each word that a colon makes a label: `x = `, `12: `.
    pub fn mark(tokens: &mut [Token]) -> Self {
        let mut has_colon = false;
        for index in 1..tokens.len() {
            if let [Token::Word(word), colon, ..] = &mut tokens[index - 1..]
                && colon.is(Mark::Colon)
                && !(word.packable && word.width >= 6)
                && word.text.bytes().any(|c| c != b'-')
            {
                (word.kind, word.packable, has_colon) = (Kind::Text, false, true);
            }
        }
        let words = || tokens.iter().filter_map(Token::word);
        let texts = || words().filter(|word| word.kind == Kind::Text);
        let is_rule = |word: &Word| word.text.bytes().all(|c| b"-+_*#.~".contains(&c));
        let tiles = words().filter(|word| word.has_tiles()).count();
        let first = if tiles == 0 { words().find(|word| !is_rule(word)) } else { texts().next() };
        let Some(first) = first else { return Self::default() };

        let ends_in_label =
            matches!(&*tokens, [.., last, _] if last.is(Mark::Colon) || last.is(Mark::Open));
        let is_short =
            texts().map(|word| word.text.len()).sum::<usize>() <= 30 && texts().count() <= 4;
        let has_labels = is_short || ends_in_label || tiles >= 4 || words().any(Word::is_packed);
        let role = texts().find_map(Word::role).filter(|_| has_labels);
        let has_brackets = tokens.iter().any(|token| token.is(Mark::Open));
        let is_one_slip = texts().count() == 1
            && words().count() > 2
            && role.is_none()
            && !has_colon
            && !words().any(Word::is_packed)
            && !(has_brackets && tokens[0].word().is_some());
        let title = (!ends_in_label).then_some(first.place);
        Self { present: true, is_one_slip, has_labels, ends_in_label, role, title }
    }
}
