//! Puzzles in and out: links and seeds.

use js_sys::Number;
use wasm_bindgen::prelude::*;

use super::{bad_value, describe, read_puzzle, to_js};
use crate::input::generate::bad_size;
use crate::input::link;

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(size: &JsValue, seed: &JsValue) -> Result<JsValue, JsValue> {
    let size = whole(size).filter(|&size| size >= 0).ok_or_else(|| bad_size(describe(size)))?;
    let seed = whole(seed).ok_or_else(|| bad_value("seed", seed, "a whole number"))?;
    to_js(&crate::generate(size.try_into().unwrap_or(usize::MAX), seed as u64)?)
}

fn whole(value: &JsValue) -> Option<i64> {
    value.as_f64().filter(|_| Number::is_safe_integer(value)).map(|number| number as i64)
}

#[wasm_bindgen(js_name = encodePuzzle)]
pub fn encode_puzzle(game_board: &JsValue, table: &JsValue) -> Result<String, JsValue> {
    Ok(link::encode_puzzle(&read_puzzle(game_board, table)?))
}

#[wasm_bindgen(js_name = decodePuzzle, unchecked_return_type = "Puzzle")]
pub fn decode_puzzle(text: &str) -> Result<JsValue, JsValue> {
    to_js(&link::decode_puzzle(text)?)
}

/// The judge's limits that a puzzle leaves.
#[wasm_bindgen(unchecked_return_type = "Notice[]")]
pub fn notices(game_board: &JsValue, table: &JsValue) -> Result<JsValue, JsValue> {
    to_js(&read_puzzle(game_board, table)?.notices())
}
