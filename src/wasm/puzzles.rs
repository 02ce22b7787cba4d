//! Puzzles in and out: text, links and seeds.
