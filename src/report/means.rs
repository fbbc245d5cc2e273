//! A comparison over a batch of boards: a row for each search, with the mean of each count.

use super::{Cell, columns::Column};

/// `by_board` has each board's rows: the same searches in the same order, under `columns`.
pub(crate) fn mean_rows(by_board: &[Vec<Vec<Cell>>], columns: &[Column]) -> Vec<Vec<Cell>> {
    let row = |search: usize| {
        let cell = |(index, &column): (usize, _)| {
            let cells = by_board.iter().map(|rows| rows[search][index].clone());
            summary(column, cells.filter(|cell| *cell != Cell::Empty).collect())
        };
        columns.iter().enumerate().map(cell).collect()
    };
    (0..by_board.first().map_or(0, Vec::len)).map(row).collect()
}

/// One cell that stands for a column's cells, one from each board that has a value there.
fn summary(column: Column, cells: Vec<Cell>) -> Cell {
    let mean = || cells.iter().filter_map(Cell::number).sum::<f64>() / cells.len() as f64;
    match cells.first() {
        None | Some(Cell::Moves(_)) => Cell::Empty,
        Some(Cell::Number(_)) => Cell::Decimal(mean(), 2),
        Some(Cell::Decimal(_, places)) => Cell::Decimal(mean(), *places),
        Some(first) if cells.iter().all(|cell| cell == first) => first.clone(),
        Some(_) if column == Column::Start => Cell::Text(format!("{} boards", cells.len())),
        Some(Cell::Board(_)) => "various".into(),
        Some(_) => tally(&cells),
    }
}

/// How often each text occurs, such as `28 solved, 2 node limit`.
fn tally(cells: &[Cell]) -> Cell {
    let mut texts: Vec<String> = cells.iter().map(Cell::to_string).collect();
    texts.sort_unstable_by(|a, b| b.cmp(a));
    let counts = texts.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0]));
    Cell::Text(counts.collect::<Vec<_>>().join(", "))
}
