//! What is reported: a line, the ground for pointing at it, and perhaps a fix.

use serde::{Deserialize, Serialize};

use super::edit::Patch;
use super::stage::Stage;
use super::table::Remedy;
use crate::check::contracts::Job;

/// A function of the learner's that was held against its contract.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ruled {
    pub line: usize,
    pub last_line: usize,
    pub does: Job,
    pub right: bool,
}

/// The innermost of them that holds a line, and its place in the list.
pub fn ruled_at(functions: &[Ruled], line: usize) -> Option<(usize, &Ruled)> {
    let round = functions
        .iter()
        .enumerate()
        .filter(|(_, each)| (each.line..=each.last_line).contains(&line));
    round.max_by_key(|(_, each)| (each.line, !each.right))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fix {
    pub patch: Patch,
    pub remedy: Remedy,
    /// With it the code passed the whole hunt.
    pub whole: bool,
}

/// Why a line is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    /// An edit there mends the puzzle on screen, and every other of its row.
    Edit,
    /// It copies a shape's box with a cell of another shape in it.
    Stranger,
    /// A function that broke its contract begins there.
    Breach,
    /// It compares shapes, and the code turns none.
    Unturned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Blame {
    pub ground: Ground,
    /// From 1.
    pub line: usize,
    pub stage: Stage,
    /// The recognised function that holds the line, by its place in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub function: Option<usize>,
    /// The functions whose rulings the edit contradicts, by their places too.
    pub doubted: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
}
