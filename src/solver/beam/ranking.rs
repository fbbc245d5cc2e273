//! The score by which a beam search ranks boards, as tables that update it from move to move.
//!
//! `weights.rs` says what the score is made of.

use std::array;

use super::weights::Weights;
use crate::{
    Move, Size,
    memory::{Refused, filled_array},
    puzzle::frame::Shape,
    solver::grid::{Position, TABLE_SIZE},
};

/// A board's tiles, followed by whatever comes next in memory. Any byte is a valid index, so
/// reading a cell needs no bounds check.
pub(super) type Tiles = [u8; 256];

type Table<T> = Box<[[T; TABLE_SIZE]; TABLE_SIZE]>;

/// What the ranking knows of one board.
#[derive(Clone, Copy, Default)]
pub(super) struct Evaluation {
    /// Lower is better. It is relative to the board where the search began, which scores 0.
    pub score: i32,
    pub manhattan: i32,
    /// The sum of [`Weights::tile`] over the board.
    tile_costs: i32,
}

pub(super) struct Ranking {
    /// By tile and then by cell.
    placements: Table<Placement>,
    /// By the upper tile and then the lower one.
    vertical_pairs: Table<i16>,
    /// By the left tile and then the right one.
    horizontal_pairs: Table<i16>,
    /// The four cells around each cell. The cell itself stands in for any that is off the board.
    around: [[u8; 4]; TABLE_SIZE],
    /// The rows, and then the columns.
    lines: Box<[Line]>,
    /// The row and the column of each cell, as indices in `lines`.
    lines_of: [[u8; 2]; TABLE_SIZE],
    /// 2³² over the sum of tile costs that counts double, so that a move needs no division.
    amplification: i64,
}

/// One tile in one cell.
#[derive(Clone, Copy, Default)]
struct Placement {
    cost: u16,
    distance: u8,
    /// Bit 0 says that the tile is in its home row, and bit 1 that it is in its home column.
    in_home_line: u8,
}

impl Ranking {
    pub fn new(Shape { size, home }: Shape, weights: &Weights) -> Result<Self, Refused> {
        let (rows, cols) = (size.rows(), size.cols());
        let each_row =
            (0..rows).map(|row| Line::new(row * cols, 1, cols, home, weights.descent(row, rows)));
        let each_col =
            (0..cols).map(|col| Line::new(col, cols, rows, home, weights.descent(col, cols)));
        let mut ranking = Self {
            placements: filled_array([Placement::default(); TABLE_SIZE])?,
            vertical_pairs: filled_array([0; TABLE_SIZE])?,
            horizontal_pairs: filled_array([0; TABLE_SIZE])?,
            around: array::from_fn(|cell| {
                Move::ALL.map(|step| size.neighbour(cell, step).unwrap_or(cell) as u8)
            }),
            lines: each_row.chain(each_col).collect(),
            lines_of: array::from_fn(|cell| [(cell / cols) as u8, (rows + cell % cols) as u8]),
            amplification: (1 << 32)
                / (i64::from(weights.doubling_tile_cost) * size.cells() as i64),
        };
        for tile in (0..size.cells()).filter(|&tile| tile != home) {
            for other in 0..size.cells() {
                ranking.placements[tile][other] = Placement::new(size, tile, other, weights);
                if other != tile && other != home {
                    let (vertical, horizontal) = weights.pairs(size, tile, other);
                    ranking.vertical_pairs[tile][other] = vertical as i16;
                    ranking.horizontal_pairs[tile][other] = horizontal as i16;
                }
            }
        }
        Ok(ranking)
    }

    /// The evaluation of the board where a search begins.
    pub fn start(&self, position: &Position) -> Evaluation {
        let mut evaluation = Evaluation::default();
        for (cell, &tile) in position.tiles.iter().enumerate() {
            let Placement { cost, distance, .. } = self.placements[usize::from(tile)][cell];
            evaluation.tile_costs += i32::from(cost);
            evaluation.manhattan += i32::from(distance);
        }
        evaluation
    }

    /// The evaluation after the tile in `from` slides to the blank in `to`.
    #[inline(always)]
    pub fn after(&self, before: Evaluation, tiles: &Tiles, from: u8, to: u8) -> Evaluation {
        let tile = tile_in(tiles, from);
        let (old, new) = (self.placements[tile][index(from)], self.placements[tile][index(to)]);
        let tile_costs = before.tile_costs + i32::from(new.cost) - i32::from(old.cost);
        let farther = i32::from(new.distance) - i32::from(old.distance);
        let mut score = before.score
            + (self.amplified(tile_costs) - self.amplified(before.tile_costs))
            + (self.pair_costs(tiles, tile, to) - self.pair_costs(tiles, tile, from));

        // A tile that enters its home row or column brings its descents, and takes them on leaving.
        let crossed = old.in_home_line ^ new.in_home_line;
        if crossed != 0 {
            let axis = usize::from(crossed == 2);
            let line = &self.lines[usize::from(self.lines_of[tile][axis])];
            let place = self.lines_of[index(to)][1 - axis] - self.lines_of[0][1 - axis];
            score -= farther * line.descent_cost * line.descents_added(tiles, tile, place);
        }
        Evaluation { score, manhattan: before.manhattan + farther, tile_costs }
    }

    /// What the tiles' costs add to the score. See [`Weights::doubling_tile_cost`].
    #[inline(always)]
    fn amplified(&self, tile_costs: i32) -> i32 {
        let costs = i64::from(tile_costs);
        tile_costs + ((costs * costs * self.amplification) >> 32) as i32
    }

    /// The cost of the pairs that `tile` makes with the tiles around `cell`. A pair with the blank
    /// or with itself costs nothing, so this serves both ends of a move that is yet to be made.
    #[inline(always)]
    fn pair_costs(&self, tiles: &Tiles, tile: usize, cell: u8) -> i32 {
        let [above, below, left, right] = &self.around[index(cell)];
        i32::from(self.vertical_pairs[tile_in(tiles, *above)][tile])
            + i32::from(self.vertical_pairs[tile][tile_in(tiles, *below)])
            + i32::from(self.horizontal_pairs[tile_in(tiles, *left)][tile])
            + i32::from(self.horizontal_pairs[tile][tile_in(tiles, *right)])
    }
}

impl Placement {
    fn new(size: Size, tile: usize, cell: usize, weights: &Weights) -> Self {
        let (home, here) = (size.row_col(tile), size.row_col(cell));
        Self {
            cost: weights.tile(size, tile, cell).min(u16::MAX.into()) as u16,
            distance: size.distance(tile, cell) as u8,
            in_home_line: u8::from(home.0 == here.0) | u8::from(home.1 == here.1) << 1,
        }
    }
}

/// A row or a column. Its *members* are the tiles whose homes are in it.
struct Line {
    first: u8,
    stride: u8,
    length: u8,
    is_member: [bool; 256],
    descent_cost: i32,
}

impl Line {
    fn new(first: usize, stride: usize, length: usize, blank: usize, descent_cost: i32) -> Self {
        let mut is_member = [false; 256];
        (0..length).for_each(|place| is_member[first + place * stride] = true);
        is_member[blank] = false;
        Self {
            first: first as u8,
            stride: stride as u8,
            length: length as u8,
            is_member,
            descent_cost,
        }
    }

    #[inline(always)]
    fn tile_at(&self, tiles: &Tiles, place: u8) -> usize {
        tiles[usize::from(self.first + place * self.stride)].into()
    }

    /// How many descents a member adds by standing at `place`, between the nearest other members.
    #[inline(always)]
    fn descents_added(&self, tiles: &Tiles, tile: usize, place: u8) -> i32 {
        // A bit for each place that holds a member.
        let mut members = 0_u32;
        for place in (0..self.length).rev() {
            members = members << 1 | u32::from(self.is_member[self.tile_at(tiles, place)]);
        }
        let (before, after) = (members & ((1 << place) - 1), members & !((2 << place) - 1));
        // Where there is no such member, this reads some other tile and then ignores it. That is
        // quicker than a branch which cannot be predicted.
        let previous = self.tile_at(tiles, (before | 1).ilog2() as u8);
        let next = self.tile_at(tiles, after.trailing_zeros() as u8 % 16);
        let (has_previous, has_next) = (before != 0, after != 0);
        i32::from(has_previous & (previous > tile)) + i32::from(has_next & (tile > next))
            - i32::from(has_previous & has_next & (previous > next))
    }
}

#[inline(always)]
fn index(cell: u8) -> usize {
    usize::from(cell) % TABLE_SIZE
}

#[inline(always)]
fn tile_in(tiles: &Tiles, cell: u8) -> usize {
    index(tiles[usize::from(cell)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        NamedGoal,
        puzzle::frame::Frame,
        scramble,
        solver::{construction::construct, grid::Grid},
    };

    /// The score of a whole board, straight from the definitions in `weights.rs`.
    fn score(ranking: &Ranking, Shape { size, home }: Shape, position: &Position) -> i32 {
        let (weights, rows, cols) = (Weights::TUNED, size.rows(), size.cols());
        let tile_in =
            |cell: usize| Some(usize::from(position.tiles[cell])).filter(|&it| it != home);
        let (mut tile_costs, mut others) = (0, 0);
        for cell in 0..size.cells() {
            let Some(tile) = tile_in(cell) else { continue };
            let beside = |step| size.neighbour(cell, step).and_then(tile_in);
            tile_costs += weights.tile(size, tile, cell);
            others += beside(Move::Down).map_or(0, |other| weights.pairs(size, tile, other).0);
            others += beside(Move::Right).map_or(0, |other| weights.pairs(size, tile, other).1);
        }
        let descents = |is_in_line: &dyn Fn(usize) -> bool| {
            let tiles = (0..size.cells()).filter(|&cell| is_in_line(cell)).filter_map(tile_in);
            let members: Vec<usize> = tiles.filter(|&tile| is_in_line(tile)).collect();
            members.windows(2).filter(|pair| pair[0] > pair[1]).count() as i32
        };
        for row in 0..rows {
            others += weights.descent(row, rows) * descents(&|cell| cell / cols == row);
        }
        for col in 0..cols {
            others += weights.descent(col, cols) * descents(&|cell| cell % cols == col);
        }
        ranking.amplified(tile_costs) + others
    }

    #[test]
    fn the_score_that_follows_the_moves_is_the_score_of_the_whole_board() {
        for size in ["2x10", "4x7", "10x10"] {
            let goal = NamedGoal::Spiral.board(size.parse().unwrap());
            let frame = Frame::new(&goal);
            let (shape, grid) = (frame.shape, Grid::new(frame.shape));
            let ranking = Ranking::new(shape, &Weights::TUNED).unwrap();
            let mut position = Position::new(&frame, &scramble(&goal, 1));
            let (mut evaluation, first) =
                (ranking.start(&position), score(&ranking, shape, &position));
            for step in construct(&grid, &position) {
                let tiles = array::from_fn(|cell| position.tiles.get(cell).copied().unwrap_or(0));
                let to = position.blank as u8;
                position.slide(&grid, step);
                evaluation = ranking.after(evaluation, &tiles, position.blank as u8, to);
                assert_eq!(first + evaluation.score, score(&ranking, shape, &position));
                assert_eq!(evaluation.manhattan as usize, position.manhattan(shape.size));
            }
        }
    }
}
