//! The words that say which board is the start and which the goal.

use serde::Serialize;
use tsify::Tsify;

use super::lexeme::{has_digit, size_in, starts_with};
use crate::NamedGoal;

/// Which of a puzzle's two boards a label introduces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Start,
    Goal,
}

type Words = &'static [&'static str];

const LABELS: [(Role, Words); 2] = [
    (Role::Start, &["starting", "start", "initial", "init", "初始", "起始", "初态"]),
    (Role::Goal, &["goal", "target", "目标", "目標", "终止", "终态"]),
];
/// These words have other uses, as in `END` or `Final exam`. So they are labels only before a noun
/// or a colon.
const WEAK_LABELS: [(Role, Words); 2] = [
    (Role::Start, &["source", "开始", "原始"]),
    (Role::Goal, &["final", "end", "destination", "最终", "结束"]),
];
const GOAL_NAMES: Words = &["standard", "blankfirst", "spiral", "snail"];
/// What may follow a label, as in `goal state is`.
#[rustfmt::skip]
const NOUNS: Words = &[
    "state", "board", "puzzle", "grid", "matrix", "node", "tiles", "configuration",
    "config", "position", "layout", "arrangement", "array", "order", "pattern",
    "values", "is", "the", "of", "x", "状态", "狀態", "棋盘", "棋局", "矩阵", "节点", "结点", "布局",
    "格局", "局面", "序列", "数码", "八数码", "的", "为", "是", "如下",
];
/// What may come before a label, as in `please enter the goal`.
const PROMPTS: Words = &["please", "enter", "input", "give", "the", "your", "a", "请", "输入"];

/// The label in the prose just before a board. Any mention will do, as in `int goalState[9] =`, but
/// not one in an earlier clause, as in `"goalDepth": 5, "board":`.
pub(super) fn before_board(text: &str) -> Option<Role> {
    // In `"goal": {"rows": 3, "tiles":` the first clause still holds, since its brace is open.
    let is_open =
        |clause: &&str| clause.split(':').skip(1).any(|it| it.trim_ascii().starts_with('{'));
    let open = clauses(text).filter(is_open).rfind(|clause| mentioned_in(clause).is_some());
    let clause = open.or(clauses(text).next_back())?;
    let named = clause.rsplit([':', '=']).find_map(mentioned_in);
    named.or_else(|| label_ending(&letters(clause), true))
}

/// Whether a text names a board and nothing else, as `start:`, `goal_state` and `board =` do.
pub(super) fn is_board_name(text: &str) -> bool {
    let letters = letters(text);
    label_ending(&letters, true).is_some()
        || last_word(&letters, &["board", "grid", "state"]).is_some()
}

pub(super) fn is_size_name(text: &str) -> bool {
    last_word(&letters(text), &["size", "shape"]).is_some()
}

/// The first label that a text mentions.
pub(super) fn mentioned_in(text: &str) -> Option<Role> {
    mentions(text).next()
}

/// Each label that a text mentions. A label must begin a word, or a part of one in camel case. So
/// `myGoal` mentions the goal, but `restart` does not mention the start.
fn mentions(text: &str) -> impl Iterator<Item = Role> {
    let pairs = text.char_indices().zip(" ".chars().chain(text.chars()));
    pairs.filter_map(|((at, c), last)| {
        let is_start = is_letter(c) && !(last.is_ascii_alphabetic() && c.is_ascii_lowercase());
        let is_here = |word: &&str| starts_with(&text[at..], word);
        LABELS.iter().find(|(_, words)| is_start && words.iter().any(is_here)).map(|it| it.0)
    })
}

/// The label of a heading, which is a text with no board after it on its line: `Goal state:`, or
/// the `Start` of `Start  Goal`. A title that merely mentions a label, such as `Target moves: 5`,
/// has none.
pub(super) fn heading(text: &str) -> Option<Role> {
    let first = mentioned_in(with_a_word(text)?);
    let is_short = text.split_ascii_whitespace().count() <= 5;
    // `Goal  Start` heads two boards side by side.
    if mentions(text).any(|role| Some(role) != first) {
        return first.filter(|_| is_short);
    }
    // A heading is short, or is a prompt that ends in a colon. A number after the colon makes it a
    // statistic.
    let after_colon = text.rsplit_once([':', '=']).map(|(_, value)| value);
    let has_colon = after_colon.is_some_and(|value| !value.contains(is_letter));
    let is_statistic = after_colon.is_some_and(|value| has_digit(value) && !is_size(value));
    let is_heading = (is_short || has_colon) && !is_statistic;
    label_ending(&letters(text), has_colon).filter(|_| is_heading)
}

/// The goal that a text such as `goal: spiral` names. The name alone is enough if the heading
/// `above` it is a goal's.
pub(super) fn named_goal(text: &str, above: Option<Role>) -> Option<NamedGoal> {
    let letters = letters(text);
    let (before, name) = last_word(without(&letters, NOUNS), GOAL_NAMES)?;
    let role = if before.is_empty() { above } else { label_ending(before, true) };
    // The only name that `from_name` does not know is `blankfirst`, whose hyphen `letters` dropped.
    let goal = NamedGoal::from_name(name).unwrap_or(NamedGoal::BlankFirst);
    (role == Some(Role::Goal)).then_some(goal)
}

/// The label of a clause that has one word in place of a board, as `goal: spirall` has. With a
/// sentence there, as in `Goal: find the shortest path`, the clause is only a title. `goes_on` says
/// whether another clause follows on the line.
pub(super) fn lacking_board(clause: &str, above: Option<Role>, goes_on: bool) -> Option<Role> {
    let is_near_name = |text: &str| GOAL_NAMES.iter().any(|name| is_slip_of(&letters(text), name));
    let Some((label, value)) = with_a_word(clause)?.split_once([':', '=']) else {
        return above.filter(|&role| role == Role::Goal && is_near_name(clause));
    };
    // Any word with a goal's name after its colon was meant as a goal's label.
    let has_name = matches!(&*letters(value), "spiral" | "snail" | "blankfirst");
    let role = label_ending(&letters(label), false)
        .or_else(|| mistyped_goal(&letters(label)))
        .or(has_name.then_some(Role::Goal))?;
    let value = value.trim_matches(|c: char| c.is_ascii_whitespace() || "\"'{}[]()".contains(c));
    let is_word =
        !value.contains([' ', ':']) && value.chars().filter(|&c| c >= '\u{3040}').count() <= 4;
    ((goes_on || !value.is_empty()) && is_word && !is_size(value) || is_near_name(value))
        .then_some(role)
}

/// Whether a label's value is only the size of the board below, as in `Start: (3x3)`.
fn is_size(value: &str) -> bool {
    size_in(value.trim_matches([' ', '(', ')'])).is_some()
}

/// Takes a mistyped `gaol:` or `gol:` for a goal's label. Skipping it would make its board a start.
fn mistyped_goal(letters: &str) -> Option<Role> {
    ["goal", "target"].iter().any(|word| is_slip_of(letters, word)).then_some(Role::Goal)
}

/// Whether `text` is `word` with at most one letter dropped, added or changed, or two exchanged.
fn is_slip_of(text: &str, word: &str) -> bool {
    let start = text.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
    let (text, word) = (&text.as_bytes()[start..], &word.as_bytes()[start..]);
    let end = text.iter().rev().zip(word.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&text[..text.len() - end], &word[..word.len() - end]) {
        ([a, b], [c, d]) => a == d && b == c,
        (text, word) => text.len() <= 1 && word.len() <= 1,
    }
}

/// Which side a clause such as `"cols": 8` gives (0 for rows, 1 for columns), and that side's
/// length.
pub(super) fn side(clause: &str) -> Option<(usize, usize)> {
    let (key, value) = with_a_word(clause)?.rsplit_once([':', '='])?;
    let length = value.trim_matches([' ', '"', '}', ']', ')']).parse().ok()?;
    let is_key = |words| last_word(&letters(key), words).is_some();
    Some((
        [&["rows", "height"][..], &["cols", "columns", "width"]].into_iter().position(is_key)?,
        length,
    ))
}

/// The text, unless it has too few letters for even a mistyped label. This spares a search for
/// labels in the `h=4` on every line of a long trace.
fn with_a_word(text: &str) -> Option<&str> {
    let bytes_of_letters =
        text.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    Some(text).filter(|_| bytes_of_letters.count() >= 3)
}

/// The parts of some prose between commas and semicolons, such as a record's keys with their
/// values. Parts with no letters are left out.
pub(super) fn clauses(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split([',', ';']).filter(|clause| clause.contains(is_letter))
}

/// The label at the end of some letters, once nouns such as `state` are dropped. It needs a noun
/// after it, or nothing but a prompt before it. So `Figure 2: goal state` and `Enter the goal` are
/// labels, but `实验目标` (the aim of the experiment) is not.
fn label_ending(letters: &str, has_colon: bool) -> Option<Role> {
    let stem = without(letters, NOUNS);
    let has_noun = stem.len() < letters.len();
    let weak = WEAK_LABELS.iter().filter(|_| has_noun || has_colon);
    LABELS
        .iter()
        .chain(weak)
        .find_map(|&(role, words)| {
            let (before, _) = last_word(stem, words)?;
            // `Current state  Goal state` heads two boards, and the first is not the goal.
            let is_subject =
                has_noun && last_word(before, &["state", "board", "puzzle", "状态"]).is_none();
            (is_subject || without(before, PROMPTS).is_empty()).then_some(role)
        })
        .or_else(|| mistyped_goal(letters).filter(|_| has_colon))
}

/// Splits off the longest of `words` that the letters end in.
fn last_word(letters: &str, words: Words) -> Option<(&str, &str)> {
    let rests = words.iter().filter_map(|word| letters.strip_suffix(word));
    Some(letters.split_at(rests.map(str::len).min()?))
}

/// The letters without any of `words` at their end.
fn without(mut letters: &str, words: Words) -> &str {
    while let Some((rest, _)) = last_word(letters, words) {
        letters = rest;
    }
    letters
}

/// The letters in lower case, so that `Goal State`, `goal_state` and `goalState` are alike.
/// A remark in brackets is left out, unless it is all there is. So is LaTeX's `\end`, since
/// `\end{array}` would pass for the label `end array`.
fn letters(text: &str) -> String {
    let text = &text.replace("\\end", "");
    let of = |text: &str| {
        String::from_iter(text.chars().filter(|&c| is_letter(c)).map(|c| c.to_ascii_lowercase()))
    };
    let outside: String = text.split(['(', ')']).step_by(2).map(of).collect();
    if outside.is_empty() { of(text) } else { outside }
}

/// A letter of English, Chinese or Japanese.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c >= '\u{3040}'
}
