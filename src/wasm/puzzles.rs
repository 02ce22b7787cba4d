//! Puzzles in and out: text, links and seeds.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use super::{describe, read_puzzle, to_js};
use crate::input::generate::bad_size;
use crate::input::link;
use crate::input::parse::{MAX_TEXT, text_too_large};
use crate::model::error::{Error, Problem};
use crate::model::grid::Side;
use crate::model::puzzle::JUDGE_LARGEST_SHAPE;
use crate::model::shape;

// tsify cannot flatten a union into an interface.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Failure = Problem & { side?: Side; place?: Place };";

#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    let string: &JsString = text.dyn_ref().ok_or_else(|| bad_option("text", text, "a string"))?;
    // Wasm memory never shrinks, so a huge text is refused before it is copied in.
    if string.length() as usize > MAX_TEXT {
        return Err(text_too_large().into());
    }
    to_js(&crate::parse(&String::from(string))?)
}

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(size: &JsValue, seed: &JsValue) -> Result<JsValue, JsValue> {
    let size = whole(size).filter(|&size| size >= 0).ok_or_else(|| bad_size(describe(size)))?;
    let seed = whole(seed).ok_or_else(|| bad_option("seed", seed, "a whole number"))?;
    to_js(&crate::generate(size.try_into().unwrap_or(usize::MAX), seed as u64)?)
}

fn bad_option(name: &str, value: &JsValue, allowed: &str) -> Error {
    let (name, allowed) = (name.to_owned(), allowed.to_owned());
    Problem::BadOption { name, value: describe(value), allowed }.into()
}

fn whole(value: &JsValue) -> Option<i64> {
    value.as_f64().filter(|_| Number::is_safe_integer(value)).map(|number| number as i64)
}

/// For each cell of the board and then of the table, 1 if its shape is too large for the judge.
#[wasm_bindgen(js_name = oversizedCells)]
pub fn oversized_cells(game_board: &JsValue, table: &JsValue) -> Result<Vec<u8>, JsValue> {
    let puzzle = read_puzzle(game_board, table)?;
    let mut all = Vec::new();
    for (grid, side) in [(&puzzle.game_board, Side::Board), (&puzzle.table, Side::Table)] {
        let mut flags = grid.map(|_| 0);
        for cells in
            shape::find_all(grid, side).iter().filter(|cells| cells.len() > JUDGE_LARGEST_SHAPE)
        {
            cells.iter().for_each(|&cell| flags[cell] = 1);
        }
        all.extend_from_slice(flags.values());
    }
    Ok(all)
}

#[wasm_bindgen(js_name = encodePuzzle)]
pub fn encode_puzzle(game_board: &JsValue, table: &JsValue) -> Result<String, JsValue> {
    Ok(link::encode_puzzle(&read_puzzle(game_board, table)?))
}

#[wasm_bindgen(js_name = decodePuzzle, unchecked_return_type = "Puzzle")]
pub fn decode_puzzle(text: &str) -> Result<JsValue, JsValue> {
    to_js(&link::decode_puzzle(text)?)
}
