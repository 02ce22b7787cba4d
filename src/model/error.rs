//! What can go wrong, as facts. The English message is made here; the page words its own.

use std::fmt;

use serde::Serialize;

use crate::model::side::Side;

/// Bad input. The message names the cause and the place, and [`Error::code`] is stable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error {
    #[serde(flatten)]
    pub(crate) problem: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Place>,
}

/// A position in pasted text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[doc(hidden)]
pub enum Problem {
    #[error("row {row} has {found} cells, but the grid is {expected} cells wide")]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("cell ({row},{col}) is {value}, but a cell must be 0 or 1{}", cell_advice(value))]
    BadCell { row: usize, col: usize, value: String },
    #[error("row {row} is not an array")]
    BadRow { row: usize },
    #[error("the grid has no cells")]
    EmptyGrid,
    #[error("a grid is missing: a puzzle needs game_board and table, each an array of rows")]
    MissingGrid,
    #[error("this bracket is unclosed or has no partner: the text may have been cut off")]
    Unclosed,
    #[error("cannot tell which grids belong together: name them game_board and table")]
    Ambiguous,
    #[error("{form}")]
    UnreadForm { form: Form },
    #[error("the link's puzzle is damaged or cut short")]
    BadLink,
    #[error("too large: the limit is {}", limit.amount(*most))]
    TooLarge { limit: Limit, most: usize },
    #[error("{name} cannot be {value}: use {allowed}")]
    BadOption { name: String, value: String, allowed: String },
    #[error("{name} must be a whole number from 0 to {most}")]
    OutOfRange { name: String, most: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    Grid,
    Text,
    Scraps,
    Events,
    Operations,
}

impl Limit {
    fn amount(self, most: usize) -> String {
        let unit = match self {
            Self::Text => return format!("{} MB of text", most >> 20),
            Self::Grid => "rows and as many columns",
            Self::Scraps => "arrays under 3×3 and rows under 3 cells in one text",
            Self::Events => "events in a trace (the canonical strategy needs the fewest)",
            Self::Operations => "operations in a trace (the canonical strategy needs the fewest)",
        };
        format!("{most} {unit}")
    }
}

/// A way to hold a puzzle that the parser recognizes and does not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    #[error("block YAML, with one cell on each line, is not read: write each row as [1, 0, 1]")]
    Yaml,
    #[error("a list repeated with *, such as [1]*3, is not worked out: write it as [1, 1, 1]")]
    Computed,
    #[error("this is a picture or another binary file: give the grids as text, saved as UTF-8")]
    Binary,
}

fn cell_advice(value: &str) -> &'static str {
    let is_boolean = ["true", "false"].iter().any(|word| value.eq_ignore_ascii_case(word));
    if is_boolean { ": write 1 for TRUE and 0 for FALSE" } else { "" }
}

impl Error {
    /// A stable name for the kind of error, such as `ragged-row` or `too-large`.
    pub fn code(&self) -> &'static str {
        match self.problem {
            Problem::RaggedRow { .. } => "ragged-row",
            Problem::BadCell { .. } => "bad-cell",
            Problem::BadRow { .. } => "bad-row",
            Problem::EmptyGrid => "empty-grid",
            Problem::MissingGrid => "missing-grid",
            Problem::Unclosed => "unclosed",
            Problem::Ambiguous => "ambiguous",
            Problem::UnreadForm { .. } => "unread-form",
            Problem::BadLink => "bad-link",
            Problem::TooLarge { .. } => "too-large",
            Problem::BadOption { .. } => "bad-option",
            Problem::OutOfRange { .. } => "out-of-range",
        }
    }

    #[doc(hidden)]
    pub fn on(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem, side: None, place: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(out, "{place}: ")?;
        }
        if let Some(side) = self.side {
            write!(out, "{}: ", side.name())?;
        }
        write!(out, "{}", self.problem)
    }
}

impl std::error::Error for Error {}
