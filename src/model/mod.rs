//! The things that the problem speaks of: cells, grids, shapes and puzzles.

pub mod error;
pub mod grid;
pub mod habits;
pub mod notice;
pub mod pose;
pub mod puzzle;
pub mod shape;
mod side;
