//! Solves 퍼즐 조각 채우기 (Programmers 84021), and records how.
//!
//! On the board, each edge-connected group of 0 is a *hole*. On the table, each group of 1 is a
//! *piece*. A piece may be turned but not flipped, and must fill one whole hole exactly.

// The hunt, links and much of a trace serve only the page. The wasm build is the one that can tell
// dead code from those.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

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
pub use generate::generate;
pub use grid::{Cell, Grid, Side};
pub use mistake::Mistake;
pub use notice::Notice;
pub use parse::{Parsed, parse};
pub use puzzle::Puzzle;
pub use solve::solve;
pub use strategy::{Options, Strategy, Traversal};
pub use trace::event::{Event, Phase};
pub use trace::frame::Frame;
pub use trace::{Placement, Trace, solve_with_trace};

#[cfg(fuzzing)]
pub use link::{decode_puzzle, encode_puzzle};
