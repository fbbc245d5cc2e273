//! A comparison over a batch of boards: a row for each search, with the mean of each count.

use strum::VariantArray;

use super::{
    Cell, Table,
    comparison::{Column, ComparisonRow, Translation},
};

/// `by_board` has the same searches, in the same order, for each board.
pub(crate) fn mean_table(by_board: &[Vec<ComparisonRow>]) -> Table {
    let english = Translation::default();
    let row = |search: usize| {
        let cell = |&column| {
            let cells = by_board.iter().map(|rows| rows[search].cell(column, &english));
            summary(column, cells.filter(|cell| *cell != Cell::Empty).collect())
        };
        Column::VARIANTS.iter().map(cell).collect()
    };
    let searches = by_board.first().map_or(0, Vec::len);
    Table::new(english.headings(Column::VARIANTS), (0..searches).map(row).collect())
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
