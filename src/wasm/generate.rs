//! Puzzles from seeds.

use js_sys::Number;
use wasm_bindgen::prelude::*;

use super::{bad_value, describe, to_js};
use crate::input::generate::bad_size;

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(size: &JsValue, seed: &JsValue) -> Result<JsValue, JsValue> {
    let size = whole(size).filter(|&size| size >= 0).ok_or_else(|| bad_size(describe(size)))?;
    let seed = whole(seed).ok_or_else(|| bad_value("seed", seed, "a whole number"))?;
    to_js(&crate::generate(size.try_into().unwrap_or(usize::MAX), seed as u64)?)
}

fn whole(value: &JsValue) -> Option<i64> {
    value.as_f64().filter(|_| Number::is_safe_integer(value)).map(|number| number as i64)
}
