//! A puzzle's link, and the judge's limits that it leaves.

use wasm_bindgen::prelude::*;

use super::{read_puzzle, to_js};
use crate::input::link;

#[wasm_bindgen(js_name = encodePuzzle)]
pub fn encode_puzzle(game_board: &JsValue, table: &JsValue) -> Result<String, JsValue> {
    Ok(link::encode_puzzle(&read_puzzle(game_board, table)?))
}

#[wasm_bindgen(js_name = decodePuzzle, unchecked_return_type = "Puzzle")]
pub fn decode_puzzle(text: &str) -> Result<JsValue, JsValue> {
    to_js(&link::decode_puzzle(text)?)
}

/// The judge's limits that a puzzle leaves.
#[wasm_bindgen(unchecked_return_type = "Remark[]")]
pub fn notices(game_board: &JsValue, table: &JsValue) -> Result<JsValue, JsValue> {
    let notices = read_puzzle(game_board, table)?.notices();
    to_js(&notices.into_iter().map(|notice| notice.remark).collect::<Vec<_>>())
}
