//! A person's answer to a puzzle: letters, the tiles to slide, or the boards along the way.

use super::moves::{Written, is_filler};
use super::{check_length, context::Context, finder::Finder};
use crate::error::{Problem, excerpt};
use crate::{Board, Error, Move, Path};

/// An answer as it was written, with one item for each move. The moves may be illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Directions, such as `LDRD`. The text does not say whether they are the blank's or the tiles'.
    Letters(Path),
    /// The numbers of the tiles to slide, such as `3 2 5 6`.
    Tiles(Vec<u32>),
    /// The board after each move.
    Boards(Vec<Board>),
}

/// Reads the blank's moves from a path that leaves `start`, and checks that each is legal.
///
/// Besides the directions that [`Path`] reads, the text may give the numbers of the tiles to
/// slide, or the boards along the path.
///
/// ```
/// let start = "1 3 0/4 2 5/7 8 6".parse()?;
/// assert_eq!(tilepath::parse_moves("3 2 5 6", &start)?.to_string(), "LDRD");
/// # Ok::<(), tilepath::Error>(())
/// ```
pub fn parse_moves(text: &str, start: &Board) -> Result<Path, Error> {
    match Answer::read(text, start)?.play(start) {
        (moves, None) => Ok(moves),
        (_, Some(illegal)) => Err(illegal),
    }
}

impl Answer {
    /// Fails only if the text is in none of the forms. An empty text is an answer of no moves.
    pub(crate) fn read(text: &str, start: &Board) -> Result<Self, Error> {
        check_length(text.as_bytes())?;
        let not_letters = match text.parse() {
            Ok(letters) => return Ok(Self::Letters(letters)),
            Err(error) => error,
        };
        // In `1. left 2. rihgt` the fault is the last word, although the text begins like a tile.
        let is_numbered = text.trim_start().starts_with("1.") && text.contains(char::is_alphabetic);
        let tiles = tiles(text, start).filter(|tiles| tiles.is_ok() || !is_numbered);
        let tiles = tiles.map(|tiles| tiles.map(Self::Tiles));
        // A list of boards is also a list of numbers. So the numbers are taken for tiles only if
        // each of them can slide in its turn, or if they form no board.
        let is_legal = matches!(&tiles, Some(Ok(tiles)) if tiles.play(start).1.is_none());
        let boards = if is_legal { None } else { boards(text, start) };
        boards.map(|boards| boards.map(Self::Boards)).or(tiles).unwrap_or(Err(not_letters))
    }

    /// The blank's moves up to the first illegal one, and the error that names that one.
    /// Letters are played as the blank's.
    pub(crate) fn play(&self, start: &Board) -> (Path, Option<Error>) {
        let (mut board, mut moves) = (start.clone(), Vec::new());
        while let Some(step) = self.move_at(moves.len(), &board) {
            let step = match step {
                Ok(step) => step,
                Err(illegal) => return (moves.into(), Some(illegal.into())),
            };
            board.slide(step);
            moves.push(step);
        }
        (moves.into(), None)
    }

    /// The move that the item at `index` makes on `board`, unless the answer has ended.
    fn move_at(&self, index: usize, board: &Board) -> Option<Result<Move, Problem>> {
        let number = index + 1;
        let tile_towards =
            |step| board.size().neighbour(board.blank(), step).map(|cell| board.tiles()[cell]);
        Some(match self {
            Self::Letters(letters) => {
                let step = *letters.get(index)?;
                tile_towards(step).and(Some(step)).ok_or(Problem::IllegalMove { number, step })
            }
            Self::Tiles(tiles) => {
                let tile = *tiles.get(index)?;
                let slides_it = |&step: &Move| tile_towards(step).map(u32::from) == Some(tile);
                Move::ALL.into_iter().find(slides_it).ok_or(Problem::IllegalTile { number, tile })
            }
            Self::Boards(boards) => {
                move_between(board, boards.get(index)?).ok_or(Problem::IllegalBoard { number })
            }
        })
    }
}

/// The move that turns one board into the other, if they are one move apart.
pub(super) fn move_between(from: &Board, to: &Board) -> Option<Move> {
    from.successors().find(|(_, successor)| successor == to).map(|(step, _)| step)
}

/// The tiles to slide, or `None` if the text does not begin with a number. On a board whose tiles
/// have one digit each, `3256` is four tiles.
fn tiles(text: &str, start: &Board) -> Option<Result<Vec<u32>, Error>> {
    let written = Written::new(text);
    let (mut tiles, mut at) = (Vec::new(), 0);
    for word in written.chars.split(|&c| is_filler(c) || c == '→') {
        let is_packed = start.size().cells() <= 10 && word.first() != Some(&'0');
        for digits in word.chunks(if is_packed { 1 } else { word.len().max(1) }) {
            let Ok(tile) = String::from_iter(digits).parse() else {
                let problem = Problem::BadToken { token: excerpt(&String::from_iter(word)) };
                return (!tiles.is_empty()).then(|| Err(problem.at(written.place(at))));
            };
            tiles.push(tile);
        }
        at += word.len() + 1;
    }
    (!tiles.is_empty()).then(|| written.check_count(tiles.len()).map(|()| tiles))
}

/// The boards along the path, or `None` if the text does not begin with a valid board.
fn boards(text: &str, start: &Board) -> Option<Result<Vec<Board>, Error>> {
    let context = Context { required: Some(start.size()), ..Context::default() };
    let found = Finder::of_text(text, context).filter(|found| found.name().is_none());
    let mut found = found.map(|found| found.board).peekable();
    found.peek()?.as_ref().ok()?;
    Some(found.collect::<Result<Vec<_>, _>>().map(|boards| boards_after_start(start, boards)))
}

/// The board after each move, from the boards as a program has printed them. Most programs print
/// the start too. Some print the start and the goal above the path, and some print the path
/// backwards, as they follow each node to its parent.
fn boards_after_start(start: &Board, mut boards: Vec<Board>) -> Vec<Board> {
    boards.dedup();
    if let [first, second, third, .., last] | [first, second, third @ last] = &boards[..] {
        let puzzle = [first, second];
        let is_puzzle = puzzle.contains(&start) && move_between(first, second).is_none();
        let begins_path = puzzle.contains(&third) || move_between(start, third).is_some();
        if is_puzzle && begins_path && puzzle.contains(&last) {
            boards.drain(..2);
        }
    }
    if boards.first() != Some(start) && boards.last() == Some(start) {
        boards.reverse();
    }
    boards.split_off(usize::from(boards.first() == Some(start)))
}
