//! The answer alone.

use wasm_bindgen::prelude::*;

use super::read_puzzle;

#[wasm_bindgen]
pub fn solve(game_board: &JsValue, table: &JsValue) -> Result<usize, JsValue> {
    let puzzle = read_puzzle(game_board, table)?;
    Ok(crate::solve(&puzzle.game_board, &puzzle.table))
}
