//! The steps of the method. Edits, symptoms and findings each belong to one.

use serde::Serialize;

/// The step of the method that a fault belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Find,
    Align,
    Turn,
    Compare,
    Stock,
    Sum,
}
