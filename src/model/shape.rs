//! Measuring and moving a list of cells. Finding, aligning and turning one are in `solve.rs`.

use crate::model::grid::Cell;

/// The top-left and the bottom-right corner of the smallest box around the cells.
pub fn corners(cells: &[Cell]) -> (Cell, Cell) {
    let first = cells.first().copied().unwrap_or_default();
    cells.iter().fold((first, first), |(low, high), cell| {
        (
            Cell::new(low.row.min(cell.row), low.col.min(cell.col)),
            Cell::new(high.row.max(cell.row), high.col.max(cell.col)),
        )
    })
}

/// The test of whether a cell lies in the smallest box around these.
pub fn in_box_of(cells: &[Cell]) -> impl Fn(&Cell) -> bool {
    let (low, high) = corners(cells);
    move |cell| (low.row..=high.row).contains(&cell.row) && (low.col..=high.col).contains(&cell.col)
}

/// Moves the cells so that `origin` becomes (0, 0).
pub fn shift(cells: &mut [Cell], origin: Cell) {
    for cell in cells {
        *cell = *cell - origin;
    }
}

/// Swaps left and right. The rules forbid this, and only the `flip` mistake does it to a piece.
pub fn mirror(cells: &mut [Cell]) {
    for cell in cells {
        cell.col = -cell.col;
    }
}
