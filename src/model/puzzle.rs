//! A board and a table, and the limits that the judge keeps them within.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::model::grid::{Grid, Side};
use crate::model::notice::{Notice, Remark};
use crate::model::shape;

pub const JUDGE_SIDES: RangeInclusive<usize> = 3..=50;
pub const JUDGE_LARGEST_SHAPE: usize = 6;

/// One test case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Puzzle {
    pub game_board: Grid,
    pub table: Grid,
    /// The right answer, as pasted text states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<i32>,
    /// A learner's own answer, as pasted text states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub got: Option<i32>,
}

impl Puzzle {
    pub fn new(game_board: Grid, table: Grid) -> Self {
        Self { game_board, table, expected: None, got: None }
    }

    /// One notice for each of the judge's limits that this puzzle leaves.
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
    let shapes = shape::find_all(grid, side);
    if shapes.is_empty() {
        remarks.push(Remark::NoShape { side });
    }
    if let Some(cells) = shapes.iter().find(|cells| cells.len() > JUDGE_LARGEST_SHAPE) {
        remarks.push(Remark::ShapeTooLarge { side, size: cells.len(), at: cells[0] });
    }
    remarks
}
