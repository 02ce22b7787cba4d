//! Puzzles that the user gives: reading their text, and what is wrong with their shapes.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::{bad_value, read_puzzle, to_js};
use crate::input::parse::{MAX_TEXT, text_too_large};
use crate::model::grid::Side;
use crate::model::puzzle::JUDGE_LARGEST_SHAPE;
use crate::solve::find_shapes;

#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    let string: &JsString = text.dyn_ref().ok_or_else(|| bad_value("text", text, "a string"))?;
    // Wasm memory never shrinks, so a huge text is refused before it is copied in.
    if string.length() as usize > MAX_TEXT {
        return Err(text_too_large().into());
    }
    to_js(&crate::parse(&String::from(string))?)
}

/// For each cell of the board and then of the table, 1 if its shape is too large for the judge.
#[wasm_bindgen(js_name = oversizedCells)]
pub fn oversized_cells(game_board: &JsValue, table: &JsValue) -> Result<Vec<u8>, JsValue> {
    let puzzle = read_puzzle(game_board, table)?;
    let mut all = Vec::new();
    for (grid, side) in [(&puzzle.game_board, Side::Board), (&puzzle.table, Side::Table)] {
        let mut flags = grid.map(|_| 0);
        for cells in
            find_shapes(grid, side).iter().filter(|cells| cells.len() > JUDGE_LARGEST_SHAPE)
        {
            cells.iter().for_each(|&cell| flags[cell] = 1);
        }
        all.extend_from_slice(flags.values());
    }
    Ok(all)
}
