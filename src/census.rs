//! Which shapes exist, and which of them the judge allows.

use crate::model::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Side, UP};
use crate::model::notice::{Notice, Remark};
use crate::model::puzzle::{JUDGE_LARGEST_SHAPE, JUDGE_SIDES, Puzzle};
use crate::solve::{align, find_shapes};

impl Puzzle {
    /// One notice for each of the judge's limits that this puzzle leaves.
    ///
    /// ```
    /// # use puzzle_fill::{Grid, Puzzle};
    /// let wide = Grid::from_rows(&[[0, 1, 1, 1], [1, 1, 0, 0], [0, 0, 1, 0]])?;
    /// assert_eq!(Puzzle::new(wide.clone(), wide).notices()[0].code(), "not-square");
    /// # Ok::<(), puzzle_fill::Error>(())
    /// ```
    pub fn notices(&self) -> Vec<Notice> {
        let (board, table) = (&self.game_board, &self.table);
        let mut remarks = limits_left(board, Side::Board);
        remarks.extend(limits_left(table, Side::Table));
        if (board.rows(), board.cols()) != (table.rows(), table.cols()) {
            remarks.push(Remark::SizesDiffer);
        }
        remarks.into_iter().map(Notice::from).collect()
    }
}

fn limits_left(grid: &Grid, side: Side) -> Vec<Remark> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut remarks = Vec::new();
    if rows != cols {
        remarks.push(Remark::NotSquare { side, rows, cols });
    }
    if !JUDGE_SIDES.contains(&rows) || !JUDGE_SIDES.contains(&cols) {
        remarks.push(Remark::SideOutOfRange { side, rows, cols });
    }
    let shapes = find_shapes(grid, side);
    if shapes.is_empty() {
        remarks.push(Remark::NoShape { side });
    }
    if let Some(cells) = shapes.iter().find(|cells| cells.len() > JUDGE_LARGEST_SHAPE) {
        remarks.push(Remark::ShapeTooLarge { side, size: cells.len(), at: cells[0] });
    }
    remarks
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
        let families: HashSet<_> = shapes.iter().map(|shape| crate::solve::family(shape)).collect();
        assert_eq!((shapes.len(), families.len()), (307, 89));
    }
}
