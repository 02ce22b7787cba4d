//! Solves 퍼즐 조각 채우기 (Programmers 84021), and records how.
//!
//! On the board, each edge-connected group of 0 is a *hole*. On the table, each group of 1 is a
//! *piece*. A piece may be turned but not flipped, and must fill one whole hole exactly.

mod error;
mod flood;
mod generate;
mod grid;
mod hunt;
#[cfg(target_arch = "wasm32")]
mod lesson;
mod link;
mod mistake;
mod notice;
mod parse;
mod puzzle;
mod shape;
mod solve;
mod strategy;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::Error;
pub use generate::*;
pub use grid::{Cell, Grid, Side};
pub use mistake::Mistake;
pub use notice::Notice;
pub use parse::*;
pub use puzzle::Puzzle;
pub use solve::solve;
pub use strategy::{Options, Strategy, Traversal};
pub use trace::event::{Event, Phase};
pub use trace::frame::Frame;
pub use trace::{Placement, Trace, solve_with_trace};

/// What the page, the tests and the fuzzers share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::hunt::*;
    pub use crate::link::*;
}
