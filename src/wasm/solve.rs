//! The answer alone. `www/core/solve.js` chooses between these two ways in.

use wasm_bindgen::prelude::*;

use super::read_puzzle;
use crate::fast::{Bitmap, solve_bitmaps};
use crate::model::grid::Side;

/// Takes any two values, and names the place of whatever is wrong with them.
#[wasm_bindgen]
pub fn solve(game_board: &JsValue, table: &JsValue) -> Result<usize, JsValue> {
    let puzzle = read_puzzle(game_board, table)?;
    Ok(crate::solve(&puzzle.game_board, &puzzle.table))
}

/// Takes two grids that are already checked and packed, 32 cells a word.
#[wasm_bindgen(js_name = solvePacked)]
pub fn solve_packed(
    game_board: &[u32],
    board_cols: usize,
    table: &[u32],
    table_cols: usize,
) -> usize {
    solve_bitmaps(
        Bitmap::from_words(game_board, board_cols, Side::Board),
        Bitmap::from_words(table, table_cols, Side::Table),
    )
}
