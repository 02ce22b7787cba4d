//! Puzzles that the user gives: reading their text, and drawing them.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::{bad_value, read_grid, to_js};
use crate::input::parse::{MAX_TEXT, text_too_large};
use crate::model::error::Place;
use crate::model::grid::Side;
use crate::model::puzzle::{JUDGE_LARGEST_SHAPE, JUDGE_SIDES};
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
    // A Mac may hold 게임판 as its separate letters.
    to_js(&crate::parse(&String::from(string.normalize("NFC")))?)
}

/// The text around a line and column that the parser has named.
#[wasm_bindgen(unchecked_return_type = "Quote")]
pub fn quote(text: &str, line: usize, column: usize) -> Result<JsValue, JsValue> {
    to_js(&crate::input::parse::quote(text, Place { line, column }))
}

/// The cells of the shapes that are too large for the judge, in a grid of a size that it allows.
#[wasm_bindgen(js_name = oversizedCells, unchecked_return_type = "Cell[]")]
pub fn oversized_cells(grid: &JsValue, is_board: bool) -> Result<JsValue, JsValue> {
    let grid = read_grid(grid)?;
    let mut shapes = Vec::new();
    if grid.rows().max(grid.cols()) <= *JUDGE_SIDES.end() {
        shapes = find_shapes(&grid, if is_board { Side::Board } else { Side::Table });
    }
    shapes.retain(|cells| cells.len() > JUDGE_LARGEST_SHAPE);
    to_js(&shapes.concat())
}

/// A grid turned clockwise.
#[wasm_bindgen(js_name = turnGrid, unchecked_return_type = "Grid")]
pub fn turn_grid(grid: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&read_grid(grid)?.turned())
}
