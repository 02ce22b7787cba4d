//! The ways in which right programs differ from one another.

use serde::Serialize;

use crate::model::grid::Cell;

/// The order in which a flood collects a shape's cells.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = Traversals))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Traversal {
    /// Breadth first: the nearest cells first, from a queue.
    Bfs,
    /// Depth first: as far as it can go, then back.
    Dfs,
}

impl Traversal {
    pub(crate) const ALL: &[Self] = &[Self::Bfs, Self::Dfs];

    /// `bfs` or `dfs`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
        }
    }
}

/// Details that differ between programs. They never change a right answer, but they do change
/// which puzzles a mistake shows on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub traversal: Traversal,
    /// The order in which a flood tries a cell's neighbours.
    pub order: [Cell; 4],
    /// Whether a piece is turned before each comparison, rather than after it.
    pub turns_first: bool,
}
