//! Where puzzles come from: text, links and seeds.

pub mod generate;
pub mod link;
pub mod parse;
