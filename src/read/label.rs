//! The words that say which board is the start and which the goal.

use serde::Serialize;
use tsify::Tsify;

use super::word::has_digit;
use crate::NamedGoal;

/// Which of a puzzle's two boards a label introduces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Start,
    Goal,
}

/// Each list has its words apart by spaces.
const LABELS: [(Role, &str); 2] = [
    (Role::Start, "starting start initial init 初始 起始 初态"),
    (Role::Goal, "goal target 目标 目標 终止 终态"),
];
/// These have other uses (`END`, `Final`), so they are labels only before a noun or a colon.
const WEAK_LABELS: [(Role, &str); 2] =
    [(Role::Start, "source 开始"), (Role::Goal, "final end 最终 结束")];
/// What may follow a label, as in `goal state is`.
const NOUNS: &str = "state board puzzle grid matrix node tiles configuration config position layout \
    arrangement array order pattern values is the of x 状态 狀態 棋盘 棋局 矩阵 节点 结点 布局 格局 局面 \
    序列 数码 八数码 的 为 是 如下";
/// What may come before a label, as in `please enter the goal`.
const PROMPTS: &str = "please enter input give the your a 请 输入";

/// The label of a board that follows at once. Any mention will do, as in `int goalState[9] =`,
/// but not one in an earlier clause, as in `"goalDepth": 5, "board":`.
pub(super) fn before_board(text: &str) -> Option<Role> {
    // `"goal": {"rows": 3, "tiles":` is one clause, since its brace is still open.
    let clause =
        clauses(text).rfind(|clause| clause.contains('{') && mentioned_in(clause).is_some());
    let last = clauses(text).next_back()?;
    let clause = clause.filter(|it| it.replace([' ', '"'], "").contains(":{")).unwrap_or(last);
    let named = clause.rsplit([':', '=']).find_map(mentioned_in);
    named.or_else(|| label_ending(&letters(clause), true))
}

/// The first label that a text mentions.
pub(super) fn mentioned_in(text: &str) -> Option<Role> {
    mentions(text).next()
}

fn mentions(text: &str) -> impl Iterator<Item = Role> {
    let starts = text.char_indices().zip(" ".chars().chain(text.chars()));
    let starts = starts.filter(|&((_, c), last)| {
        c > '9' && !(last.is_ascii_alphabetic() && c.is_ascii_lowercase())
    });
    starts.filter_map(|((at, _), _)| {
        let is_here = |word: &str| {
            text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word))
        };
        LABELS.iter().find(|(_, words)| words.split(' ').any(is_here)).map(|&(role, _)| role)
    })
}

/// The label that a text is, where no board shares its line: `Goal state:`, or the `Start` of
/// `Start  Goal`. A title that merely mentions one, such as `Target moves: 5`, is none.
pub(super) fn heading(text: &str) -> Option<Role> {
    let first = mentioned_in(text);
    let is_short = text.split_whitespace().count() <= 5;
    if mentions(text).any(|role| Some(role) != first) {
        return first.filter(|_| is_short);
    }
    let after_colon = text.rsplit_once([':', '=']).map(|(_, value)| value);
    let has_colon = after_colon.is_some_and(|value| !value.contains(is_letter));
    let is_heading = (is_short || has_colon) && !after_colon.is_some_and(has_digit);
    label_ending(&letters(text), has_colon).filter(|_| is_heading)
}

/// The goal that a text such as `goal: spiral` names. Under a goal's heading the name is enough.
pub(super) fn named_goal(text: &str, above: Option<Role>) -> Option<NamedGoal> {
    let letters = letters(text);
    let (before, name) = ending(&letters, "standard blankfirst spiral snail")?;
    let role = if before.is_empty() { above } else { label_ending(before, true) };
    NamedGoal::from_name(&name.replace("first", "-first")).filter(|_| role == Some(Role::Goal))
}

/// The side that a clause such as `"cols": 8` gives (0 for rows, 1 for columns), and its length.
pub(super) fn side(clause: &str) -> Option<(usize, usize)> {
    let (key, value) = clause.rsplit_once([':', '='])?;
    let length = value.trim_matches([' ', '"', '}', ']', ')']).parse().ok()?;
    let is_key = |words: &&str| without_one(&letters(key), words).is_some();
    Some((["rows height", "cols columns width"].iter().position(is_key)?, length))
}

/// The parts of some prose that have words, such as the keys of a record with their values.
pub(super) fn clauses(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split([',', ';']).filter(|clause| clause.contains(is_letter))
}

fn label_ending(letters: &str, has_colon: bool) -> Option<Role> {
    let mut labels = LABELS.iter().chain(&WEAK_LABELS).enumerate();
    labels.find_map(|(index, &(role, words))| {
        let (before, word) = ending(letters, words)?;
        let has_noun = before.len() + word.len() < letters.len();
        // `Figure 2: goal state` is a label, but `Current state  Goal state` heads two boards.
        let is_only_subject = has_noun && ending(before, "state board puzzle 状态").is_none();
        let is_clear = index < LABELS.len() || has_noun || has_colon;
        (is_clear && (is_only_subject || without_any(before, PROMPTS).is_empty())).then_some(role)
    })
}

/// The one of `words` that the letters end in, nouns aside, and what comes before it.
fn ending<'a>(mut letters: &'a str, words: &'static str) -> Option<(&'a str, &'static str)> {
    while !letters.is_empty() {
        if let Some(word) = words.split(' ').find(|word| letters.ends_with(word)) {
            return Some((letters.strip_suffix(word)?, word));
        }
        letters = without_one(letters, NOUNS)?;
    }
    None
}

fn without_one<'a>(letters: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').filter_map(|word| letters.strip_suffix(word)).min_by_key(|rest| rest.len())
}

fn without_any<'a>(mut letters: &'a str, words: &str) -> &'a str {
    while let Some(rest) = without_one(letters, words) {
        letters = rest;
    }
    letters
}

/// The letters in lower case, so that `Goal State`, `goal_state` and `goalState` are alike.
/// A remark in brackets is left out, unless it is all there is.
fn letters(text: &str) -> String {
    let of = |text: &str| text.to_ascii_lowercase().replace(|c: char| !is_letter(c), "");
    let outside: String = text.split(['(', ')']).step_by(2).map(of).collect();
    if outside.is_empty() { of(text) } else { outside }
}

/// A letter of English, Chinese or Japanese.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c >= '\u{3040}'
}
