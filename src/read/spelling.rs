//! The ways in which one word can stand for several cells.

use super::lexeme::{is_hex, is_packable};

/// No board that is written as one word is longer, so a longer word is not taken apart.
pub(super) const MAX_JOINED_BYTES: usize = 400;

/// How words stand for cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `1 3 0`
    Plain,
    /// `1-3-0`
    Hyphens,
    /// `130`
    Packed,
    /// `9a7b`, where `b` is 11 and not the blank.
    Hex,
    /// `1,3,0_4,2,5_7,8,6`
    Underscores,
    /// `13x_425_786`
    PackedUnderscores,
}

/// A set of spellings, with a bit for each. A word is tried in many boards, so it stores the
/// spellings that would take it apart.
#[derive(Clone, Copy, Default)]
pub(super) struct Spellings(pub u8);

impl Spellings {
    pub fn of(text: &str) -> Self {
        let suits = |spelling: &Spelling| match spelling {
            _ if text.len() > MAX_JOINED_BYTES => false,
            Spelling::Plain => false,
            Spelling::Hyphens => text.contains('-'),
            _ if text.len() == 1 => false,
            Spelling::Packed => is_packable(text),
            Spelling::Hex => text.bytes().any(|c| c.is_ascii_alphabetic()) && is_hex(text),
            Spelling::Underscores => text.len() > 2 && text.contains('_'),
            // One underscore among nine characters, as in `1234_5670`, is more likely a slip in an
            // 8-puzzle than the end of a row.
            Spelling::PackedUnderscores => text.matches('_').count() > usize::from(text.len() == 9),
        };
        Self(Spelling::ALL.into_iter().filter(suits).map(|it| 1 << it as u8).sum())
    }
}

impl Spelling {
    pub const ALL: [Self; 6] = [
        Self::Plain,
        Self::Packed,
        Self::Hex,
        Self::Hyphens,
        Self::Underscores,
        Self::PackedUnderscores,
    ];

    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::Hex | Self::PackedUnderscores)
    }
}
