//! The steps of "Write it yourself".

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::check::steps;

#[wasm_bindgen(js_name = stepCases, unchecked_return_type = "StepCase[]")]
pub fn step_cases(
    #[wasm_bindgen(unchecked_param_type = "WritingStep")] step: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&steps::cases(from_value(step)?))
}

/// `calls` has `[given, returned]` for each case.
#[wasm_bindgen(js_name = judgeStep, unchecked_return_type = "StepReport")]
pub fn judge_step(
    #[wasm_bindgen(unchecked_param_type = "WritingStep")] step: JsValue,
    calls: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&steps::judge(from_value(step)?, &from_value::<Vec<_>>(calls).unwrap_or_default()))
}
