//! Things worth saying about input that is still usable.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::model::error::{Error, Place};
use crate::model::grid::{Cell, Side};

/// A remark on a puzzle or on the text that it came from. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(crate) remark: Remark,
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    #[error("{} is {rows}×{cols}, but the judge's grids are square", side.name())]
    NotSquare { side: Side, rows: usize, cols: usize },
    #[error("game_board and table differ in size, but the judge's grids are the same size")]
    SizesDiffer,
    #[error("{} is {rows}×{cols}, but the judge's grids have 3 to 50 cells a side", side.name())]
    SideOutOfRange { side: Side, rows: usize, cols: usize },
    #[error("{} has a shape of {size} cells at ({},{}), but the judge's shapes have at most 6", side.name(), at.row, at.col)]
    ShapeTooLarge { side: Side, size: usize, at: Cell },
    #[error("{} has no shape, but the judge always gives a hole and a piece", side.name())]
    NoShape { side: Side },
    #[error("a broken puzzle was skipped ({error})")]
    BrokenPuzzle {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Failure"))]
        error: Error,
    },
    #[error("this grid has no partner, and was skipped")]
    UnusedGrid,
    #[error("nothing separates the grids here, so they were read as {size}×{size} each")]
    GridsSplit { size: usize },
    #[error("as paired, this puzzle {doubt}, but {} it is not", other_way(*swap))]
    DoubtfulPairing { doubt: Doubt, swap: bool },
    #[error("this pairing is a guess, and {} the answer differs: name the grids game_board and table", other_way(*swap))]
    GuessedPairing { swap: bool },
}

/// What speaks against the way that two grids were paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    #[error("is outside the judge's limits")]
    Limits,
    #[error("is against the stated answer")]
    Answer,
}

fn other_way(swap: bool) -> &'static str {
    if swap { "with game_board and table swapped" } else { "with the grids paired another way" }
}

impl Notice {
    /// A stable name for the kind of notice, such as `not-square`.
    pub fn code(&self) -> &'static str {
        match self.remark {
            Remark::NotSquare { .. } => "not-square",
            Remark::SizesDiffer => "sizes-differ",
            Remark::SideOutOfRange { .. } => "side-out-of-range",
            Remark::ShapeTooLarge { .. } => "shape-too-large",
            Remark::NoShape { .. } => "no-shape",
            Remark::BrokenPuzzle { .. } => "broken-puzzle",
            Remark::UnusedGrid => "unused-grid",
            Remark::GridsSplit { .. } => "grids-split",
            Remark::DoubtfulPairing { .. } => "doubtful-pairing",
            Remark::GuessedPairing { .. } => "guessed-pairing",
        }
    }
}

impl From<Remark> for Notice {
    fn from(remark: Remark) -> Self {
        Self { remark, place: None }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(out, "{place}: ")?;
        }
        write!(out, "{}", self.remark)
    }
}

/// JavaScript gets the code, the facts and the English message in one object.
impl Serialize for Notice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Worded<'a> {
            #[serde(flatten)]
            remark: &'a Remark,
            #[serde(skip_serializing_if = "Option::is_none")]
            place: Option<Place>,
            message: String,
        }
        Worded { remark: &self.remark, place: self.place, message: self.to_string() }
            .serialize(serializer)
    }
}
