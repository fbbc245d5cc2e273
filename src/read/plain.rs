//! A short cut for the few ways in which programs write a square board. The whole reader would take
//! longer than it takes to solve a 3×3.

use crate::{Board, Size};

/// The board, if the text is only `130425786`, `1 3 0 4 2 5 7 8 6` or `1 3 0/4 2 5/7 8 6`, or the
/// like with commas or on a larger square.
pub(crate) fn board(text: &str) -> Option<Board> {
    let is_packed = text.len() == 9;
    let gap = if text.contains(',') { b',' } else { b' ' };
    let (mut tiles, mut row_ends, mut tile) = (Vec::with_capacity(16), Vec::new(), None);
    for &byte in text.as_bytes() {
        match (byte, tile) {
            (b'0'..=b'9', _) if is_packed => tiles.push(u32::from(byte - b'0')),
            (b'0'..=b'9', None | Some(1..=9)) => {
                tile = Some(10 * tile.unwrap_or(0) + u32::from(byte - b'0'))
            }
            _ if byte == gap || byte == b'/' => tiles.push(tile.take()?),
            _ => return None,
        }
        if byte == b'/' {
            row_ends.push(tiles.len());
        }
    }
    if !is_packed {
        tiles.push(tile?);
    }
    let side = tiles.len().isqrt();
    let is_square = row_ends.is_empty() || row_ends.into_iter().eq((1..side).map(|row| row * side));
    if side < 3 || !is_square {
        return None;
    }
    Board::from_numbers(Size::new(side, side).ok()?, &tiles).ok()
}

#[cfg(test)]
mod tests {
    use crate::{NamedGoal, parse, scramble};

    #[test]
    fn the_short_cut_reads_what_the_whole_reader_does() {
        for seed in 0..400 {
            let size = ["3", "3", "4", "10", "2x8"][seed as usize % 5].parse().unwrap();
            let rows = scramble(&NamedGoal::Standard.board(size), seed).to_string();
            let flat = rows.replace('/', " ");
            for gap in [" ", ",", ""] {
                for text in [rows.replace(' ', gap), flat.replace(' ', gap)] {
                    let whole = parse(&text, None).ok().map(|it| (it.start, it.goal));
                    let short = super::board(&text).map(|board| (board, None));
                    assert!(short.is_none() || short == whole, "{text}");
                }
            }
            assert!(super::board(&flat).is_some());
        }
    }
}
