//! Solves 퍼즐 조각 채우기 (Programmers 84021), and records how.
//!
//! On the board, each edge-connected group of 0 is a *hole*. On the table, each group of 1 is a
//! *piece*. A piece may be turned but not flipped, and must fill one whole hole exactly.

// The hunt, links and much of a trace serve only the page. The wasm build is the one that can tell
// dead code from those.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod census;
mod check;
mod fast;
mod input;
#[cfg(target_arch = "wasm32")]
mod lesson;
mod mistake;
mod model;
mod record;
mod replay;
mod solve;
mod strategy;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use fast::solve;
pub use input::generate::generate;
pub use input::parse::{Parsed, parse};
pub use mistake::Mistake;
pub use model::error::Error;
pub use model::grid::{Cell, Grid, Side};
pub use model::notice::Notice;
pub use model::puzzle::Puzzle;
pub use record::event::{Event, Phase};
pub use replay::frame::Frame;
pub use replay::{Placement, Trace, solve_with_trace};
pub use solve::solve_plainly;
pub use strategy::{Options, Strategy, Traversal};

#[cfg(fuzzing)]
pub use input::link::{decode_puzzle, encode_puzzle};
