//! Recognises debris: what a slip leaves of a row, when that is too little to be taken for one.

use super::lexeme::{has_digit, is_blank_symbol, tile_of};
use super::token::{Mark, Tokens};

/// Whether a token that is in no row is debris. It stands inside this many brackets.
pub(super) fn is_debris(line: &Tokens, at: usize, depth: usize) -> bool {
    // A line may have any number of separators, and each would look past all the others.
    if line.list[at].mark == Mark::Separator {
        return false;
    }
    let word = line.word(at);
    let before = line.written(0..at).next_back().unwrap_or(usize::MAX);
    let after = line.written(at + 1..line.list.len()).next().unwrap_or(usize::MAX);
    // The `<` and `>` of HTML end rows too, but the names of its tags are no cells.
    let is_row_end = |at| {
        line.mark(at) == Some(Mark::RowEnd)
            && !["<", ">"].contains(&line.word(at))
            && line.word(at.wrapping_sub(1)) != "<"
    };
    // These marks part the rows of a matrix, which has no prose in it.
    let parts_matrix = |at| line.word(at) == r"\\" || line.word(at) == ";" && depth > 0;
    let is_in_matrix = parts_matrix(before) || parts_matrix(after);
    let is_in_list = line.mark(before) == Some(Mark::Open);
    match line.list[at].mark {
        // The bracket of `1)` needs no partner.
        Mark::Close => depth == 0 && (at > 1 || word != ")"),
        // A slip may make prose of a short row: `bq/41/32`, `[[4, 2], [3, 1], [oops, ]]`.
        Mark::Prose => {
            let is_garbled = has_digit(word)
                || word.contains(|c: char| {
                    is_blank_symbol(c) && (word.len() == 2 || !c.is_ascii_alphabetic())
                });
            !line.is_name(at)
                && (is_garbled && (is_row_end(before) || is_row_end(after))
                    || is_in_list && depth > 1
                    || is_in_matrix)
        }
        // Among prose, a tile is debris only where a row would begin, or would end: `[oops 8; …`.
        Mark::Cell if line.has_prose => {
            let begins_row = is_row_end(before) || (at == 0 || is_in_list) && is_row_end(after);
            let ends_row = depth > 0 && is_row_end(after) || is_in_matrix;
            (begins_row || ends_row) && tile_of(word).is_some()
        }
        // A rule such as `|:-:|:-:|` and an arrow such as `↓` are no debris.
        Mark::Cell if line.is_rule => false,
        Mark::Cell => word.len() <= 2 || word.contains(|c: char| c.is_alphabetic() || c == '□'),
        _ => false,
    }
}
