//! Finds puzzles in pasted text.
