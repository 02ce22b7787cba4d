//! The answer alone, with no trace.

use std::collections::HashMap;

use crate::grid::{Grid, Side};
use crate::shape;

/// The most cells that the table's pieces can fill in the board's holes.
pub fn solve(game_board: &Grid, table: &Grid) -> usize {
    let mut stock = HashMap::new();
    for piece in shape::find_all(table, Side::Table) {
        *stock.entry(shape::key(&piece)).or_insert(0_usize) += 1;
    }
    let mut filled = 0;
    for hole in shape::find_all(game_board, Side::Board) {
        if let Some(count @ 1..) = stock.get_mut(&shape::key(&hole)) {
            *count -= 1;
            filled += hole.len();
        }
    }
    filled
}
