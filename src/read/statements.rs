//! What a text states in words, where a board would stand: a goal's name, or a shape.

use super::{prose::Prose, word::spelt};
use crate::{NamedGoal, Size};

#[derive(Default)]
pub(super) struct Statements {
    /// `goal: spiral`, and its line.
    pub goal: Option<(NamedGoal, u32)>,
    /// `"rows": 2` and `"cols": 8`, as the JavaScript API writes a board.
    sides: [usize; 2],
}

impl Statements {
    pub fn read(&mut self, chars: &[char], prose: &Prose, line: u32) {
        let mut names_a_goal = false;
        for at in 0..chars.len() {
            let rest = &chars[at..];
            let is_label = |label| spelt(rest, label).is_some();
            names_a_goal |=
                prose.role.is_some() && ["goal", "target", "目标"].into_iter().any(is_label);
            for (side, key) in self.sides.iter_mut().zip(["rows", "cols"]) {
                if let Some(length) = spelt(rest, key) {
                    *side = value_of(&rest[length..]).unwrap_or(*side);
                }
            }
            for &goal in NamedGoal::ALL {
                if names_a_goal && spelt(rest, goal.name()).is_some() {
                    self.goal = Some((goal, line));
                }
            }
        }
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.sides[0], self.sides[1]).ok()
    }
}

/// The side that follows a key: `": 2` or ` = 10`.
fn value_of(chars: &[char]) -> Option<usize> {
    let mut value = chars.iter().take(6).skip_while(|c| matches!(c, '"' | '\'' | ':' | '=' | ' '));
    let first = value.next()?.to_digit(10)?;
    let side = value.next().and_then(|c| c.to_digit(10)).map_or(first, |last| first * 10 + last);
    Some(side as usize)
}
