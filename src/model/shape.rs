//! A shape is a set of cells with its position forgotten.
//!
//! Shifting to the origin and sorting makes equal shapes equal lists:
//!
//! ```text
//! . # .        # .
//! # # #   →    # #      one clockwise turn: (r, c) → (c, −r), then shift and sort
//!              # .
//! ```

use crate::model::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Side, UP};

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

/// Moves the cells so that `origin` becomes (0, 0).
pub fn shift(cells: &mut [Cell], origin: Cell) {
    for cell in cells {
        *cell = *cell - origin;
    }
}

/// Turns the cells clockwise about (0, 0). They end up left of column 0.
pub fn turn(cells: &mut [Cell]) {
    for cell in cells {
        *cell = Cell::new(cell.col, -cell.row);
    }
}

/// Swaps left and right. The rules forbid this, and only the `flip` mistake does it to a piece.
pub fn mirror(cells: &mut [Cell]) {
    for cell in cells {
        cell.col = -cell.col;
    }
}

/// Shifts the cells to the origin and sorts them.
pub fn align(cells: &mut [Cell]) {
    shift(cells, corners(cells).0);
    cells.sort_unstable();
}

/// The aligned shape after 0, 1, 2 and 3 clockwise turns.
pub fn forms(cells: &[Cell]) -> [Vec<Cell>; 4] {
    let mut form = cells.to_vec();
    std::array::from_fn(|turns| {
        if turns > 0 {
            turn(&mut form);
        }
        align(&mut form);
        form.clone()
    })
}

/// The least of the four forms. Two shapes are in one family exactly when their keys are equal.
pub fn key(cells: &[Cell]) -> Vec<Cell> {
    forms(cells).into_iter().min().unwrap_or_default()
}

/// The holes of a board or the pieces of a table, in scan order, each from its first cell.
///
/// This is for code that needs only the result. `flood` is the version that can be watched.
pub fn find_all(grid: &Grid, side: Side) -> Vec<Vec<Cell>> {
    let mut open = grid.map(|value| value == side.shape_value());
    let mut shapes = Vec::new();
    for start in grid.cells() {
        if open[start] {
            shapes.push(take_shape(&mut open, start));
        }
    }
    shapes
}

fn take_shape(open: &mut Grid<bool>, start: Cell) -> Vec<Cell> {
    open[start] = false;
    let mut cells = vec![start];
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for neighbour in [UP, RIGHT, DOWN, LEFT].map(|direction| cell + direction) {
            if open.get(neighbour) == Some(true) {
                open[neighbour] = false;
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells
}

/// Every aligned shape of 1 to `largest` cells, smallest first. Up to six cells there are 307.
pub fn all_up_to(largest: usize) -> Vec<Vec<Cell>> {
    let mut all = Vec::new();
    let mut layer = vec![vec![Cell::default()]];
    for _ in 1..largest {
        let mut grown: Vec<Vec<Cell>> = layer.iter().flat_map(|shape| grow(shape)).collect();
        grown.sort_unstable();
        grown.dedup();
        all.append(&mut layer);
        layer = grown;
    }
    all.append(&mut layer);
    all
}

/// Every way to add one cell to a shape.
fn grow(shape: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    let neighbours = shape.iter().flat_map(|&cell| [UP, RIGHT, DOWN, LEFT].map(|step| cell + step));
    neighbours.filter(|cell| !shape.contains(cell)).map(move |cell| {
        let mut larger = [shape, &[cell]].concat();
        align(&mut larger);
        larger
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn there_are_307_shapes_in_89_families() {
        let shapes = all_up_to(6);
        let families: HashSet<_> = shapes.iter().map(|shape| key(shape)).collect();
        assert_eq!((shapes.len(), families.len()), (307, 89));
    }
}
