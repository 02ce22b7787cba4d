//! The whole method: find the shapes, align them, turn them, and count.
//!
//! A shape is a set of cells with its position forgotten. Aligning makes equal shapes equal lists:
//!
//! ```text
//! . # .        # .
//! # # #   →    # #      one clockwise turn: (r, c) → (c, −r), then shift and sort
//!              # .
//! ```

use std::collections::HashMap;

use crate::model::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Side, UP};

/// The same answer as [`solve`](crate::solve()), by code that is written to be read.
///
/// A piece fits only holes of its own family, so no choice of piece can spoil another.
///
/// ```
/// # use puzzle_fill::{Grid, solve_plainly};
/// let (board, table) = (Grid::from_rows(&[[0, 0, 1]])?, Grid::from_rows(&[[1], [1]])?);
/// assert_eq!(solve_plainly(&board, &table), 2);
/// # Ok::<(), puzzle_fill::Error>(())
/// ```
pub fn solve_plainly(game_board: &Grid, table: &Grid) -> usize {
    let mut stock = HashMap::new();
    for piece in find_shapes(table, Side::Table) {
        *stock.entry(family(&piece)).or_insert(0_usize) += 1;
    }
    let mut filled = 0;
    for hole in find_shapes(game_board, Side::Board) {
        if let Some(count @ 1..) = stock.get_mut(&family(&hole)) {
            *count -= 1;
            filled += hole.len();
        }
    }
    filled
}

/// The holes of a board or the pieces of a table, row by row, each by BFS from its first cell.
pub fn find_shapes(grid: &Grid, side: Side) -> Vec<Vec<Cell>> {
    let mut open = grid.map(|value| value == side.shape_value());
    let mut take = |cell| open.get(cell) == Some(true) && std::mem::take(&mut open[cell]);
    let mut shapes = Vec::new();
    for start in grid.cells() {
        if take(start) {
            // The list is its own queue: the cells from `next` on are still waiting.
            let (mut cells, mut next) = (vec![start], 0);
            while let Some(&cell) = cells.get(next) {
                let neighbours = [UP, RIGHT, DOWN, LEFT].map(|step| cell + step);
                cells.extend(neighbours.into_iter().filter(|&neighbour| take(neighbour)));
                next += 1;
            }
            shapes.push(cells);
        }
    }
    shapes
}

/// Shifts the cells so that their least row and least column are 0, and sorts them.
pub fn align(cells: &mut [Cell]) {
    let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
    let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
    cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.row - top, cell.col - left));
    cells.sort_unstable();
}

/// Turns the cells clockwise about (0, 0): what was to the right is now below.
pub fn turn(cells: &mut [Cell]) {
    cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.col, -cell.row));
}

/// The aligned shape after 0, 1, 2 and 3 turns.
pub fn forms(cells: &[Cell]) -> [Vec<Cell>; 4] {
    [0, 1, 2, 3].map(|turns| {
        let mut form = cells.to_vec();
        (0..turns).for_each(|_| turn(&mut form));
        align(&mut form);
        form
    })
}

/// The least of the four forms. Shapes that are equal after turning share it, and no others do.
pub fn family(cells: &[Cell]) -> Vec<Cell> {
    forms(cells).into_iter().min().unwrap_or_default()
}
