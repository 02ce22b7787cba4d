//! The answer alone.

use wasm_bindgen::prelude::*;

/// Takes any two values, and names the place of whatever is wrong with them.
#[wasm_bindgen]
pub fn solve(game_board: &JsValue, table: &JsValue) -> Result<usize, JsValue> {
    let puzzle = super::read_puzzle(game_board, table)?;
    Ok(crate::solve_plainly(&puzzle.game_board, &puzzle.table))
}

/// Takes two grids that `www/core/packed.js` has checked and packed, 32 cells a word.
#[cfg(feature = "whole")]
#[wasm_bindgen(js_name = solvePacked)]
pub fn solve_packed(
    game_board: &[u32],
    board_cols: usize,
    table: &[u32],
    table_cols: usize,
) -> usize {
    use crate::fast::{Bitmap, solve_bitmaps};
    use crate::model::grid::Side;
    solve_bitmaps(
        Bitmap::from_words(game_board, board_cols, Side::Board),
        Bitmap::from_words(table, table_cols, Side::Table),
    )
}
