//! Checking on the judge's own page: what goes there, and what comes back.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::check::{hunt, judge};

#[wasm_bindgen(js_name = judgeCases, unchecked_return_type = "Counterexample[]")]
pub fn judge_cases() -> Result<JsValue, JsValue> {
    to_js(&hunt::judge_cases())
}

/// With the output of an earlier kit, this one shrinks that kit's failure.
#[wasm_bindgen(js_name = writeKit)]
pub fn write_kit(
    #[wasm_bindgen(unchecked_param_type = "KitLanguage")] language: JsValue,
    source: &str,
    earlier: &str,
) -> Result<String, JsValue> {
    Ok(judge::write_kit(serde_wasm_bindgen::from_value(language)?, source, earlier))
}

#[wasm_bindgen(js_name = readJudgeOutput, unchecked_return_type = "{ Ok: Judgement } | { Err: Unread }")]
pub fn read_judge_output(pasted: &str) -> Result<JsValue, JsValue> {
    to_js(&judge::read(pasted))
}

#[wasm_bindgen(js_name = isKitOf)]
pub fn is_kit_of(pasted: &str, source: &str) -> bool {
    judge::is_kit_of(pasted, source)
}
