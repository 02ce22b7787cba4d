//! A board and a table, and the limits that the judge keeps them within.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::model::grid::Grid;

pub const JUDGE_SIDES: RangeInclusive<usize> = 3..=50;
pub const JUDGE_LARGEST_SHAPE: usize = 6;

/// One test case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Puzzle {
    /// Each group of 0 is a hole.
    pub game_board: Grid,
    /// Each group of 1 is a piece.
    pub table: Grid,
    /// The right answer, as pasted text states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<i32>,
    /// A learner's own answer, as pasted text states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub got: Option<i32>,
}

impl Puzzle {
    /// A puzzle with no stated answers.
    pub fn new(game_board: Grid, table: Grid) -> Self {
        Self { game_board, table, expected: None, got: None }
    }
}
