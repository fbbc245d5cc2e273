//! A second reader, far stricter than the product's, that judges what a damaged text may give.
//!
//! Some slips leave another board with no sign of damage. A slash for the middle space of a list of
//! sixteen makes a 2×8, and a slash for the 0 of `7238 0 4165` a 2×4. No reader could refuse those.

use tilepath::Board;

/// What the forms write round a board, apart from single marks.
const FRAMES: [&str; 4] = ["board =", "np.array", "\\begin{pmatrix}", "\\end{pmatrix}"];
const ROW_ENDS: &str = "\n/\\[](){}<>\"'`";
const SEPARATORS: &str = " \t\u{a0},;、|│&";

/// Whether the text is this board and nothing else: it has each cell in order, in the board's own
/// rows or as one list. A blank that is written as nothing may be anywhere in its short row.
pub fn is_whole_board(text: &str, board: &Board) -> bool {
    // A `#` may be the blank or begin a comment, and a `;` may end a cell or a row.
    ["//", "#", "%"].into_iter().any(|comment| {
        let is_rule = |line: &&str| line.contains('─') && !line.contains('│');
        let lines = text.lines().filter(|line| !is_rule(line));
        let lines = lines.map(|line| line.split("//").flat_map(|it| it.split(comment)).next());
        let text = Vec::from_iter(lines.flatten()).join("\n");
        let text = FRAMES.iter().fold(text, |text, frame| text.replace(frame, "\n"));
        [text.clone(), text.replace(';', "\n"), text.replace('\n', " ")]
            .iter()
            .any(|text| [false, true].into_iter().any(|packed| has_rows(text, packed, board)))
    })
}

fn has_rows(text: &str, is_packed: bool, board: &Board) -> bool {
    let rows = text.split(|c| ROW_ENDS.contains(c)).map(|row| {
        let words = row.split(|c| SEPARATORS.contains(c)).filter(|word| !word.is_empty());
        Vec::from_iter(words.flat_map(|word| word.split_inclusive(move |_| is_packed)))
    });
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    let radix = if is_packed { 16 } else { 10 };
    match &rows[..] {
        // A list may have an instance number before it, or a statistic after it.
        [list] if !is_packed && list.len() == board.tiles().len() + 1 => {
            list.windows(list.len() - 1).any(|list| has_cells(&[list.to_vec()], radix, board))
        }
        _ => has_cells(&rows, radix, board),
    }
}

fn has_cells(rows: &[Vec<&str>], radix: u32, board: &Board) -> bool {
    let cells = board.tiles().len();
    let expected = board.tiles().chunks(if rows.len() == 1 { cells } else { board.size().cols() });
    // Beside a -1, a 0 shows that the tiles are counted from 0.
    let has_zero = rows.concat().iter().any(|cell| cell.parse() == Ok(0));
    let lowest = usize::from(!(has_zero && rows.concat().contains(&"-1")));
    let is_tile = |(&cell, &tile): (&&str, &u8)| {
        let number = usize::from_str_radix(cell.split('.').next().unwrap(), radix).ok();
        match tile {
            0 => number.is_none_or(|it| it == 0 || it == cells) || cell.len() == 1 && cell > "9",
            _ => number == Some(usize::from(tile) - 1 + lowest),
        }
    };
    let is_row = |(row, tiles): (&Vec<&str>, &[u8])| {
        // The blank may be written as nothing.
        let tiles = Vec::from_iter(tiles.iter().filter(|&&it| it > 0 || row.len() == tiles.len()));
        row.len() == tiles.len() && row.iter().zip(tiles).all(is_tile)
    };
    rows.len() == expected.len() && rows.iter().zip(expected).all(is_row)
}

#[test]
fn the_strict_reader_takes_only_a_board_with_nothing_left_over() {
    let is_whole = |text, board: &str| is_whole_board(text, &board.parse().unwrap());
    assert!(is_whole("7238/4165", "7 2 3 0/4 1 6 5"));
    assert!(is_whole("board = [1, 3, , 4, 2, 5, 7, 8, 6] // easy", "130425786"));
    assert!(!is_whole("130 425 78", "130/425"));
    assert!(!is_whole("12\n43\n.*", "12/03"));
    assert!(!is_whole("[[2, 3, 0], [2, 1, 5]]", "30/21"));
    assert!(!is_whole("6,7,4,3;0,2,1,5,8", "674/302/185"));
}
